/* What the search makes of a position, for hints and review. */
#ifndef JMC_AI_ANALYSIS_H
#define JMC_AI_ANALYSIS_H

#include "core/legal.h"

typedef struct {
    Move move;    /* with no outcome */
    float chance; /* of winning after it, from 0 to 1, with a draw as half */
} RankedMove;

typedef struct {
    uint64_t nodes; /* the moves that were played out */
    unsigned count;
    RankedMove moves[MAX_MOVES]; /* every legal move, best first; the chances never rise */
    /* For the enemy piece on each square, the chance of each type; all 0 on other squares. */
    float odds[BOARD_CELLS][TYPE_COUNT];
} Analysis;

/* NULL if the move is not legal. */
const RankedMove *analysis_find(const Analysis *analysis, Move move);

#endif
