#include "ai/search/belief.h"
#include "tests/ai/games.h"
#include "tests/ai/samples.h"
#include "tools/sparring/rush.h"

#include <criterion/criterion.h>
#include <string.h>

static Record record;
static Belief belief;
static Rng rng;

static void check_draws_fit(Record *game, const char *name)
{
    static Record twin;

    if (game->now.truth.phase != PHASE_PLAY) {
        if (game->plies == 0) {
            return;
        }
        record_rewind(game, game->plies - 1);
    }
    belief_read(&belief, &shipped.model, movers_history(game), false, &rng);
    for (unsigned draw = 0; draw < 8; ++draw) {
        Army army;

        belief_draw(&belief, &rng, &army);
        cr_assert(sample_twin(game, &army, &twin), "%s, after %u moves", name, game->plies);
    }
}

Test(belief, every_army_drawn_would_have_played_the_same_game)
{
    for (unsigned seed = 0; seed < 128; ++seed) {
        Level level = seed & 16 ? LEVEL_EASY : LEVEL_RANDOM;

        game_set_up(&record, LEVEL_RANDOM, seed, seed & RULE_ALL);
        cr_assert(game_play_on(&record, level, seed, 2 * seed));
        check_draws_fit(&record, "a made-up game");
    }
    sample_each_vector(check_draws_fit);
}

/* The share of draws in which the piece that started on `origin` has one of the types. */
static double chance(Square origin, TypeSet types)
{
    enum { DRAWS = 2000 };
    unsigned piece = 0;
    unsigned hits = 0;

    belief_read(&belief, &shipped.model, movers_history(&record), false, &rng);
    while (belief.notebook.pieces[piece].origin != origin) {
        ++piece;
    }
    for (unsigned draw = 0; draw < DRAWS; ++draw) {
        Army army;

        belief_draw(&belief, &rng, &army);
        hits += types >> army.types[piece] & 1U;
    }
    return (double)hits / DRAWS;
}

Test(belief, expects_a_mine_or_a_general_in_the_headquarters)
{
    const TypeSet guards =
        TYPE_SET(MINE) | TYPE_SET(GENERAL) | TYPE_SET(LIEUTENANT_GENERAL) | TYPE_SET(MAJOR_GENERAL);

    game_set_up(&record, LEVEL_EASY, 1, 0);
    cr_assert_gt(chance(BLUE_HQ, guards), 2 * chance(SQUARE(0, 7), guards));
}

Test(belief, knows_a_rush_and_takes_its_leader_for_a_general)
{
    enum { GAMES = 12, PLIES = 6 };
    const TypeSet generals =
        TYPE_SET(GENERAL) | TYPE_SET(LIEUTENANT_GENERAL) | TYPE_SET(MAJOR_GENERAL);
    static History history;
    double rush = 0;
    double leader = 0;

    for (unsigned seed = 0; seed < GAMES; ++seed) {
        PieceType formation[ARMY_SIZE];

        record_init(&record, 0);
        brain_formation(LEVEL_HARD, seed, 0, formation);
        record_deploy(&record, RED, formation, true);
        rush_arrange(rush_drills, seed, 0, formation);
        record_deploy(&record, BLUE, formation, true);
        while (record.plies < PLIES) {
            Move move;

            cr_assert(game_play_on(&record, LEVEL_NORMAL, seed, 1));
            history = *movers_history(&record);
            move = rush_choose(rush_drills, seed, &history, 0);
            cr_assert(record_play(&record, move.from, move.to));
        }
        leader += chance(history_origin(&history, record.moves[PLIES - 1].from), generals);
        rush += belief.archetypes[ARCHETYPE_RUSH];
    }
    cr_assert_gt(leader / GAMES, 0.6);
    cr_assert_gt(rush / GAMES, 0.4);
}

Test(belief, imagines_only_an_archetype_that_it_believes_in)
{
    game_set_up(&record, LEVEL_EASY, 1, 0);
    belief_read(&belief, &shipped.model, movers_history(&record), false, &rng);
    memset(belief.archetypes, 0, sizeof belief.archetypes);
    belief.archetypes[ARCHETYPE_TURTLE] = 1;
    for (unsigned draw = 0; draw < 50; ++draw) {
        World world;

        belief_imagine(&belief, &rng, &world);
        cr_assert_eq(world.of[RED].policy.archetype, ARCHETYPE_OWN);
        cr_assert_eq(world.of[BLUE].policy.archetype, ARCHETYPE_TURTLE);
    }
}

/* The sum, over the pieces, of the odds of every type beside the likeliest's. */
static float breadth(void)
{
    float sum = 0;

    for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            sum += belief.odds[piece][type];
        }
    }
    return sum;
}

