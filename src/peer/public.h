/* What the chain of messages has made public. It holds no type, so whatever is worked out from it
 * alone, such as how many keys a move carries, can give nothing away. */
#ifndef JMC_PEER_PUBLIC_H
#define JMC_PEER_PUBLIC_H

#include "core/history.h"
#include "peer/message.h"

typedef struct {
    KeyId id;
    bool if_won; /* it comes into force only if this move's attack wins */
} KeySlot;

typedef struct {
    KeyId id;
    GroupPoint point;
} DefenceKey;

typedef struct {
    GameId game;
    Terms terms;
    Introduction player[SIDE_COUNT];
    uint16_t count; /* of messages in the chain */
    Hash chain;

    Position position;          /* every piece is HIDDEN, and no ending is judged */
    Square origin[BOARD_CELLS]; /* where the piece on a square started, or NO_SQUARE */
    bool moved[BOARD_CELLS];    /* by starting square, as is `key` */
    DefenceKey key[BOARD_CELLS];

    bool awaits_verdict; /* on `attack`, which is not yet in the position or the moves */
    Move attack;
    uint8_t win_key_count;
    DefenceKey win_keys[MOST_NEW_KEYS];

    uint16_t plies;
    Move moves[MAX_PLIES];
    uint32_t clock_ms[SIDE_COUNT]; /* as each side gave it with its last move */
} PublicState;

void public_init(PublicState *state);

/* Whose message comes next in the chain. */
Side public_sender(const PublicState *state);

/* The most time that the side to move can have left after its move. */
uint32_t public_most_time(const PublicState *state);

/* Whether some type of piece could make this move. It takes any two bytes. */
bool public_allows(const PublicState *state, Square from, Square to);

/* The keys that an answer or a move must carry, in order. `slots` has room for MOST_KEYS. */
uint8_t public_key_slots(const PublicState *state, const Message *message, KeySlot *slots);

/* The battle that an attack starts. */
Battle public_battle(const PublicState *state, const Message *attack);

/* Settles the attack that awaits a verdict, if one does. */
void public_settle(PublicState *state, Outcome verdict);

/* Adds a message to the chain. It must fit, and the last attack must have been settled. */
void public_add(PublicState *state, const Message *message, const Encoded *encoded);

#endif
