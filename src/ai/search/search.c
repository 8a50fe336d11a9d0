/* Sequential halving: each round gives every remaining move the same armies and the same luck, and
 * then drops the worse half. A trial's randomness depends only on its number, and the sums are
 * integers, so the result does not depend on which thread ran what. */
#include "ai/search/search.h"

#include "ai/search/belief.h"
#include "ai/search/crew.h"
#include "ai/search/rollout.h"

#include <math.h>
#include <stdlib.h>

/* What a unit of the policy's score is worth beside the rollouts' mean: always, and over and above
 * that while the trials are few. */
#define POLICY_TRUST 0.004F
#define POLICY_TRIALS 1.0F
/* A move is out of the running if it trails by this much over the root of the number of trials. */
#define CLEAR_GAP 1.5F

enum { SUM_ONE = 1 << 20 };

typedef struct {
    Choice choice;
    int64_t sum;
    float merit;
} Candidate;

typedef struct {
    const Inquiry *inquiry;
    Belief belief;
    uint64_t deadline;
    uint64_t trials;
    atomic_uint_least64_t nodes;
    unsigned count;
    Candidate candidates[MAX_MOVES];
    atomic_int_least64_t round_sums[MAX_MOVES];
} Search;

static void begin(Search *search, const Inquiry *inquiry, const History *history)
{
    Rng rng = rng_stream(inquiry->seed, UINT64_MAX);

    *search = (Search){.inquiry = inquiry,
                       .deadline = crew_clock() + inquiry->limits.milliseconds * 1000000ULL};
    belief_read(&search->belief, inquiry->model, history, &rng);
}

/* Returns the luck for the trial's rollouts. */
static Rng imagine(const Search *search, uint64_t trial, World *world)
{
    Rng rng = rng_stream(search->inquiry->seed, trial);
    Army army;

    belief_draw(&search->belief, &rng, &army);
    recall_imagine(&search->belief.recall, &army, world);
    return rng;
}

static void try_moves(void *context, uint64_t trial)
{
    Search *search = context;
    World present;
    Rng luck = imagine(search, trial, &present);
    uint64_t nodes = 0;

    for (unsigned i = 0; i < search->count; ++i) {
        Rollout rollout =
            rollout_after(&present, search->candidates[i].choice, search->inquiry->depth, luck);

        search->round_sums[i] += lrintf((rollout.value - rollout.tolls) * SUM_ONE);
        nodes += rollout.nodes;
    }
    search->nodes += nodes;
}

static void try_position(void *context, uint64_t trial)
{
    Search *search = context;
    World world;
    Rng luck = imagine(search, trial, &world);
    Rollout rollout =
        rollout_play(&world, search->belief.recall.now.viewer, search->inquiry->depth, luck);

    search->round_sums[0] += lrintf(rollout.value * SUM_ONE);
}

/* Spends one of `shares` equal shares of the limits that is left. */
static void run_trials(Search *search, void (*run)(void *, uint64_t), unsigned shares)
{
    const Limits *limits = &search->inquiry->limits;
    Jobs jobs = {run, search, search->trials, UINT64_MAX, UINT64_MAX, limits->stop};

    if (limits->nodes) {
        uint64_t left = limits->nodes > search->nodes ? limits->nodes - search->nodes : 0;
        uint64_t trials = left / shares / search->count / search->inquiry->depth;

        jobs.end = jobs.first + (trials ? trials : 1);
    } else {
        uint64_t now = crew_clock();

        jobs.deadline = now + (search->deadline > now ? search->deadline - now : 0) / shares;
    }
    search->trials = crew_run(&jobs, limits->threads);
}

static int by_merit(const void *first, const void *second)
{
    const Candidate *a = first;
    const Candidate *b = second;

    if (a->merit != b->merit) {
        return a->merit > b->merit ? -1 : 1;
    }
    return (a->choice.from - b->choice.from) * BOARD_CELLS + a->choice.to - b->choice.to;
}

static void rank(Search *search)
{
    float trials = fmaxf((float)search->trials, 1);

    for (unsigned i = 0; i < search->count; ++i) {
        Candidate *candidate = &search->candidates[i];
        float score = (float)candidate->choice.score / WEIGHT_ONE;

        candidate->sum += atomic_exchange(&search->round_sums[i], 0);
        candidate->merit = (float)candidate->sum / SUM_ONE / trials +
                           score * (POLICY_TRUST + POLICY_TRIALS / trials);
    }
    qsort(search->candidates, search->count, sizeof(Candidate), by_merit);
}

static void drop_the_worse(Search *search)
{
    float bar = search->candidates[0].merit - CLEAR_GAP / sqrtf((float)search->trials);

    search->count = (search->count + 1) / 2;
    while (search->candidates[search->count - 1].merit < bar) {
        --search->count;
    }
}

static unsigned rounds_for(unsigned count)
{
    unsigned rounds = 0;

    for (; count > 1; count = (count + 1) / 2) {
        ++rounds;
    }
    return rounds;
}

/* Our moves and their scores are the same whatever the enemy's army is. */
static void list_moves(Search *search)
{
    Choice choices[MAX_MOVES];
    World world;

    imagine(search, 0, &world);
    search->count = policy_choices(&world, choices);
    for (unsigned i = 0; i < search->count; ++i) {
        search->candidates[i].choice = choices[i];
    }
    rank(search);
    if (search->candidates[0].choice.score == SCORE_WINS) {
        search->count = 1;
    }
}

Finding search_move(const Inquiry *inquiry, const History *history)
{
    Search search;
    Choice best;

    begin(&search, inquiry, history);
    list_moves(&search);
    while (search.count > 1) {
        run_trials(&search, try_moves, rounds_for(search.count));
        rank(&search);
        drop_the_worse(&search);
    }
    best = search.candidates[0].choice;
    return (Finding){{best.from, best.to, NO_BATTLE}, search.nodes};
}

float search_prospects(const Inquiry *inquiry, const History *history)
{
    Search search;

    begin(&search, inquiry, history);
    search.count = 1;
    run_trials(&search, try_position, 1);
    return (float)search.round_sums[0] / SUM_ONE / (float)search.trials;
}
