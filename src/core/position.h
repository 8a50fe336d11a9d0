/* A moment in a game. Everything in it but the types on the board is public. */
#ifndef JMC_CORE_POSITION_H
#define JMC_CORE_POSITION_H

#include "core/battle.h"
#include "core/board.h"

typedef uint8_t Phase;
enum { PHASE_SETUP, PHASE_PLAY, PHASE_OVER };

/* RED, BLUE or DRAW. */
typedef uint8_t Winner;
enum { DRAW = SIDE_COUNT };

/* In place of the side that offers a draw. */
enum { NO_OFFER = SIDE_COUNT };

typedef uint8_t Reason;
enum {
    REASON_HEADQUARTERS,
    REASON_ARMY,
    REASON_OFFICERS,
    REASON_BLOCKED,
    REASON_QUIET,
    REASON_RESIGNATION,
    REASON_AGREEMENT,
    REASON_FORFEIT,
    REASON_TIME,
    REASON_COUNT
};

/* The BBC has no clock, so Econet packets and disc saves carry only the reasons below this. */
enum { BBC_REASON_COUNT = REASON_TIME };

/* This many moves in a row without a battle draw the game. */
enum { QUIET_LIMIT = 100 };

typedef struct {
    Square from;
    Square to;
    Outcome outcome;
} Move;

typedef struct {
    Piece board[BOARD_CELLS];
    Rules rules;
    Phase phase;
    Side turn;     /* who moves next or, in the set-up, who is arranging */
    uint8_t quiet; /* moves since the last battle */
    Move last;     /* `from` is NO_SQUARE before the first move */
    Winner winner; /* this and `reason` mean something only in PHASE_OVER */
    Reason reason;
} Position;

/* Carries out a move whose outcome is known, and passes the turn. It judges no ending. */
void position_advance(Position *position, Square from, Square to, Outcome outcome);

#endif
