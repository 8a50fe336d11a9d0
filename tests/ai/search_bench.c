/* How fast the board, the sampler and the search are. */
#include "ai/search/belief.h"
#include "ai/search/search.h"
#include "base/system.h"
#include "tests/ai/games.h"
#include "tests/ai/playout.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

static Record record;

/* One thread is timed by the processor's clock, so that a busy machine matters less. */
static double seconds(clockid_t clock)
{
    struct timespec now;

    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static double playout_rate(void)
{
    static Move moves[MAX_PLIES];
    double began = seconds(CLOCK_THREAD_CPUTIME_ID);
    double plies = 0;
    Rng rng = {0};

    for (unsigned seed = 0; seed < 100; ++seed) {
        Bitboard start;

        game_set_up(&record, LEVEL_RANDOM, seed, 0);
        bitboard_set(&start, &record.start.truth);
        for (unsigned game = 0; game < 500; ++game) {
            Bitboard board = start;
            Winner winner;

            plies += playout(&board, &rng, moves, &winner);
        }
    }
    return plies / (seconds(CLOCK_THREAD_CPUTIME_ID) - began);
}

static const History *middle_game(unsigned seed)
{
    game_set_up(&record, LEVEL_HARD, seed, 0);
    game_play_on(&record, LEVEL_RANDOM, seed, 10 * seed);
    return movers_history(&record);
}

static double draw_rate(void)
{
    enum { DRAWS = 200000 };
    static Belief belief;
    Rng rng = {0};
    double began;
    Army army;

    belief_read(&belief, &shipped.model, middle_game(5), false, &rng);
    began = seconds(CLOCK_THREAD_CPUTIME_ID);
    for (unsigned draw = 0; draw < DRAWS; ++draw) {
        belief_draw(&belief, &rng, &army);
    }
    return DRAWS / (seconds(CLOCK_THREAD_CPUTIME_ID) - began);
}

/* The number of nodes changes with any change in how the search behaves. */
static double search_rate(Level level, uint32_t threads, clockid_t clock, uint64_t *nodes)
{
    SearchParams params = {
        &shipped.model, 1, {.nodes = 200000, .threads = threads}, .naive = level != LEVEL_HARD};
    double began = seconds(clock);

    *nodes = 0;
    for (unsigned seed = 0; seed < 10; ++seed) {
        *nodes += search_move(&params, middle_game(seed)).nodes;
    }
    return (double)*nodes / (seconds(clock) - began);
}

int main(void)
{
    struct rusage usage;
    uint64_t nodes;

    printf("playout_moves_per_second %.0f\n", playout_rate());
    printf("sampled_armies_per_second %.0f\n", draw_rate());
    printf("normal_nodes_per_second_one_thread %.0f\n",
           search_rate(LEVEL_NORMAL, 1, CLOCK_THREAD_CPUTIME_ID, &nodes));
    printf("search_nodes_per_second_one_thread %.0f\n",
           search_rate(LEVEL_HARD, 1, CLOCK_THREAD_CPUTIME_ID, &nodes));
    printf("search_nodes_per_second_all_threads %.0f\n",
           search_rate(LEVEL_HARD, processor_count(), CLOCK_MONOTONIC, &nodes));
    printf("search_threads %u\n", processor_count());
    printf("search_nodes %llu\n", (unsigned long long)nodes);
    getrusage(RUSAGE_SELF, &usage);
    printf("search_peak_kilobytes %ld\n", usage.ru_maxrss);
    return 0;
}
