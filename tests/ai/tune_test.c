#include "tests/ai/games.h"
#include "tests/ai/samples.h"
#include "tests/support/support.h"
#include "tools/tune/lesson.h"
#include "tools/tune/opening.h"
#include "tools/tune/origin.h"
#include "tools/tune/trainer.h"
#include "tools/tune/weights.h"

#include "ai/search/formation.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static FlatModel flat;
static Gradient gradient;
static Record record;
static Rng rng;

static void set_world(World *world)
{
    Lineup lineup = lineup_of(&flat.model, RED, ARCHETYPE_EASY);

    gradient.flat = &flat;
    world_start(world, &lineup, &record.now.truth);
}

static void begin(World *world, unsigned plies)
{
    memset(&flat, 0, sizeof flat);
    origin_lay(&flat.model, &rng);
    game_set_up(&record, LEVEL_EASY, 1, 0);
    cr_assert(game_play_on(&record, LEVEL_EASY, 1, plies));
    set_world(world);
}

static void follow_gradient(World *world, float rate)
{
    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        flat.weights[i] = (int16_t)(flat.weights[i] + lrintf(rate * gradient.slopes[i]));
        gradient.slopes[i] = 0;
    }
    set_world(world);
}

static unsigned favourite(const World *world, Choice *choices)
{
    unsigned count = policy_choices(world, choices);
    unsigned best = 0;

    for (unsigned i = 1; i < count; ++i) {
        best = choices[i].score > choices[best].score ? i : best;
    }
    return best;
}

static void expect_to_copy(World *world, size_t frozen_bytes)
{
    Choice choices[MAX_MOVES];
    unsigned wanted = favourite(world, choices) == 0 ? 1 : 0;
    Move move = {choices[wanted].from, choices[wanted].to, NO_BATTLE};

    for (unsigned step = 0; step < 60; ++step) {
        lesson_copy(&gradient, world, move, &rng);
        memset(gradient.slopes, 0, frozen_bytes / sizeof(int16_t) * sizeof(float));
        follow_gradient(world, 16);
    }
    cr_assert_eq(favourite(world, choices), wanted);
}

Test(tune, a_move_that_is_copied_becomes_the_favourite)
{
    World world;

    begin(&world, 12);
    expect_to_copy(&world, 0);
    begin(&world, 13); /* Blue has no network */
    expect_to_copy(&world, 0);
}

Test(tune, the_policy_network_learns_by_itself)
{
    World world;

    begin(&world, 12);
    expect_to_copy(&world, offsetof(Model, net));
}

Test(tune, comparing_moves_teaches_a_new_policy_to_stop_an_intruder)
{
    Choice choices[MAX_MOVES];
    Choice best;
    World world;

    origin_lay(&flat.model, &rng);
    sample_position(&record, ". . b:min . .\n . . . . . b:cap\n . . . . . .\n . . . . . .\n"
                             ". . . . . .\n . . . . . .\n . r:gen b:col . . .\n . . . . .\n");
    set_world(&world);
    for (unsigned step = 0; step < 100; ++step) {
        lesson_compare(&gradient, &world, 12, &rng);
        follow_gradient(&world, 32);
    }
    best = choices[favourite(&world, choices)];
    cr_assert(best.from == SQUARE(1, 1) && best.to == SQUARE(2, 1));
}

Test(tune, the_forecast_approaches_its_target)
{
    Appraisal appraisal;
    World world;

    begin(&world, 12);
    for (unsigned step = 0; step < 40; ++step) {
        gradient_add_value(&gradient, &world, -0.5F);
        follow_gradient(&world, 32);
    }
    cr_assert_float_eq(value_of(&world, &appraisal), -0.5, 0.15);
}

Test(tune, the_likelihood_network_learns_an_army)
{
    PieceType types[ARMY_SIZE];
    float first = 0;
    float last = 0;
    Signs signs;
    World world;

    begin(&world, 0);
    signs_start(&signs, &world.board, RED);
    for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
        types[piece] = world.board.types[signs.pieces[piece].square];
    }
    for (unsigned step = 0; step < 40; ++step) {
        last = gradient_add_likelihood(&gradient, &signs, types, ARCHETYPE_EASY);
        first = step ? first : last;
        follow_gradient(&world, 64);
    }
    cr_assert_lt(last, first / 2);
}

