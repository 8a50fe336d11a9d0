/* How a game with no referee stands, in terms that a front end may see. */
#ifndef JMC_PEER_PEER_STATUS_H
#define JMC_PEER_PEER_STATUS_H

#include <stdint.h>

/* The most text that is searched for messages. */
enum { MOST_MAIL_BYTES = 1048576 };

typedef enum {
    PEER_UNINVITED, /* Blue has no invitation yet */
    PEER_TO_SET_UP,
    PEER_TO_MOVE,
    PEER_WAITING,
    PEER_UNAUDITED, /* there is a result, but the opponent has not revealed */
    PEER_AUDITED,
    PEER_CHEATED
} PeerStage;

/* What a message is to this end, from the least telling to the most. */
typedef enum {
    ARRIVAL_NONE,
    ARRIVAL_OWN,     /* this end sent it */
    ARRIVAL_FOREIGN, /* from another game */
    ARRIVAL_REPEAT,  /* already taken in, or overtaken by the game */
    ARRIVAL_DAMAGED,
    ARRIVAL_UNSUPPORTED, /* an invitation to a newer version, another variant or an unknown rule */
    ARRIVAL_SECOND_ANSWER, /* to an invitation that has been taken up */
    ARRIVAL_FORGED,        /* whole, but its tag is wrong */
    ARRIVAL_EARLY,         /* an earlier one is missing */
    ARRIVAL_FORGOTTEN,     /* in this side's name, but too far ahead to be checked */
    ARRIVAL_FORK,          /* differs from the one already taken in for its turn */
    ARRIVAL_DUE
} Arrival;

typedef enum {
    CHEAT_NONE,
    CHEAT_MALFORMED,
    CHEAT_ILLEGAL_ARMY,
    CHEAT_CHANGED_PIECE,
    CHEAT_ILLEGAL_MOVE,
    CHEAT_RIGGED_TABLE,
    CHEAT_RIGGED_KEY,
    CHEAT_FALSE_VERDICT,
    CHEAT_FALSE_ENDING,
    CHEAT_WITHHELD_ENDING,
    CHEAT_FALSE_CLOCK,
    CHEAT_IMPOSSIBLE_PLAY, /* no legal army explains the moves and verdicts so far */
    CHEAT_COUNT
} Cheat;

typedef struct {
    Cheat cheat;
    uint16_t ply; /* the move that it came with, or after; 0 for the set-up */
} Offence;

typedef enum {
    CONNECTION_NONE, /* the game is played by message, or needs the friend no more */
    CONNECTION_DIALLING,
    CONNECTION_WAITING, /* for the friend, at this end's port or at the relay */
    CONNECTION_UP
} Connection;

/* Why a holder of the link is turned away. */
typedef enum { REFUSAL_NONE, REFUSAL_OTHER_GAME, REFUSAL_SEAT_TAKEN } Refusal;

typedef struct {
    char text[320];
} LinkText;

/* Groups of letters and digits, for people to compare. */
typedef struct {
    char text[20];
} GameCode;

#endif
