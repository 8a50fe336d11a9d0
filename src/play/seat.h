/* A player's place at the board: a view and keys go in, and intents come out for a driver. */
#ifndef JMC_PLAY_SEAT_H
#define JMC_PLAY_SEAT_H

#include "core/moves.h"
#include "core/view.h"
#include "play/input.h"

typedef uint8_t Intent;
enum {
    INTENT_NONE,
    INTENT_SIT,  /* the seat key of the side whose turn it is, on a public screen */
    INTENT_HELP, /* the front end shows its own pages */
    INTENT_QUIT,
    INTENT_SWAP, /* `from` and `to` */
    INTENT_STOCK,
    INTENT_SHUFFLE,
    /* From here on, a hot-seat screen must be made public before anything else is done. */
    INTENT_HIDE,
    INTENT_READY,
    INTENT_MOVE, /* `from` and `to`, a legal move */
    INTENT_RESIGN,
    /* No key of a seat means these, but the BBC's full edition puts them to it as questions. */
    INTENT_SAVE,
    INTENT_DRAW, /* offers one, or accepts the opponent's offer */
    INTENT_REMATCH,
    INTENT_DECLINE /* the opponent's offer of a draw or a rematch */
};

#define INTENT_HIDES(intent) ((intent) >= INTENT_HIDE)

/* Why the last key was refused. The first two have the values of a Placement. */
typedef uint8_t Notice;
enum {
    NOTICE_NONE,
    NOTICE_ON_BRIDGE,
    NOTICE_ON_BACK_RANK,
    NOTICE_NOT_YOURS,
    NOTICE_CANNOT_MOVE,
    NOTICE_OUT_OF_REACH,
    NOTICE_NOT_YOUR_TURN,
    NOTICE_COUNT
};

typedef struct {
    Square cursor[SIDE_COUNT];    /* a cell, so that it leaves an HQ by the file it came in on */
    Square held;                  /* the piece that is picked up, or NO_SQUARE */
    Square targets[TARGETS_SIZE]; /* where the held piece may move; empty in the set-up */
    uint8_t typed_file;           /* a file letter that awaits its rank, or 0 */
    Intent question;              /* what `y` would confirm, or INTENT_NONE */
    Notice notice;
    uint8_t stock; /* the stock formation last shown */
    Square from;
    Square to;
} Seat;

FIXED(Seat, seat);

/* The key with which each side takes its seat. */
extern const Input seat_keys[SIDE_COUNT];

void seat_init(TAKES(Seat *seat));

/* Puts back the held piece, and forgets a half-typed square, a question and a notice. */
void seat_relax(TAKES(Seat *seat));

/* In the set-up a player's own view always arranges, whoever's turn it says it is. */
Intent seat_key(WITH(Seat *seat, WITH(const View *view, Input key)));

#endif
