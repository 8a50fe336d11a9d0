/* A network that reads the enemy's signs: which archetype it plays like, and which types each of
 * its pieces behaves like. It was fitted to games whose hidden armies were known. */
#ifndef JMC_AI_SEARCH_LIKELIHOOD_H
#define JMC_AI_SEARCH_LIKELIHOOD_H

#include "ai/search/signs.h"

enum { WHOLE_ENEMY = ARMY_SIZE };

typedef struct {
    float types[ARMY_SIZE][TYPE_COUNT]; /* natural-log odds; an army's are the sum of its pieces' */
    float archetypes[ARCHETYPE_COUNT];  /* natural-log odds */
    Lanes hidden[ARMY_SIZE + 1][LIKELIHOOD_ROWS]; /* for the tuner: by piece, then WHOLE_ENEMY */
} Likelihood;

void likelihood_of(const LikelihoodWeights *weights, const Signs *signs, Likelihood *likelihood);

#endif
