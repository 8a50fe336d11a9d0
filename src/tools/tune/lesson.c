#include "tools/tune/lesson.h"

#include "ai/search/curves.h"
#include "ai/search/rollout.h"

/* Scores are softened by the first to choose the moves to try, and by the second to weigh them, so
 * that a good move which the policy neglects is still found. */
#define TRY_SOFTNESS 0.7F
#define WEIGH_SOFTNESS 0.3F

/* What the policy is paid for being unpredictable. */
#define VARIETY 0.003F

enum { TRIED_MOVES = MOST_PUSHED };

static int top_score(const Choice *choices, unsigned count)
{
    int top = INT16_MIN;

    for (unsigned i = 0; i < count; ++i) {
        top = choices[i].score > top ? choices[i].score : top;
    }
    return top;
}

/* Each choice's share of the odds, once the scores are softened. */
static void softmax(const Choice *choices, unsigned count, float softness, float *shares)
{
    for (unsigned i = 0; i < count; ++i) {
        shares[i] = softness * (float)choices[i].score / WEIGHT_ONE;
    }
    curve_softmax(shares, count);
}

void lesson_copy(Gradient *gradient, const World *world, Move played, Rng *rng)
{
    static const float pushes[] = {1, -1};
    Move own;

    /* On average, the policy's own pick takes the push that all its moves would share. */
    if (policy_pick(world, rng_next(rng), &own) &&
        (own.from != played.from || own.to != played.to)) {
        const Choice pair[] = {{played.from, played.to, 0}, {own.from, own.to, 0}};

        gradient_add_moves(gradient, world, pair, pushes, 2);
    }
}

/* Draws one of the choices, and swaps it to the front. */
static void draw_to_front(Choice *choices, unsigned count, Rng *rng)
{
    float shares[MAX_MOVES];
    float left = rng_unit(rng);
    unsigned drawn = 0;
    Choice held = choices[0];

    softmax(choices, count, TRY_SOFTNESS, shares);
    while (drawn + 1 < count && left >= shares[drawn]) {
        left -= shares[drawn++];
    }
    choices[0] = choices[drawn];
    choices[drawn] = held;
}

void lesson_compare(Gradient *gradient, const World *world, unsigned depth, Rng *rng)
{
    Choice choices[MAX_MOVES];
    unsigned count = policy_choices(world, choices);
    unsigned tried = at_most(count, TRIED_MOVES);
    Rng luck = {rng_next(rng)};
    float gains[TRIED_MOVES];
    float pushes[TRIED_MOVES];
    float mean = 0;

    if (tried < 2 || top_score(choices, count) == SCORE_WINS) {
        return;
    }
    for (unsigned i = 0; i < tried; ++i) {
        Rollout rollout;

        draw_to_front(choices + i, count - i, rng);
        rollout = rollout_after(world, choices[i], depth, luck);
        gains[i] = rollout.value - rollout.tolls - VARIETY * (float)choices[i].score / WEIGHT_ONE;
    }
    softmax(choices, tried, WEIGH_SOFTNESS, pushes);
    for (unsigned i = 0; i < tried; ++i) {
        mean += pushes[i] * gains[i];
    }
    for (unsigned i = 0; i < tried; ++i) {
        pushes[i] *= gains[i] - mean;
    }
    gradient_add_moves(gradient, world, choices, pushes, tried);
}