Test(belief, a_naive_reading_expects_our_own_play_and_is_less_sure_of_the_pieces)
{
    float shrewd;

    game_set_up(&record, LEVEL_EASY, 1, 0);
    cr_assert(game_play_on(&record, LEVEL_EASY, 1, 20));
    belief_read(&belief, &shipped.model, movers_history(&record), false, &rng);
    shrewd = breadth();
    cr_assert_lt(belief.archetypes[ARCHETYPE_OWN], 0.9);
    belief_read(&belief, &shipped.model, movers_history(&record), true, &rng);
    cr_assert_eq(belief.archetypes[ARCHETYPE_OWN], 1);
    cr_assert_gt(breadth(), 1.2 * shrewd);
}

Test(belief, the_networks_reading_does_not_depend_on_the_army_that_is_guessed)
{
    static Belief other;

    for (unsigned seed = 0; seed < 16; ++seed) {
        game_set_up(&record, LEVEL_EASY, seed, (Rules)seed);
        cr_assert(game_play_on(&record, LEVEL_RANDOM, seed, 4 * seed));
        belief_read(&belief, &shipped.model, movers_history(&record), true, &rng);
        belief_read(&other, &shipped.model, movers_history(&record), true, &rng);
        cr_assert_arr_eq(belief.odds, other.odds, sizeof belief.odds);
        belief_read(&belief, &shipped.model, movers_history(&record), false, &rng);
        belief_read(&other, &shipped.model, movers_history(&record), false, &rng);
        cr_assert_arr_eq(belief.archetypes, other.archetypes, sizeof belief.archetypes);
    }
}

Test(belief, two_readings_of_a_game_give_nearly_the_same_odds)
{
    enum { GAMES = 12, DRAWS = 1000 };
    double gaps = 0;
    double chance_gaps = 0; /* what independent draws would give */

    for (unsigned seed = 0; seed < GAMES; ++seed) {
        float odds[2][ARMY_SIZE][TYPE_COUNT] = {0};

        game_set_up(&record, LEVEL_BBC, seed, 0);
        cr_assert(game_play_on(&record, LEVEL_BBC, seed, 40));
        for (unsigned draw = 0; draw < 2 * DRAWS; ++draw) {
            Army army;

            if (draw % DRAWS == 0) {
                belief_read(&belief, &shipped.model, movers_history(&record), false, &rng);
            }
            belief_draw(&belief, &rng, &army);
            for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
                odds[draw / DRAWS][piece][army.types[piece]] += 1.0F / DRAWS;
            }
        }
        for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
            for (PieceType type = GENERAL; type <= MAJOR_GENERAL; ++type) {
                double first = odds[0][piece][type];
                double gap = first - odds[1][piece][type];

                gaps += gap * gap;
                chance_gaps += 2 * first * (1 - first) / DRAWS;
            }
        }
    }
    /* Most of it is from the armies that are guessed for conduct. A short walk makes it over 30. */
    cr_assert_lt(gaps / chance_gaps, 12, "the gaps are %.1f times those of chance",
                 gaps / chance_gaps);
}

Test(belief, still_gives_a_legal_move_when_the_referee_has_lied)
{
    static History history;
    const Limits limits = {.nodes = 500, .threads = 1};
    Move move;

    /* Three planes, and then a move that no piece can make. */
    game_set_up(&record, LEVEL_EASY, 1, 0);
    history = *movers_history(&record);
    history.start.seen.turn = history.now.seen.turn = BLUE;
    cr_assert(history_add(&history, (Move){SQUARE(0, 7), SQUARE(0, 3), OUTCOME_WON}));
    cr_assert(history_add(&history, (Move){SQUARE(1, 3), SQUARE(1, 4), OUTCOME_LOST}));
    cr_assert(history_add(&history, (Move){SQUARE(2, 6), SQUARE(2, 3), OUTCOME_WON}));
    cr_assert(history_add(&history, (Move){SQUARE(3, 3), SQUARE(2, 3), OUTCOME_LOST}));
    cr_assert(history_add(&history, (Move){SQUARE(5, 7), SQUARE(5, 3), OUTCOME_BOTH}));
    cr_assert(history_add(&history, (Move){SQUARE(4, 3), SQUARE(3, 3), NO_BATTLE}));
    cr_assert(history_add(&history, (Move){SQUARE(4, 7), SQUARE(1, 3), NO_BATTLE}));
    belief_read(&belief, &shipped.model, &history, false, &rng);
    cr_assert(belief.notebook.contradicted);
    move = brain_move(LEVEL_HARD, 1, &history, &limits);
    cr_assert(is_legal(&history.now.seen, move.from, move.to));
}
