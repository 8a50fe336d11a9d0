/* Adam (Kingma and Ba), over weights that are kept finer than the model holds them. */
#ifndef JMC_TOOLS_TUNE_OPTIMISER_H
#define JMC_TOOLS_TUNE_OPTIMISER_H

#include "ai/search/model.h"

/* It starts as all zero. */
typedef struct {
    float weights[WEIGHT_COUNT];
    float mean_slope[WEIGHT_COUNT];
    float mean_square[WEIGHT_COUNT];
    unsigned steps;
} Optimiser;

/* Takes over any weights that somebody else has set. */
void optimiser_adopt(Optimiser *optimiser, const FlatModel *flat);

/* Which weights may move: those of the model's own formations, or all the others. */
typedef enum { LEARN_SETUP = 1, LEARN_PLAY = 2, LEARN_ALL = LEARN_SETUP | LEARN_PLAY } Learning;

/* Follows a slope for each of those, and writes them to `flat`. The rest do not even decay. */
void optimiser_step(Optimiser *optimiser, Learning learning, const float *slopes, float rate,
                    FlatModel *flat);

#endif
