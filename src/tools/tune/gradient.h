/* The way in which each weight should move, summed over some games. */
#ifndef JMC_TOOLS_TUNE_GRADIENT_H
#define JMC_TOOLS_TUNE_GRADIENT_H

#include "ai/search/likelihood.h"
#include "ai/search/policy.h"
#include "ai/search/value.h"

typedef struct {
    const FlatModel *flat;
    float slopes[WEIGHT_COUNT];
} Gradient;

/* The slopes that belong to a row of the model's weights. */
static inline float *gradient_at(Gradient *gradient, const Lanes *row)
{
    return gradient->slopes + ((const int16_t *)row - gradient->flat->weights);
}

enum { MOST_PUSHED = 3 };

/* Toward each of some legal moves scoring more, by its push. The policy network belongs to
 * ARCHETYPE_OWN, and learns only from its moves. */
void gradient_add_moves(Gradient *gradient, const World *world, const Choice *choices,
                        const float *pushes, unsigned count);

/* Toward forecasting `target` here. */
void gradient_add_value(Gradient *gradient, const World *world, float target);

/* Toward drawing a formation more often, if its advantage is above 0. */
void gradient_add_formation(Gradient *gradient, const SetupWeights *weights,
                            const PieceType *formation, float advantage);

/* Toward reading the enemy's true types and archetype from the signs. Returns how surprised it was
 * by the types, in natural-log units. */
float gradient_add_likelihood(Gradient *gradient, const Signs *signs, const PieceType *types,
                              Archetype archetype);

#endif
