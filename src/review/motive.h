/* Why a move is worth making, or what is wrong with it.
 *
 * The search gives a move's worth but no reason, so these name the plainest thing that the move
 * does. They read only the mover's own view, and the odds that were worked out from it.
 */
#ifndef JMC_REVIEW_MOTIVE_H
#define JMC_REVIEW_MOTIVE_H

#include "ai/analysis.h"

typedef enum {
    MOTIVE_NONE,

    /* Attacks. `chance` is that of a win, or for a trade that of removing the defender. */
    MOTIVE_STORMS_HQ,
    MOTIVE_STOPS_RAIDER,
    MOTIVE_CLEARS_MINE,
    MOTIVE_WINS_PIECE,
    MOTIVE_TRADES,
    MOTIVE_PROBES,

    /* Moves without a battle. `other` is the piece concerned, and `chance` that of its battle. */
    MOTIVE_TAKES_HQ,
    MOTIVE_GUARDS_HQ,
    MOTIVE_ESCAPES,
    MOTIVE_BACKS_FLAG,
    MOTIVE_THREATENS,
    MOTIVE_MEETS_RAIDER,
    MOTIVE_MARCHES,
    MOTIVE_MAKES_WAY,
    MOTIVE_ADVANCES,
    MOTIVE_FALLS_BACK,
    MOTIVE_WAITS,

    /* Flaws. `chance` is that of losing the piece. */
    FLAW_LONG_ODDS,
    FLAW_LEAVES_HQ,
    FLAW_LEAVES_FLAG,
    FLAW_WALKS_INTO_DANGER
} MotiveKind;

typedef struct {
    MotiveKind kind;
    PieceType mover;
    Square other; /* or NO_SQUARE */
    float chance;
} Motive;

/* `seen` is the mover's view, `analysis` is of that view, and the move is legal in it. */

/* Never MOTIVE_NONE. */
Motive motive_of(const Position *seen, const Analysis *analysis, Move move);
/* MOTIVE_NONE if nothing plain is wrong. */
Motive flaw_of(const Position *seen, const Analysis *analysis, Move move);

/* The chance that an attack ends in the outcome. */
float attack_chance(const Position *seen, const Analysis *analysis, Move move, Outcome outcome);

#endif
