/* The built-in levels. A history is all that they are given, so they cannot cheat. */
#ifndef JMC_AI_BRAIN_H
#define JMC_AI_BRAIN_H

#include "ai/analysis.h"
#include "core/history.h"

#include <stdatomic.h>

typedef enum { LEVEL_RANDOM, LEVEL_EASY, LEVEL_BBC, LEVEL_NORMAL, LEVEL_HARD } Level;

typedef struct {
    uint32_t milliseconds;      /* 0 for the level's own */
    uint64_t nodes;             /* in place of the time, if not 0 */
    uint32_t threads;           /* 0 for the level's own */
    const atomic_bool *stop;    /* may be NULL; once set, thinking ends at once */
    uint32_t most_milliseconds; /* what a clock can spare, if not 0 */
} Limits;

/* None of these keeps any state: the same arguments and a node limit give the same answer. */

void brain_formation(Level level, uint64_t seed, Rules rules, PieceType *formation);

/* It must be the viewer's turn, in a game that is not over. */
Move brain_move(Level level, uint64_t seed, const History *history, const Limits *limits);

/* The same search as brain_move's, with its reasons. Poor moves get few trials, so their chances
 * are rough: `focus`, if not NULL, is a move that is tried as often as the best. A level that does
 * not search borrows normal's. On the enemy's turn it gives the odds, and no moves. */
void brain_analyse(Level level, uint64_t seed, const History *history, const Move *focus,
                   const Limits *limits, Analysis *analysis);

/* The viewer's chance of winning, with a draw as half, on either side's turn of a game in play. */
float brain_chance(Level level, uint64_t seed, const History *history, const Limits *limits);

bool brain_accepts_draw(Level level, uint64_t seed, const History *history, const Limits *limits);

#endif
