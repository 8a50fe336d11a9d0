/* A small network's forecast of an imagined game. It sees both armies, but it was fitted to games
 * in which neither player did, so it does not credit either with knowledge that they lack. */
#ifndef JMC_AI_SEARCH_VALUE_H
#define JMC_AI_SEARCH_VALUE_H

#include "ai/search/world.h"

/* At most eight inputs for each piece, a pair for each square near one, and a few for the whole. */
enum { MAX_ACTIVE_INPUTS = 8 * SQUARE_COUNT + 14 * ARMY_SIZE + 16 };

/* The network's workings, which the tuner needs. */
typedef struct {
    Lanes hidden[VALUE_ROWS];
    unsigned count;
    uint16_t active[MAX_ACTIVE_INPUTS];
} Appraisal;

/* From -1 for a sure loss to 1 for a sure win, for the side to move. */
float value_of(const World *world, Appraisal *appraisal);

#endif
