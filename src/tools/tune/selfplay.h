/* The model plays one of the league, and the game says how the weights should move. */
#ifndef JMC_TOOLS_TUNE_SELFPLAY_H
#define JMC_TOOLS_TUNE_SELFPLAY_H

#include "tools/tune/gradient.h"
#include "tools/tune/league.h"
#include "tools/tune/tally.h"

/* Plays one game and adds what it teaches. `lately` is the tally of the games before. */
void selfplay_learn(Gradient *gradient, const League *league, const Tally *lately, Rng *rng,
                    Tally *tally);

#endif