Test(tune, formations_follow_the_weights_of_their_pairs)
{
    static SetupWeights weights;
    unsigned guarded = 0;

    weights.by_tie[TIE_BEHIND][FLAG][GENERAL] = as_weight(6);
    weights.by_tie[TIE_AHEAD][GENERAL][FLAG] = as_weight(6);
    for (unsigned draw = 0; draw < 100; ++draw) {
        PieceType army[ARMY_SIZE];

        formation_draw(&weights, 0, &rng, army);
        guarded +=
            formation_tie((unsigned)((PieceType *)memchr(army, FLAG, ARMY_SIZE) - army),
                          (unsigned)((PieceType *)memchr(army, GENERAL, ARMY_SIZE) - army)) ==
            TIE_BEHIND;
    }
    cr_assert_geq(guarded, 80);
}

static bool same_field(const World *first, const World *second, Side side)
{
    return memcmp((const uint16_t *)first->of[side].field, (const uint16_t *)second->of[side].field,
                  sizeof first->of[side].field) == 0;
}

Test(tune, a_style_draws_one_side_forward_and_then_leaves_no_trace)
{
    const StyleBias style = {.march = {WEIGHT_ONE}, .plies = 5};
    const Square home = SQUARE(1, 3);
    const Square beyond = SQUARE(1, 4);
    World calm;
    World world;

    begin(&calm, 12);
    world = calm;
    for (unsigned ply = 0; ply < style.plies; ++ply) {
        style_apply(&style, &world, RED, ply);
        cr_assert_eq(
            (int16_t)(world.of[RED].field[beyond][GENERAL] - world.of[RED].field[home][GENERAL]),
            WEIGHT_ONE);
        cr_assert(same_field(&world, &calm, BLUE));
    }
    style_apply(&style, &world, RED, style.plies);
    cr_assert(same_field(&world, &calm, RED));
}

Test(tune, a_turtle_keeps_to_its_half)
{
    unsigned crossings[2] = {0};

    flat = shipped;
    for (unsigned game = 0; game < 40; ++game) {
        StyleBias style = game % 2 ? style_turtle(&rng) : (StyleBias){0};
        World world;
        Move move;

        game_set_up(&record, LEVEL_HARD, game, 0);
        set_world(&world);
        style_apply(&style, &world, RED, 0);
        for (unsigned ply = 0; ply < 40 && world.board.winner == UNDECIDED; ++ply) {
            cr_assert(policy_pick(&world, rng_next(&rng), &move));
            crossings[game % 2] += ply % 2 == RED && HALF_OF(move.to) == BLUE;
            world_play(&world, move, MAX_PLIES);
        }
    }
    cr_assert_lt(crossings[1] * 4, crossings[0], "%u and %u", crossings[1], crossings[0]);
}

static bool same_rush(const Rush *first, const Rush *second)
{
    return first->leader_count == second->leader_count && first->abreast == second->abreast &&
           first->both_bridges == second->both_bridges &&
           memcmp(first->leaders, second->leaders, first->leader_count) == 0;
}

Test(tune, the_drills_are_varied_and_none_is_a_trial)
{
    enum { DRILLS = SCRIPT_END - SCRIPT_DRILL };
    static Rush drills[DRILLS];
    unsigned distinct = 0;

    for (unsigned number = 0; number < DRILLS; ++number) {
        unsigned first = 0;

        drills[number] = rush_drill(number);
        for (unsigned trial = 0; trial < RUSH_TRIALS; ++trial) {
            cr_assert_not(same_rush(&drills[number], &rush_trials[trial]), "drill %u", number);
        }
        while (!same_rush(&drills[first], &drills[number])) {
            ++first;
        }
        distinct += first == number;
    }
    cr_assert_geq(distinct, 100);
}

static const char *tool(const char *name)
{
    return format("%s/src/tools/tune/%s", getenv("JMC_BUILDDIR"), name);
}

