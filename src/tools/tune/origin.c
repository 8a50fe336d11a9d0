#include "tools/tune/origin.h"

#include <stddef.h>

static void fill(Lanes *rows, size_t count, float value)
{
    for (size_t row = 0; row < count; ++row) {
        rows[row] = (Lanes){0} + as_weight(value);
    }
}

/* Hidden units need some noise to tell them apart. */
static void scatter(Lanes *rows, size_t count, float reach, Rng *rng)
{
    for (size_t row = 0; row < count; ++row) {
        for (unsigned lane = 0; lane < LANE_COUNT; ++lane) {
            rows[row][lane] = as_weight(reach * (2 * rng_unit(rng) - 1));
        }
    }
}

/* Half of the units count for, and half against. */
static void alternate(Lanes *rows, size_t count, float value)
{
    for (size_t row = 0; row < count; ++row) {
        for (unsigned lane = 0; lane < LANE_COUNT; ++lane) {
            rows[row][lane] = as_weight(lane % 2 ? value : -value);
        }
    }
}

/* A prize learns only when it is the best, so the two headquarters start with one. */
static void start_routes(RouteWeights *routes)
{
    Lanes *posts = routes->by_spot[HOLDER_NOBODY];

    fill(routes->cost, KIND_EMPTY, 2);
    fill(&routes->cost[KIND_EMPTY], 1, 0.3F);
    fill(routes->by_kind, KIND_ENEMY, -24);
    fill(posts, SPOT_COUNT, -2);
    fill(&posts[geometry.spot[RED][RED_HQ]], 1, 1);
    fill(&posts[geometry.spot[RED][BLUE_HQ]], 1, 1);
}

void origin_lay(Model *model, Rng *rng)
{
    geometry_init();
    for (Archetype archetype = 0; archetype < ARCHETYPE_COUNT; ++archetype) {
        start_routes(&model->policies[archetype].routes);
    }
    scatter(model->net.inputs[FEATURE_TO], (size_t)NET_ROWS * (FEATURE_COUNT - FEATURE_TO), 0.08F,
            rng);
    alternate(model->net.output[0], (size_t)NET_ROWS * MINE, 0.2F);
    scatter(model->value.inputs[0], (size_t)VALUE_ROWS * INPUT_RULES, 0.02F, rng);
    fill(model->value.inputs[INPUT_RULES], (size_t)VALUE_ROWS * (INPUT_COUNT - INPUT_RULES), 0.15F);
    alternate(model->value.output, VALUE_ROWS, 0.05F);
    scatter(model->likelihood.inputs[0], (size_t)LIKELIHOOD_ROWS * SIGN_COUNT, 0.08F, rng);
    scatter(model->likelihood.types[0], (size_t)LIKELIHOOD_ROWS * TYPE_COUNT, 0.15F, rng);
    scatter(model->likelihood.archetypes[0], (size_t)LIKELIHOOD_ROWS * ARCHETYPE_COUNT, 0.15F, rng);
}
