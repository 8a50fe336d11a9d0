#include "ai/search/likelihood.h"

#include "ai/search/hot.h"
#include "ai/search/layer.h"

#include <string.h>

static inline void conclude(Lanes *hidden, const Lanes *sums, const Lanes *outputs, float *odds,
                            unsigned count)
{
    layer_rectify(hidden, sums, LIKELIHOOD_ROWS);
    for (size_t i = 0; i < count; ++i) {
        odds[i] = (float)layer_dot(hidden, outputs + i * LIKELIHOOD_ROWS, LIKELIHOOD_ROWS) /
                  (WEIGHT_ONE * WEIGHT_ONE);
    }
}

HOT void likelihood_of(const LikelihoodWeights *weights, const Signs *signs, Likelihood *likelihood)
{
    uint16_t active[SIGN_COUNT];
    Lanes shared[LIKELIHOOD_ROWS] = {0};

    memset(likelihood->types, 0, sizeof likelihood->types);
    layer_feed(shared, weights->inputs[0], LIKELIHOOD_ROWS, active, signs_of_enemy(signs, active));
    for (unsigned piece = 0; piece < signs->count; ++piece) {
        Lanes sums[LIKELIHOOD_ROWS];

        memcpy(sums, shared, sizeof sums);
        layer_feed(sums, weights->inputs[0], LIKELIHOOD_ROWS, active,
                   signs_of_piece(signs, piece, active));
        conclude(likelihood->hidden[piece], sums, weights->types[0], likelihood->types[piece],
                 TYPE_COUNT);
    }
    layer_add(shared, weights->inputs[SIGN_NO_PIECE], LIKELIHOOD_ROWS);
    conclude(likelihood->hidden[WHOLE_ENEMY], shared, weights->archetypes[0],
             likelihood->archetypes, ARCHETYPE_COUNT);
}
