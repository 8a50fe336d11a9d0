#include "ai/search/belief.h"
#include "record/formation.h"
#include "tests/ai/games.h"
#include "tests/ai/samples.h"

#include <criterion/criterion.h>
#include <pthread.h>
#include <string.h>
#include <time.h>

static Record record;

static bool same_move(Move first, Move second)
{
    return first.from == second.from && first.to == second.to;
}

Test(brain, plays_alike_on_any_number_of_threads)
{
    for (unsigned seed = 0; seed < 12; ++seed) {
        Limits limits = {.nodes = 6000, .threads = 1};
        Move alone;

        game_set_up(&record, LEVEL_HARD, seed, 0);
        cr_assert(game_play_on(&record, LEVEL_RANDOM, seed, 5 * seed));
        alone = brain_move(LEVEL_HARD, seed, movers_history(&record), &limits);
        for (limits.threads = 2; limits.threads <= 8; limits.threads += 3) {
            cr_assert(
                same_move(alone, brain_move(LEVEL_HARD, seed, movers_history(&record), &limits)));
        }
    }
}

Test(brain, finishes_games_under_every_rule)
{
    for (Rules rules = 0; rules <= RULE_ALL; ++rules) {
        Level level = rules % 3 == 0 ? LEVEL_HARD : LEVEL_NORMAL;

        game_set_up(&record, level, rules, rules);
        cr_assert(game_play_on(&record, level, rules, MAX_PLIES));
        game_set_up(&record, LEVEL_EASY, rules, rules);
        cr_assert(game_play_on(&record, LEVEL_EASY, rules, MAX_PLIES));
    }
}

static void play_from_start(Record *game, const char *name)
{
    for (Level level = LEVEL_RANDOM; level <= LEVEL_HARD; ++level) {
        record_rewind(game, 0);
        cr_assert(game_play_on(game, level, 1, 3), "%s", name);
    }
}

Test(brain, plays_on_from_positions)
{
    sample_each_vector(play_from_start);
}

Test(brain, formations_are_valid_and_varied)
{
    enum { SEEDS = 96 };

    for (Level level = LEVEL_RANDOM; level <= LEVEL_HARD; ++level) {
        PieceType formations[SEEDS][ARMY_SIZE];
        unsigned placed[ARMY_SIZE][TYPE_COUNT] = {{0}};
        Error error;

        for (unsigned seed = 0; seed < SEEDS; ++seed) {
            Rules rules = seed & RULE_ALL;

            brain_formation(level, seat_seed(seed, RED), rules, formations[seed]);
            cr_assert(formation_check(formations[seed], rules, &error), "%s", error.text);
            for (unsigned other = 0; other < seed; ++other) {
                cr_assert(memcmp(formations[seed], formations[other], ARMY_SIZE) != 0);
            }
            for (unsigned index = 0; index < ARMY_SIZE; ++index) {
                cr_assert_lt(++placed[index][formations[seed][index]], SEEDS * 3 / 4);
            }
        }
    }
}

static Analysis analysis;
static atomic_bool finished;

static void *think(void *limits)
{
    brain_analyse(LEVEL_HARD, 1, movers_history(&record), NULL, limits, &analysis);
    finished = true;
    return NULL;
}

/* By the processor's clock, which a busy machine does not hurry. */
static void let_it_work(void)
{
    for (clock_t began = clock(); !finished && clock() - began < CLOCKS_PER_SEC / 4;) {
        nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    }
}

/* Either limit would outlast the time-out by weeks. */
Test(brain, stops_when_told_in_the_midst_of_a_search, .timeout = 120)
{
    atomic_bool stop = true;
    Limits limits[] = {{.nodes = UINT64_MAX, .threads = 3, .stop = &stop},
                       {.milliseconds = UINT32_MAX, .stop = &stop}};
    uint64_t least;

    game_set_up(&record, LEVEL_HARD, 1, 0);
    think(&limits[0]);
    least = analysis.nodes;
    for (unsigned i = 0; i < 2; ++i) {
        pthread_t thinker;

        finished = stop = false;
        cr_assert_eq(pthread_create(&thinker, NULL, think, &limits[i]), 0);
        let_it_work();
        cr_assert_not(finished);
        stop = true;
        cr_assert_eq(pthread_join(thinker, NULL), 0);
        cr_assert_gt(analysis.nodes, 2 * least, "it was stopped before it had begun");
        cr_assert(
            is_legal(&record.now.truth, analysis.moves[0].move.from, analysis.moves[0].move.to));
    }
}
