/* What one position teaches the policy. */
#ifndef JMC_TOOLS_TUNE_LESSON_H
#define JMC_TOOLS_TUNE_LESSON_H

#include "ai/rng.h"
#include "tools/tune/gradient.h"

/* Toward playing a legal move more often. */
void lesson_copy(Gradient *gradient, const World *world, Move played, Rng *rng);

/* Plays a few moves out with the same luck, and pushes toward those that did better, and toward
 * variety. The true army is one fair draw from what the mover should believe, and the push is
 * linear in the results, so on average the policy learns nothing that it could not know. */
void lesson_compare(Gradient *gradient, const World *world, unsigned depth, Rng *rng);

#endif
