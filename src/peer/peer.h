/* One end of a game with no referee. It does no I/O and reads no clock: messages go in through
 * peer_take, and what this side has to say gathers at the end of its transcript.
 *
 * Save the transcript before anything in it is shown or sent. Two different messages for one turn
 * would let the opponent try a turn twice. */
#ifndef JMC_PEER_PEER_H
#define JMC_PEER_PEER_H

#include "peer/army.h"
#include "peer/audit.h"

/* Both come from the system's random source. */
typedef struct {
    Hash seed;          /* revealed at the end */
    Hash exchange_seed; /* never revealed, so that a reveal lets nobody forge a message */
} PeerSeeds;

typedef struct {
    Side side;
    bool is_deployed; /* it has its seeds and its army */
    PeerSeeds seeds;
    Army army;
    Hash receive_key;
    SendingKeys sending;

    Transcript transcript;
    PublicState state;
    Claim claim; /* that came with the opponent's last move */

    bool offers_draw[SIDE_COUNT];
    bool has_offered[SIDE_COUNT]; /* since the last move, for once is all that is allowed */
    bool has_told_verdict;
    uint32_t time_left_ms; /* on this side's clock, which the caller keeps up to date */
    bool wants_rematch[SIDE_COUNT];
    /* An ending that a player has called, such as a resignation. Whoever has the turn then writes
     * it into the chain, so the two ends agree even if it crossed with a move. */
    bool has_called[SIDE_COUNT];
    Ending call[SIDE_COUNT];

    bool ended; /* the chain has its MESSAGE_END */
    Ending ending;
    bool revealed[SIDE_COUNT]; /* the opponent's counts only once it has passed the audit */
    PieceType enemy_formation[ARMY_SIZE];
    Offence offence; /* the opponent's; it ends the game */
} Peer;

void peer_init(Peer *peer, Side side);
void peer_free(Peer *peer);

PeerStage peer_stage(const Peer *peer);
/* False while the game goes on. */
bool peer_result(const Peer *peer, Ending *ending);

/* Takes this side's secrets. The seeds must never have been used with another formation. */
void peer_deploy(Peer *peer, const PeerSeeds *seeds, const PieceType *formation);
PeerSeeds peer_random_seeds(void);

Arrival peer_inspect(const Peer *peer, const Encoded *encoded);
/* Only a message that is due changes anything. That may be one of this side's own, which an older
 * copy of the game lacks. If it breaks the rules, the stage becomes PEER_CHEATED. */
Arrival peer_take(Peer *peer, const Encoded *encoded);
/* Call it after taking in all that has come. It sends the ending or the reveal, if one is owed, and
 * stops a game in which the opponent cannot be believed. */
void peer_reply(Peer *peer);

/* Each returns false, and changes nothing, if it is not allowed at the moment. */
bool peer_introduce(Peer *peer, const Terms *terms, const char *name); /* Blue's terms are unused */
bool peer_move(Peer *peer, Square from, Square to, uint32_t clock_ms);
bool peer_tell_verdict(Peer *peer); /* ahead of the move, for live play */
bool peer_offer_draw(Peer *peer);   /* or accept one */
bool peer_decline_draw(Peer *peer);
bool peer_call(Peer *peer, Ending ending); /* a resignation, a forfeit or a loss on time */
bool peer_ask_rematch(Peer *peer);

/* The steps of the calls above, which also let a test play the cheat. */
void peer_draft_introduction(const Peer *peer, const Terms *terms, const char *name,
                             Message *message);
void peer_draft_move(const Peer *peer, Square from, Square to, Message *message);
bool peer_draft_reply(const Peer *peer, Message *message);
void peer_send(Peer *peer, Message *message);

/* Rebuilds a deployed end from its transcript, a message at a time. False if one does not fit. */
bool peer_replay(Peer *peer, const Encoded *encoded);

/* The chain's hash as it stood after `count` messages, which it must have. */
const Hash *peer_chain_at(const Peer *peer, uint16_t count);

/* This side's messages from this place in the transcript on may not have arrived. */
size_t peer_unanswered(const Peer *peer);

#endif
