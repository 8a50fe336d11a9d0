/* Anything that a player can do, in any kind of game. Host only. */
#ifndef JMC_CORE_ACTION_H
#define JMC_CORE_ACTION_H

#include "core/position.h"

#define NO_MOVE ((Move){NO_SQUARE, NO_SQUARE, NO_BATTLE})

typedef enum {
    ACTION_ARRANGE, /* `formation` is the side's set-up so far */
    ACTION_READY,   /* that set-up is final */
    ACTION_MOVE,
    ACTION_RESIGN,
    ACTION_FORFEIT,  /* the side's engine misbehaved */
    ACTION_TIME_OUT, /* the side's clock has run out */
    ACTION_DRAW,     /* offers one, or accepts the one on offer */
    ACTION_DECLINE_DRAW,
    ACTION_TAKE_BACK, /* to the last position in which the side was to move */
    ACTION_GUESS      /* pins `guess` on the enemy piece that started on `origin` */
} ActionKind;

typedef struct {
    ActionKind kind;
    Side side;
    Move move;
    PieceType formation[ARMY_SIZE];
    Square origin;
    PieceType guess;
} Action;

#endif
