#include "ai/search/belief.h"
#include "ai/search/curves.h"
#include "ai/search/rollout.h"
#include "tests/ai/games.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

static Record record;

static Lineup lineup_by_turns(unsigned seed)
{
    return lineup_of(&shipped.model, seed % SIDE_COUNT, seed / SIDE_COUNT % ARCHETYPE_COUNT);
}

static void expect_the_legal_moves(const World *world, const Position *position)
{
    Choice choices[MAX_MOVES];
    Move moves[MAX_MOVES];
    unsigned count = policy_choices(world, choices);
    Move picked;

    cr_assert_eq(count, legal_moves(position, moves));
    for (unsigned i = 0; i < count; ++i) {
        cr_assert(is_legal(position, choices[i].from, choices[i].to));
    }
    cr_assert(policy_pick(world, count, &picked) && is_legal(position, picked.from, picked.to));
}

static bool same_choices(const World *first, const World *second)
{
    Choice choices[2][MAX_MOVES];
    unsigned count = policy_choices(first, choices[0]);

    return count == policy_choices(second, choices[1]) &&
           memcmp(choices[0], choices[1], count * sizeof(Choice)) == 0;
}

Test(policy, scores_alike_in_a_world_played_up_to_and_one_set_afresh)
{
    for (unsigned seed = 0; seed < RULE_ALL; ++seed) {
        Lineup lineup = lineup_by_turns(seed);
        World played;
        World fresh;
        Game game;

        game_set_up(&record, LEVEL_RANDOM, seed, (Rules)seed);
        cr_assert(game_play_on(&record, LEVEL_EASY, seed, MAX_PLIES));
        world_start(&played, &lineup, &record.start.truth);
        for (uint16_t ply = 0; ply < record.plies; ++ply) {
            record_game_at(&record, ply, &game);
            world_set(&fresh, &lineup, &game.truth, &played.memory);
            cr_assert(same_choices(&played, &fresh));
            expect_the_legal_moves(&played, &game.truth);
            world_play(&played, record.moves[ply], MAX_PLIES);
        }
    }
}

Test(policy, a_world_that_is_varied_is_as_one_set_afresh)
{
    static Belief belief;
    Rng rng = {0};

    for (unsigned seed = 0; seed < 36; ++seed) {
        World worlds[2];
        Position position;
        Lineup lineup;
        Move move;

        game_set_up(&record, LEVEL_EASY, seed, 0);
        cr_assert(game_play_on(&record, LEVEL_RANDOM, seed, 2 * seed));
        belief_read(&belief, &shipped.model, movers_history(&record), false, &rng);
        belief_imagine(&belief, &rng, &worlds[0]);
        position = record.now.truth;
        for (Cells left = cells_squares(worlds[0].board.all[BLUE]); left;) {
            Square square = cells_pop(&left);

            position.board[square] = PIECE(BLUE, worlds[0].board.types[square]);
        }
        lineup = lineup_of(&shipped.model, RED, worlds[0].of[BLUE].policy.archetype);
        world_set(&worlds[1], &lineup, &position, &worlds[0].memory);
        for (unsigned moves_to_come = SIDE_COUNT; moves_to_come-- > 0;) {
            cr_assert(same_choices(&worlds[0], &worlds[1]));
            cr_assert(policy_pick(&worlds[0], seed, &move));
            world_play(&worlds[0], move, moves_to_come);
            world_play(&worlds[1], move, MAX_PLIES);
        }
        cr_assert_eq(rollout_play(&worlds[0], RED, 0, rng).value,
                     rollout_play(&worlds[1], RED, 0, rng).value);
    }
}

/* Otherwise the search would count on knowledge that nobody will have. */
Test(policy, scores_do_not_depend_on_the_hidden_army)
{
    static Belief belief;
    Rng rng = {0};

    for (unsigned seed = 0; seed < 36; ++seed) {
        World worlds[2];

        game_set_up(&record, LEVEL_EASY, seed, 0);
        cr_assert(game_play_on(&record, LEVEL_RANDOM, seed, 2 * seed));
        cr_assert_eq(record.now.truth.phase, PHASE_PLAY);
        belief_read(&belief, &shipped.model, movers_history(&record), false, &rng);
        for (unsigned i = 0; i < 2; ++i) {
            belief_imagine(&belief, &rng, &worlds[i]);
        }
        cr_assert(memcmp(worlds[0].board.types, worlds[1].board.types, BOARD_CELLS) != 0);
        cr_assert(same_choices(&worlds[0], &worlds[1]));
    }
}

Test(policy, picks_with_the_odds_that_the_scores_give)
{
    enum { PICKS = 4096 };
    /* With no network there is no shortlist, so the odds are exact. */
    Lineup lineup = lineup_of(&shipped.model, BLUE, ARCHETYPE_RANDOM);
    static unsigned picked[BOARD_CELLS][BOARD_CELLS];
    Choice choices[MAX_MOVES];
    float odds[MAX_MOVES] = {0};
    unsigned count;
    World world;

    game_set_up(&record, LEVEL_EASY, 1, 0);
    world_start(&world, &lineup, &record.start.truth);
    for (uint64_t luck = 0; luck < PICKS; ++luck) {
        Move move;

        cr_assert(policy_pick(&world, luck, &move));
        ++picked[move.from][move.to];
    }
    count = policy_choices(&world, choices);
    for (unsigned i = 0; i < count; ++i) {
        odds[i] = (float)choices[i].score / WEIGHT_ONE;
    }
    curve_softmax(odds, count);
    for (unsigned i = 0; i < count; ++i) {
        cr_assert_float_eq((double)picked[choices[i].from][choices[i].to] / PICKS, odds[i], 0.025);
    }
}

Test(policy, the_portable_curves_agree_with_the_library)
{
    for (int tenths = -500; tenths <= 500; ++tenths) {
        float x = (float)tenths / 10;

        cr_assert_float_eq(curve_exp(x) / expf(x), 1, 2e-5);
        cr_assert_float_eq(curve_tanh(x), tanhf(x), 2e-5);
        cr_assert_float_eq(curve_log(expf(x)), x, 2e-5);
    }
}
