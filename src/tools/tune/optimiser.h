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

/* Follows a slope for each weight, and writes the new weights to `flat`. */
void optimiser_step(Optimiser *optimiser, const float *slopes, float rate, FlatModel *flat);

#endif