#define TOOL(name, ...) run_program("", (const char *[]){tool(name), __VA_ARGS__, NULL})

static Trainer *new_trainer(uint32_t threads)
{
    static Trainer trainer;
    Rng noise = {0};

    memset(&trainer, 0, sizeof trainer);
    trainer.plan = (Plan){.seed = 1, .batches = 2, .rate = 0.01F, .threads = threads};
    origin_lay(&trainer.progress.flat.model, &noise);
    return &trainer;
}

Test(tune, a_run_gives_the_same_weights_when_resumed_on_other_threads)
{
    const char *checkpoint = scratch_path("checkpoint");
    Trainer *trainer = new_trainer(1);
    Error error;

    trainer_batch(trainer);
    cr_assert(trainer_save(trainer, checkpoint, &error), "%s", error.text);
    trainer_batch(trainer);
    flat = trainer->progress.flat;
    trainer = new_trainer(3);
    cr_assert(trainer_resume(trainer, checkpoint, &error), "%s", error.text);
    cr_assert_arr_neq(&flat, &trainer->progress.flat, sizeof flat);
    trainer_batch(trainer);
    cr_assert_arr_eq(&flat, &trainer->progress.flat, sizeof flat);
    trainer = new_trainer(1);
    trainer->progress.run = 2;
    cr_assert_not(trainer_resume(trainer, checkpoint, &error));
    cr_assert_not_null(strstr(error.text, "from another run"));
}

/* The slope of a weight that keeps the general in a corner. Two stages play the same games. */
static float slope_of_a_habit(Stage stage)
{
    const League league = {.model = &flat.model, .stage = stage};
    Lanes *corner = &flat.model.setup.by_spot[0];
    Tally tally = {0};
    Rng games = {0};

    flat = shipped;
    flat.model.setup = (SetupWeights){0};
    (*corner)[GENERAL] = as_weight(3);
    gradient = (Gradient){.flat = &flat};
    for (unsigned game = 0; game < 60; ++game) {
        selfplay_learn(&gradient, &league, &(Tally){0}, &games, &tally);
    }
    return gradient_at(&gradient, corner)[GENERAL];
}

Test(tune, the_disguise_stage_pushes_harder_against_a_habit_in_the_formation)
{
    cr_assert_lt(slope_of_a_habit(STAGE_DISGUISE), slope_of_a_habit(STAGE_DEFENCE) - 0.3F);
}

static Tally tally_of_openings(const FlatModel *weights)
{
    const League league = {.model = &weights->model, .stage = STAGE_SETUP};
    Tally tally = {0};
    Rng openings = {0};

    gradient.flat = weights;
    for (unsigned opening = 0; opening < 600; ++opening) {
        opening_learn(&gradient, &league, &(Tally){0}, &openings, &tally);
    }
    return tally;
}

static float mean_score(const Tally *tally)
{
    float points = 0;
    float games = 0;

    for (Archetype enemy = 0; enemy < ARCHETYPE_COUNT; ++enemy) {
        points += tally->points[enemy];
        games += tally->games[enemy];
    }
    return points / games;
}

/* Goes on from `flat`. */
static FlatModel *train(Stage stage, unsigned batches, float rate)
{
    Trainer *trainer = new_trainer(2);

    trainer->progress.flat = flat;
    trainer->plan.stage = stage;
    trainer->plan.batches = batches;
    trainer->plan.rate = rate;
    for (unsigned batch = 0; batch < batches; ++batch) {
        trainer_batch(trainer);
    }
    return &trainer->progress.flat;
}

Test(tune, the_setup_stage_improves_the_formations_and_nothing_else)
{
    FlatModel *fitted;
    Tally before;
    Tally after;

    flat = shipped;
    flat.model.setup = (SetupWeights){0};
    fitted = train(STAGE_SETUP, 20, 0.1F);
    before = tally_of_openings(&flat);
    after = tally_of_openings(fitted);
    cr_expect_gt(mean_score(&after), mean_score(&before) + 0.03F);
    cr_expect_gt(tally_bits(&after), 3.3);
    fitted->model.setup = flat.model.setup;
    cr_expect_arr_eq(fitted, &flat, sizeof flat);
}

