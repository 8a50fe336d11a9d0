#include "tools/tune/league.h"

#include "ai/search/formation.h"
#include "core/setup.h"

#include <string.h>

const StageSettings stage_settings[STAGE_COUNT] = {
    /* own, styled, turtle, hasty, patient, rush, easy, bbc, random */
    [STAGE_GROUNDING] = {{25, 12, 10, 8, 7, 28, 4, 5, 1}, LEARN_ALL, .lesson_depth = 12},
    [STAGE_DEFENCE] = {{11, 6, 5, 5, 3, 65, 2, 2, 1}, LEARN_ALL, .lesson_depth = 12},
    [STAGE_RESPONSE] = {{[ARCHETYPE_STYLED] = 100},
                        LEARN_ALL,
                        .lesson_depth = 12,
                        .exploits = true},
    [STAGE_ANSWER] = {{13, 22, 5, 4, 7, 44, 2, 2, 1}, LEARN_ALL, .lesson_depth = 12},
    [STAGE_DISGUISE] = {{11, 6, 5, 5, 3, 65, 2, 2, 1},
                        LEARN_ALL,
                        .lesson_depth = 12,
                        .disguised = true},
    [STAGE_POLISH] = {{32, 8, 6, 7, 10, 33, 2, 1, 1},
                      LEARN_ALL,
                      .lesson_depth = 6,
                      .disguised = true},
    [STAGE_SETUP] = {{42, 30, 2, 6, 6, 14, 0, 0, 0}, LEARN_SETUP, .lesson_depth = 28},
    [STAGE_PRACTICE] = {{22, 36, 4, 6, 6, 22, 2, 1, 1}, LEARN_PLAY, .lesson_depth = 10},
    [STAGE_RAID] = {{[ARCHETYPE_STYLED] = 100},
                    LEARN_ALL,
                    .lesson_depth = 12,
                    .deadline = 36,
                    .exploits = true},
};

Rules league_rules(Rng *rng)
{
    return rng_below(rng, 4) == 0 ? (Rules)rng_below(rng, RULE_ALL + 1) : 0;
}

static void draw_bold(Rules rules, Rng *rng, PieceType *formation)
{
    SetupWeights weights;

    style_bold_setup(&weights, rng);
    formation_draw(&weights, rules, rng, formation);
}

/* Any sort of army, so that the model does not come to rely on one. */
static void draw_any(const Model *model, Rules rules, Rng *rng, PieceType *formation)
{
    SetupWeights faint = {0};
    unsigned sort = rng_below(rng, 12);

    if (sort == 0) {
        memcpy(formation, stock_formations[rng_below(rng, STOCK_COUNT)], ARMY_SIZE);
    } else if (sort <= 2) {
        script_arrange(sort == 1 ? SCRIPT_EASY : SCRIPT_BBC, rules, rng, formation);
    } else if (sort <= 4) {
        draw_bold(rules, rng, formation);
    } else {
        /* From no liking for any square, to most of the model's own. */
        int strength = (int)sort - 5;

        for (unsigned spot = 0; spot < SPOT_COUNT / 2; ++spot) {
            for (PieceType type = 0; type < TYPE_COUNT; ++type) {
                faint.by_spot[spot][type] =
                    (uint16_t)((int16_t)model->setup.by_spot[spot][type] * strength / 7);
            }
        }
        formation_draw(&faint, rules, rng, formation);
    }
}

/* The model's own policy, which has its own formation in so many games out of ten. */
static void enter_own(const Model *model, unsigned tenths, Rules rules, Rng *rng, Entrant *entrant)
{
    *entrant = (Entrant){.policy = policy_of(model, ARCHETYPE_OWN), .competes = true};
    if (rng_below(rng, 10) < tenths) {
        entrant->fitted = &model->setup;
        formation_draw(entrant->fitted, rules, rng, entrant->formation);
    } else {
        draw_any(model, rules, rng, entrant->formation);
    }
}

void league_learner(const League *league, Rules rules, Rng *rng, Entrant *entrant)
{
    enter_own(league->model, stage_settings[league->stage].exploits ? 10 : 9, rules, rng, entrant);
    if (league->taught) {
        entrant->script = SCRIPT_BBC;
        entrant->competes = false;
    }
}

static void enter_styled(const Model *model, Archetype archetype, Rules rules, Rng *rng,
                         Entrant *entrant)
{
    bool headlong = archetype == ARCHETYPE_RUSH;

    *entrant = (Entrant){.style = headlong ? style_headlong(rng) : style_mild(rng),
                         .policy = policy_of(model, ARCHETYPE_OWN)};
    entrant->policy.archetype = archetype;
    if (rng_below(rng, 4) < 2U + headlong) {
        draw_bold(rules, rng, entrant->formation);
    } else {
        draw_any(model, rules, rng, entrant->formation);
    }
}

