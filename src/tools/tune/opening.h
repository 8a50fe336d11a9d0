/* A lesson for the formations alone. Several meet the same enemy and the same luck, which tells
 * them apart far sooner than the results of whole games do. */
#ifndef JMC_TOOLS_TUNE_OPENING_H
#define JMC_TOOLS_TUNE_OPENING_H

#include "tools/tune/gradient.h"
#include "tools/tune/league.h"
#include "tools/tune/tally.h"

/* Adds what one enemy teaches. `lately` is the tally of the lessons before. */
void opening_learn(Gradient *gradient, const League *league, const Tally *lately, Rng *rng,
                   Tally *tally);

#endif
