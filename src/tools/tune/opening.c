#include "tools/tune/opening.h"

#include "ai/search/formation.h"
#include "ai/search/rollout.h"
#include "core/setup.h"
#include "tools/tune/habit.h"

/* What a formation pays, in result, for each natural-log unit of being easy to guess. An enemy
 * gains most from knowing a piece's square, and little from knowing its neighbours. */
#define ODDS_COST 0.004F
#define SHARE_COST 0.016F

enum { TRIED_FORMATIONS = 8 };

typedef struct {
    Entrant enemy;
    Side learner;
    Rules rules;
    Rng luck;
} Opening;

/* The openings are played out, since formations fitted to the value network alone find its errors.
 * An enemy with a script is played by the policy that has learnt to copy it. */
static float play(const Opening *opening, const League *league, const PieceType *formation)
{
    Side enemy = OPPONENT(opening->learner);
    Position start = {.rules = opening->rules, .phase = PHASE_PLAY};
    Lineup lineup = lineup_of(league->model, opening->learner, ARCHETYPE_OWN);
    World world;

    lineup.policies[enemy] = opening->enemy.policy;
    setup_deploy(start.board, enemy, opening->enemy.formation);
    setup_deploy(start.board, opening->learner, formation);
    world_start(&world, &lineup, &start);
    style_apply(&opening->enemy.style, &world, enemy, 0);
    return rollout_play(&world, opening->learner, stage_settings[league->stage].lesson_depth,
                        opening->luck)
        .value;
}

static float cost_of(const SetupWeights *weights, const Tally *lately, const PieceType *formation)
{
    return ODDS_COST * habit_log_odds(weights, formation) +
           SHARE_COST * habit_log_shares(lately, formation) +
           habit_garrison_excess(lately, formation);
}

void opening_learn(Gradient *gradient, const League *league, const Tally *lately, Rng *rng,
                   Tally *tally)
{
    const SetupWeights *weights = &league->model->setup;
    PieceType formations[TRIED_FORMATIONS][ARMY_SIZE];
    float gains[TRIED_FORMATIONS];
    float mean = 0;
    Opening opening;

    opening.rules = league_rules(rng);
    opening.learner = (Side)rng_below(rng, SIDE_COUNT);
    opening.luck = (Rng){rng_next(rng)};
    league_opponent(league, opening.rules, rng, &opening.enemy);
    for (unsigned i = 0; i < TRIED_FORMATIONS; ++i) {
        float result;

        formation_draw(weights, opening.rules, rng, formations[i]);
        result = play(&opening, league, formations[i]);
        tally_add_result(tally, opening.enemy.policy.archetype, result);
        tally_add_formation(tally, formations[i]);
        gains[i] = result - cost_of(weights, lately, formations[i]);
        mean += gains[i] / TRIED_FORMATIONS;
    }
    for (unsigned i = 0; i < TRIED_FORMATIONS; ++i) {
        gradient_add_formation(gradient, weights, formations[i], gains[i] - mean);
    }
}
