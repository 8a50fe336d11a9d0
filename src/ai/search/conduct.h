/* Evidence from the policy: a piece is likelier of a type with which we would have made its moves,
 * and would have left it alone when the enemy did. */
#ifndef JMC_AI_SEARCH_CONDUCT_H
#define JMC_AI_SEARCH_CONDUCT_H

#include "ai/search/recall.h"

/* Adds to each enemy piece's natural-log odds of each type. `guess` is any army that fits: it
 * stands in for the pieces around the one that is being judged. */
void conduct_weigh(float (*log_odds)[TYPE_COUNT], const Model *model, const History *history,
                   const Army *guess);

#endif