Test(tune, the_practice_stage_keeps_the_formations)
{
    const FlatModel *fitted;

    flat = shipped;
    fitted = train(STAGE_PRACTICE, 2, 0.01F);
    cr_expect_arr_eq(&fitted->model.setup, &flat.model.setup, sizeof flat.model.setup);
    cr_expect_arr_neq(&fitted->model.net, &flat.model.net, sizeof flat.model.net);
}

/* The model's score against itself. */
static float score_as_its_own_rival(Stage stage)
{
    const League league = {&shipped.model, {{&shipped.model}, 1}, .stage = stage};
    Tally tally = {0};
    Rng games = {0};

    gradient.flat = &shipped;
    for (unsigned game = 0; game < 100; ++game) {
        selfplay_learn(&gradient, &league, &(Tally){0}, &games, &tally);
    }
    return mean_score(&tally);
}

Test(tune, a_raid_that_has_not_won_by_its_deadline_has_lost)
{
    cr_expect_gt(score_as_its_own_rival(STAGE_RESPONSE), 0.35);
    cr_expect_lt(score_as_its_own_rival(STAGE_RAID), 0.15);
}

Test(tune, every_rival_has_its_share_of_the_games)
{
    const League league = {
        &shipped.model, {{&shipped.model, &flat.model}, 2}, .stage = STAGE_RESPONSE};
    unsigned seconds = 0;

    for (unsigned game = 0; game < 200; ++game) {
        Entrant entrant;

        league_opponent(&league, 0, &rng, &entrant);
        seconds += entrant.policy.net == &flat.model.net;
    }
    cr_assert(seconds > 70 && seconds < 130, "%u", seconds);
}

static Run follow_the_recipe(void)
{
    return run_program("", (const char *[]){"/bin/sh", source_path("src/tools/tune/fit.sh"),
                                            tool("tune"), scratch_path("fitting"), "192", NULL});
}

Test(tune, the_recipe_ends_in_weights_that_the_build_accepts_and_repeats_no_step)
{
    const char *path = scratch_path("fitting/search.weights");
    Run run = follow_the_recipe();

    cr_assert_eq(run.status, 0, "%s", run.err);
    cr_assert_not_null(strstr(run.err, "Fitting grounded"));
    cr_assert_eq(remove(path), 0);
    run = follow_the_recipe();
    cr_assert_null(strstr(run.err, "Fitting grounded"));
    cr_assert_eq(TOOL("embed", path).status, 0);
}

static void expect_refusal(const char *bytes, size_t size, const char *cause)
{
    Run run = TOOL("embed", scratch_file("bad.weights", bytes, size));

    cr_expect_eq(run.status, 1);
    cr_expect_not_null(strstr(run.err, cause), "%s", run.err);
    cr_expect_eq(run.out_size, 0);
}

Test(tune, the_build_refuses_weights_that_are_damaged_or_of_another_shape)
{
    size_t size;
    char *bytes = slurp(source_path("src/ai/search/search.weights"), &size);

    expect_refusal(bytes, 0, "bad.weights:1: expected 'jmc-weights 1'");
    expect_refusal(bytes, size / 2, "it ends after");
    expect_refusal(bytes, size + 1, "it goes on after");
    bytes[size / 2] ^= 1;
    expect_refusal(bytes, size, "bad.weights:7: the weights are damaged");
    strstr(bytes, "value ")[strlen("value ")] ^= 1;
    expect_refusal(bytes, size, "bad.weights:4: expected 'value ");
}

Test(tune, refuses_bad_arguments)
{
    const char *path = scratch_path("new.weights");

    cr_assert_eq(TOOL("tune", "-g", "192 games", path).status, 2);
    cr_assert_eq(TOOL("tune", "-g", "192").status, 2);
    cr_assert_eq(TOOL("tune", "-f", scratch_path("missing"), path).status, 1);
    cr_assert_eq(TOOL("tune", scratch_path("no/folder")).status, 1);
}
