/* The messages of a game with no referee, and their bytes. See docs/peer-protocol.md. */
#ifndef JMC_PEER_MESSAGE_H
#define JMC_PEER_MESSAGE_H

#include "peer/transfer.h"

enum { PEER_VERSION = 1 };

enum {
    GAME_ID_SIZE = 5,
    SEAL_SIZE = 8,
    TAG_SIZE = 16,
    PEER_NAME_BYTES = 60,
    MOST_NEW_KEYS = 5, /* that one move can call for */
    MOST_KEYS = ARMY_SIZE + MOST_NEW_KEYS,
    MOST_MESSAGE_BYTES = 1024,
    MOST_CLOCK_MS = 1000000000
};

typedef uint8_t MessageKind;
enum {
    /* These make up the chain, in which Red and Blue take turns. */
    MESSAGE_INVITATION = 1,
    MESSAGE_ANSWER,
    MESSAGE_MOVE,
    MESSAGE_END,
    MESSAGE_REVEAL,
    /* Notes stand outside it, so they may come out of turn. */
    NOTE_VERDICT = 16,
    NOTE_OFFER,
    NOTE_DECLINE,
    NOTE_CALL,
    NOTE_REMATCH
};

#define IS_NOTE(kind) ((kind) >= NOTE_VERDICT)

/* What a move does to the game by its mover's secrets: the first of these that holds. */
typedef uint8_t Claim;
enum { CLAIM_NONE, CLAIM_HEADQUARTERS, CLAIM_NO_MOVERS, CLAIM_NO_OFFICERS, CLAIM_COUNT };

/* An entry of a table, before it is masked. */
#define ENTRY(outcome, claim) ((uint8_t)((outcome) | (claim) << 2))
#define ENTRY_OUTCOME(entry) ((Outcome)((entry)&3))
#define ENTRY_CLAIM(entry) ((Claim)((entry) >> 2))

typedef struct {
    uint8_t bytes[GAME_ID_SIZE];
} GameId;

typedef struct {
    Rules rules;
    uint32_t clock_ms; /* each side's at the start, or 0 for no clock */
    uint32_t increment_ms;
} Terms;

typedef struct {
    GroupPoint point;
    Hash commitment;
    Hash exchange_key;
    char name[PEER_NAME_BYTES + 1];
} Introduction;

typedef struct {
    Winner winner;
    Reason reason;
} Ending;

typedef struct {
    Hash seed;
    PieceType formation[ARMY_SIZE];
} Reveal;

/* Only the fields that its kind has are used; the others are zero. */
typedef struct {
    MessageKind kind;
    Side sender;
    GameId game;
    uint16_t number; /* how many messages of the chain came before it */

    uint8_t version;
    uint8_t army_size; /* names the variant */
    Terms terms;
    Introduction introduction;

    Outcome verdict; /* on the opponent's last move */
    bool offers_draw;
    uint32_t clock_ms; /* the mover's time left, with the increment */
    Square from;
    Square to;
    bool attacks;
    Claim claim;               /* unless it attacks */
    uint8_t table[TYPE_COUNT]; /* if it does */
    uint8_t key_count;
    GroupPoint keys[MOST_KEYS];

    Ending ending;
    bool reveals;
    Reveal reveal;
} Message;

typedef struct {
    size_t size;
    uint8_t bytes[MOST_MESSAGE_BYTES];
} Encoded;

/* The opponent can check a tag, and so could also make one. Only the sender can make a seal, which
 * lets an older copy of a game trust its own later messages, whoever hands them back. */
typedef struct {
    Hash tag;
    Hash seal;
} SendingKeys;

/* Adds the seal and the tag. An invitation has neither, and is given its game's id here. */
void message_encode(Message *message, const SendingKeys *keys, const Hash *chain, Encoded *encoded);

/* Reads the kind, sender, game and number, and clears the rest. */
bool message_decode_header(const Encoded *encoded, Message *message);
bool message_is_authentic(const Encoded *encoded, const Hash *key, const Hash *chain);
bool message_is_sealed(const Encoded *encoded, const Hash *key, const Hash *chain);
/* Whether the whole is well formed. It says nothing of the tag, the points or the rules. */
bool message_decode(const Encoded *encoded, Message *message);

bool game_id_equal(GameId first, GameId second);
bool encoded_equal(const Encoded *first, const Encoded *second);

#endif
