/* Formations drawn at random, each with odds that follow the sum of its weights. */
#ifndef JMC_AI_SEARCH_FORMATION_H
#define JMC_AI_SEARCH_FORMATION_H

#include "ai/rng.h"
#include "ai/search/model.h"

/* The spot on which an entry of a formation stands. */
unsigned formation_spot(unsigned index);

/* How the second of two entries lies to the first. */
Tie formation_tie(unsigned first, unsigned second);

/* With weights that are all zero, every valid formation is as likely. A pair's weight must be the
 * same from either end, and that of TIE_NONE 0. */
void formation_draw(const SetupWeights *weights, Rules rules, Rng *rng, PieceType *formation);

#endif
