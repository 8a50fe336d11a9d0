#include "tools/tune/optimiser.h"

#include "ai/search/hot.h"

#include <math.h>
#include <stddef.h>

#define FIRST_WEIGHT(whole, part) (offsetof(whole, part) / sizeof(int16_t))

/* So that no sum of weights is likely to wrap. */
#define LIMIT 24.0F

/* A run of weights, which ends where the next begins. The last has no pace. */
typedef struct {
    size_t first;
    float pace;  /* the fewer of them a position uses, the faster they may move */
    float decay; /* their pull toward 0 */
    float least;
} Part;

static const Part policy_parts[] = {
    {0, 0.2F, 0.1F, -LIMIT},
    {FIRST_WEIGHT(PolicyWeights, by_fact), 0.5F, 0.01F, -LIMIT},
    {FIRST_WEIGHT(PolicyWeights, routes), 1, 0, -LIMIT},
    {FIRST_WEIGHT(PolicyWeights, routes.cost), 1, 0, 0.1F},
    {.first = sizeof(PolicyWeights) / sizeof(int16_t)},
};

static const Part network_parts[] = {
    {FIRST_WEIGHT(Model, net), 0.5F, 0.02F, -LIMIT},
    {FIRST_WEIGHT(Model, net.inputs[FEATURE_TO]), 2, 0.01F, -LIMIT},
    {FIRST_WEIGHT(Model, net.output), 0.5F, 0.01F, -LIMIT},
    {FIRST_WEIGHT(Model, value), 0.15F, 0.01F, -LIMIT},
    {FIRST_WEIGHT(Model, likelihood), 0.8F, 0.02F, -LIMIT},
    {.first = FIRST_WEIGHT(Model, setup)},
};

static const Part setup_parts[] = {
    {0, 4, 0, -LIMIT},
    {FIRST_WEIGHT(SetupWeights, by_tie), 1.2F, 0.1F, -LIMIT},
    {.first = sizeof(SetupWeights) / sizeof(int16_t)},
};

/* For lessons from openings, which have too little noise to need decay. Nor do they have momentum,
 * with which the charge on a common garrison would swing it out of the headquarters for good. */
static const Part opening_parts[] = {
    {0, 2, 0, -LIMIT},
    {FIRST_WEIGHT(SetupWeights, by_tie), 1, 0, -LIMIT},
    {.first = sizeof(SetupWeights) / sizeof(int16_t)},
};

static inline int16_t rounded(float weight)
{
    return (int16_t)((int)(weight * WEIGHT_ONE + 32768.5F) - 32768);
}

void optimiser_adopt(Optimiser *optimiser, const FlatModel *flat)
{
    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        if (rounded(optimiser->weights[i]) != flat->weights[i]) {
            optimiser->weights[i] = (float)flat->weights[i] / WEIGHT_ONE;
        }
    }
}

typedef struct {
    Optimiser *optimiser;
    const float *slopes;
    float rate;
    float slope_memory;
    FlatModel *flat;
} Step;

/* The parts are counted from `base`. */
static HOT void step_parts(Step step, const Part *part, size_t base)
{
    const float square_memory = 0.998F;
    Optimiser *optimiser = step.optimiser;
    float warm_up = sqrtf(1 - powf(square_memory, (float)optimiser->steps));

    for (; part->pace > 0; ++part) {
        for (size_t i = base + part[0].first; i < base + part[1].first; ++i) {
            float *mean = &optimiser->mean_slope[i];
            float *square = &optimiser->mean_square[i];
            float weight = optimiser->weights[i];
            float slope = step.slopes[i];

            /* The small additions keep idle weights clear of denormal numbers, which are slow. */
            *mean = step.slope_memory * *mean + (1 - step.slope_memory) * (slope + 1e-20F);
            *square = square_memory * *square + (1 - square_memory) * (slope * slope + 1e-4F);
            weight +=
                step.rate * part->pace * (*mean * warm_up / sqrtf(*square) - part->decay * weight);
            weight = weight < part->least ? part->least : weight > LIMIT ? LIMIT : weight;
            optimiser->weights[i] = weight;
            step.flat->weights[i] = rounded(weight);
        }
    }
}

static void step_play(Step step)
{
    for (size_t archetype = 0; archetype < ARCHETYPE_COUNT; ++archetype) {
        step_parts(step, policy_parts, archetype * sizeof(PolicyWeights) / sizeof(int16_t));
    }
    step_parts(step, network_parts, 0);
    for (size_t exploiter = 0; exploiter < EXPLOITER_COUNT; ++exploiter) {
        step_parts(step, setup_parts,
                   FIRST_WEIGHT(Model, exploiter_setups) +
                       exploiter * sizeof(SetupWeights) / sizeof(int16_t));
    }
}

void optimiser_step(Optimiser *optimiser, Learning learning, const float *slopes, float rate,
                    FlatModel *flat)
{
    bool plays = learning & LEARN_PLAY;
    Step step = {optimiser, slopes, rate, plays ? 0.9F : 0, flat};

    ++optimiser->steps;
    if (plays) {
        step_play(step);
    }
    if (learning & LEARN_SETUP) {
        step_parts(step, plays ? setup_parts : opening_parts, FIRST_WEIGHT(Model, setup));
    }
}