static void enter_rival(const Rivals *rivals, Rules rules, Rng *rng, Entrant *entrant)
{
    const Model *rival = rivals->models[rivals->count > 1 ? rng_below(rng, rivals->count) : 0];

    *entrant = (Entrant){.policy = policy_of(rival, ARCHETYPE_OWN)};
    entrant->policy.archetype = ARCHETYPE_STYLED;
    formation_draw(&rival->setup, rules, rng, entrant->formation);
}

static void enter_turtle(const Model *model, Rules rules, Rng *rng, Entrant *entrant)
{
    SetupWeights weights = {0};

    *entrant = (Entrant){.style = style_turtle(rng), .policy = policy_of(model, ARCHETYPE_OWN)};
    entrant->policy.archetype = ARCHETYPE_TURTLE;
    if (rng_below(rng, 3) == 0) {
        weights = model->setup;
    }
    style_garrison_setup(&weights, rng);
    formation_draw(&weights, rules, rng, entrant->formation);
}

static void enter_script(const Model *model, Archetype archetype, Script script, Rules rules,
                         Rng *rng, Entrant *entrant)
{
    *entrant = (Entrant){.policy = policy_of(model, archetype), .script = script};
    if (rng_below(rng, 2)) {
        script_arrange(script, rules, rng, entrant->formation);
    } else if (archetype == ARCHETYPE_RUSH) {
        draw_bold(rules, rng, entrant->formation);
    } else {
        draw_any(model, rules, rng, entrant->formation);
    }
}

static Archetype draw_archetype(Stage stage, Rng *rng)
{
    const unsigned *shares = stage_settings[stage].shares;
    Archetype archetype = 0;

    for (unsigned left = rng_below(rng, 100); left >= shares[archetype];) {
        left -= shares[archetype++];
    }
    return archetype;
}

void league_opponent(const League *league, Rules rules, Rng *rng, Entrant *entrant)
{
    const Model *model = league->model;
    Archetype archetype = draw_archetype(league->stage, rng);

    if (league->rivals.count > 0 && archetype == ARCHETYPE_STYLED) {
        enter_rival(&league->rivals, rules, rng, entrant);
    } else if (archetype == ARCHETYPE_RANDOM) {
        enter_script(model, archetype, SCRIPT_RANDOM, rules, rng, entrant);
    } else if (archetype == ARCHETYPE_EASY) {
        enter_script(model, archetype, SCRIPT_EASY, rules, rng, entrant);
    } else if (archetype == ARCHETYPE_BBC || league->taught) {
        enter_script(model, ARCHETYPE_BBC, SCRIPT_BBC, rules, rng, entrant);
    } else if (archetype == ARCHETYPE_RUSH && rng_below(rng, 2)) {
        unsigned drills =
            league->stage == STAGE_GROUNDING ? RUSH_DRILLS : SCRIPT_END - SCRIPT_DRILL;

        enter_script(model, archetype, SCRIPT_DRILL + rng_below(rng, drills), rules, rng, entrant);
    } else if (archetype == ARCHETYPE_RUSH || archetype == ARCHETYPE_STYLED) {
        enter_styled(model, archetype, rules, rng, entrant);
    } else if (archetype == ARCHETYPE_TURTLE) {
        enter_turtle(model, rules, rng, entrant);
    } else if (archetype == ARCHETYPE_OWN) {
        enter_own(model, 4, rules, rng, entrant);
        /* Its formations would otherwise be fitted too much to itself. */
        entrant->fitted = NULL;
    } else {
        *entrant = (Entrant){.policy = policy_of(model, archetype),
                             .competes = true,
                             .fitted = &model->exploiter_setups[archetype - ARCHETYPE_HASTY]};
        formation_draw(entrant->fitted, rules, rng, entrant->formation);
    }
}

void league_renew(Model *model, unsigned exploiter, Rng *rng)
{
    Archetype archetype = ARCHETYPE_HASTY + exploiter;
    StyleBias style = style_mild(rng);

    model->policies[archetype] = model->policies[ARCHETYPE_OWN];
    model->exploiter_setups[exploiter] = model->setup;
    if (archetype == ARCHETYPE_HASTY) {
        style_instil(&style, &model->policies[archetype]);
        style_bold_setup(&model->exploiter_setups[exploiter], rng);
    }
}
