/* The weights from which a model starts, when it knows nothing. */
#ifndef JMC_TOOLS_TUNE_ORIGIN_H
#define JMC_TOOLS_TUNE_ORIGIN_H

#include "ai/rng.h"
#include "ai/search/model.h"

#include <math.h>

/* The model must be all zero. */
void origin_lay(Model *model, Rng *rng);

static inline uint16_t as_weight(float value)
{
    return (uint16_t)lrintf(value * WEIGHT_ONE);
}

#endif
