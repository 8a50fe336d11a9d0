/* The arithmetic of a network's hidden layer, which is so many rows of Lanes. */
#ifndef JMC_AI_SEARCH_LAYER_H
#define JMC_AI_SEARCH_LAYER_H

#include "ai/search/model.h"

#include <stddef.h>

static inline void layer_add(Lanes *restrict sums, const Lanes *restrict weights, unsigned rows)
{
#pragma GCC unroll 8
    for (unsigned row = 0; row < rows; ++row) {
        sums[row] += weights[row];
    }
}

/* Adds the weights of each active input. */
static inline void layer_feed(Lanes *sums, const Lanes *weights, unsigned rows,
                              const uint16_t *active, unsigned count)
{
#pragma GCC unroll 4
    for (unsigned i = 0; i < count; ++i) {
        layer_add(sums, weights + (size_t)active[i] * rows, rows);
    }
}

/* A negative sum becomes 0. */
static inline void layer_rectify(Lanes *restrict units, const Lanes *restrict sums, unsigned rows)
{
#pragma GCC unroll 8
    for (unsigned row = 0; row < rows; ++row) {
        units[row] = sums[row] & ((sums[row] >> 15) - 1);
    }
}

/* In units of WEIGHT_ONE squared. It cannot overflow while the weights' sizes sum to under 128. */
static inline int32_t layer_dot(const Lanes *units, const Lanes *weights, unsigned rows)
{
    const int16_t *first = (const int16_t *)units;
    const int16_t *second = (const int16_t *)weights;
    int32_t sum = 0;

    for (unsigned i = 0; i < rows * LANE_COUNT; ++i) {
        sum += first[i] * second[i];
    }
    return sum;
}

#endif
