/* What a piece looks like to its enemy, from its own moves and battles alone. It is far rougher
 * than the notebook, but cheap enough to keep for both sides in every imagined game. */
#ifndef JMC_AI_SEARCH_LOOKS_H
#define JMC_AI_SEARCH_LOOKS_H

#include "ai/notebook/notebook.h"

/* The flag is left out: it looks like whatever it fights as. */
enum { UNKNOWN_LOOKS = MOBILE_TYPES | 1 << MINE };

/* The sets of types that the model tells apart. Below these, a guise is the weakest type that the
 * piece can be, an engineer or the spy aside. */
typedef uint8_t Guise;
enum {
    GUISE_MOVED = ENGINEER, /* it has done nothing else */
    GUISE_STILL,
    GUISE_WALL, /* it has won without moving, and may be a mine that survives */
    GUISE_PLANE,
    GUISE_ENGINEER,
    GUISE_SPY,
    GUISE_SAPPER, /* a plane or an engineer */
    GUISE_FAST,   /* it has made a long move */
    GUISE_COUNT,
    NO_GUISE = GUISE_COUNT
};

Guise looks_guise(TypeSet looks);

/* `occupied` has a bit for each cell that held a piece before the move. */
TypeSet looks_after_move(TypeSet looks, Side side, Move move, uint64_t occupied);

/* `other` is the type that its opponent fought as. */
TypeSet looks_after_attack(TypeSet looks, Rules rules, PieceType other, Outcome outcome);
TypeSet looks_after_defence(TypeSet looks, Rules rules, PieceType other, Outcome outcome);

#endif
