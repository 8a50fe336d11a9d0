/* Sequential halving: each round gives every remaining move the same armies and the same luck, and
 * then drops the worse half. A trial's randomness depends only on its number, and the sums are
 * integers, so the result does not depend on which thread ran what. */
#include "ai/search/search.h"

#include "ai/search/belief.h"
#include "ai/search/curves.h"
#include "ai/search/rollout.h"
#include "ai/search/workers.h"
#include "base/clock.h"

#include <math.h>
#include <stdlib.h>

/* What a unit of the policy's score is worth, in trials. It only breaks ties while they are few: an
 * enemy who has studied the policy gains from any more trust in it. */
#define POLICY_TRIALS 0.15F
/* A move is out of the running if it trails by this much over the root of the number of trials. */
#define CLEAR_GAP 1.5F

/* How many moves a rollout plays before it asks the network. */
enum { LEAST_DEPTH = 10, MOST_DEPTH = 36 };

enum { SUM_ONE = 1 << 20 };

typedef struct {
    Choice choice;
    int64_t sum; /* of its trials' results, less their tolls */
    int64_t tolls;
    float merit;
    float regret; /* how far its mean trailed the best, in the last round that it ran in */
} Candidate;

typedef struct {
    Belief belief;
    const SearchParams *params;
    int64_t deadline;
    uint64_t trials;
    atomic_uint_least64_t nodes;
    const Move *focus; /* may be NULL */
    unsigned legal_count;
    unsigned count; /* of the candidates that are still being tried */
    Candidate candidates[MAX_MOVES];
    atomic_int_least64_t round_sums[MAX_MOVES];
    atomic_int_least64_t round_tolls[MAX_MOVES];
} Search;

static void begin(Search *search, const SearchParams *params, const History *history)
{
    Rng rng = rng_stream(params->seed, UINT64_MAX);

    *search = (Search){.params = params,
                       .deadline = clock_ns() + params->limits.milliseconds * INT64_C(1000000)};
    belief_read(&search->belief, params->model, history, params->naive, &rng);
}

/* Returns the luck for the trial's rollouts. */
static Rng imagine(const Search *search, uint64_t trial, World *world)
{
    Rng rng = rng_stream(search->params->seed, trial);

    belief_imagine(&search->belief, &rng, world);
    return rng;
}

/* A longer rollout leaves less to the network's mistakes, but it is noisier, so it pays only once
 * the trials are many. The depth is even, so that the same side is to move at the end. */
static unsigned rollout_depth(const Search *search)
{
    float more = fminf(sqrtf((float)search->trials / 6), (MOST_DEPTH - LEAST_DEPTH) / 2.0F);

    return LEAST_DEPTH + 2 * (unsigned)more;
}

static void try_moves(void *context, uint64_t trial)
{
    Search *search = context;
    World present;
    Rng luck = imagine(search, trial, &present);
    unsigned depth = rollout_depth(search);
    uint64_t nodes = 0;

    for (unsigned i = 0; i < search->count; ++i) {
        Rollout rollout = rollout_after(&present, search->candidates[i].choice, depth, luck);

        search->round_sums[i] += lrintf((rollout.value - rollout.tolls) * SUM_ONE);
        search->round_tolls[i] += lrintf(rollout.tolls * SUM_ONE);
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
        rollout_play(&world, search->belief.recall.now.viewer, rollout_depth(search), luck);

    search->round_sums[0] += lrintf(rollout.value * SUM_ONE);
}

/* Spends one of `shares` equal shares of the limits that is left. */
static void run_trials(Search *search, void (*run)(void *, uint64_t), unsigned shares)
{
    const Limits *limits = &search->params->limits;
    Jobs jobs = {run, search, search->trials, UINT64_MAX, NO_DEADLINE, limits->stop};

    if (limits->nodes) {
        uint64_t left = limits->nodes > search->nodes ? limits->nodes - search->nodes : 0;
        uint64_t trials = left / shares / search->count / rollout_depth(search);

        jobs.end = jobs.first + (trials ? trials : 1);
    } else {
        int64_t now = clock_ns();

        jobs.deadline = now + (search->deadline > now ? search->deadline - now : 0) / shares;
    }
    search->trials = workers_run(&jobs, limits->threads);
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
        candidate->tolls += atomic_exchange(&search->round_tolls[i], 0);
        candidate->merit = ((float)candidate->sum / SUM_ONE + score * POLICY_TRIALS) / trials;
    }
    qsort(search->candidates, search->count, sizeof(Candidate), by_merit);
}

static float mean_of(const Search *search, const Candidate *candidate)
{
    return (float)candidate->sum / SUM_ONE / (float)search->trials;
}

/* Brings the focus back, if it is among the first `tried` and has just been dropped. */
static void keep_focus(Search *search, unsigned tried)
{
    for (unsigned i = search->count; search->focus && search->count > 1 && i < tried; ++i) {
        Candidate held = search->candidates[i];

        if (held.choice.from == search->focus->from && held.choice.to == search->focus->to) {
            search->candidates[i] = search->candidates[search->count];
            search->candidates[search->count] = held;
            search->count += search->count + 1 < tried;
        }
    }
}

static void drop_the_worse(Search *search)
{
    float bar = search->candidates[0].merit - CLEAR_GAP / sqrtf((float)search->trials);
    unsigned tried = search->count;

    for (unsigned i = 0; i < tried; ++i) {
        search->candidates[i].regret =
            mean_of(search, search->candidates) - mean_of(search, &search->candidates[i]);
    }
    search->count = (tried + 1) / 2;
    while (search->candidates[search->count - 1].merit < bar) {
        --search->count;
    }
    keep_focus(search, tried);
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
    search->legal_count = search->count = policy_choices(&world, choices);
    for (unsigned i = 0; i < search->count; ++i) {
        search->candidates[i].choice = choices[i];
    }
    rank(search);
}

static void run_round(Search *search)
{
    run_trials(search, try_moves, rounds_for(search->count) + (search->count == 1));
    rank(search);
    drop_the_worse(search);
}

SearchResult search_move(const SearchParams *params, const History *history)
{
    Search search;
    Choice best;

    begin(&search, params, history);
    list_moves(&search);
    while (search.count > 1 && search.candidates[0].choice.score != SCORE_WINS) {
        run_round(&search);
    }
    best = search.candidates[0].choice;
    return (SearchResult){{best.from, best.to, NO_BATTLE}, search.nodes};
}

/* Best first, with the move that the search chose kept ahead of its equals. */
static void list_chances(const Search *search, Analysis *analysis)
{
    /* Tolls only urge the search on, and are no part of its chances. */
    float tolls = (float)search->candidates[0].tolls / SUM_ONE / (float)search->trials;
    float best = fminf(mean_of(search, search->candidates) + tolls, 1);

    for (; analysis->count < search->legal_count; ++analysis->count) {
        const Candidate *candidate = &search->candidates[analysis->count];
        float chance = fmaxf((1 + best - fmaxf(candidate->regret, 0)) / 2, 0);
        unsigned place = analysis->count;

        for (; place > 0 && analysis->moves[place - 1].chance < chance; --place) {
            analysis->moves[place] = analysis->moves[place - 1];
        }
        analysis->moves[place] =
            (RankedMove){{candidate->choice.from, candidate->choice.to, NO_BATTLE}, chance};
    }
}

static void count_odds(const Search *search, Analysis *analysis)
{
    enum { DRAWS = 1024 };
    const Notebook *notebook = &search->belief.notebook;
    Rng rng = rng_stream(search->params->seed, UINT64_MAX - 1);

    for (unsigned draw = 0; draw < DRAWS; ++draw) {
        Army army;

        belief_draw(&search->belief, &rng, &army);
        for (unsigned piece = 0; piece < notebook->count; ++piece) {
            if (notebook->pieces[piece].square != NO_SQUARE) {
                analysis->odds[notebook->pieces[piece].square][army.types[piece]] += 1.0F / DRAWS;
            }
        }
    }
}

void search_analyse(const SearchParams *params, const History *history, const Move *focus,
                    Analysis *analysis)
{
    Search search;

    *analysis = (Analysis){0};
    begin(&search, params, history);
    count_odds(&search, analysis);
    if (history->now.seen.turn != history->now.viewer) {
        return;
    }
    search.focus = focus;
    list_moves(&search);
    if (search.count == 0) {
        return;
    }
    do {
        run_round(&search);
    } while (search.count > 1);
    list_chances(&search, analysis);
    analysis->nodes = search.nodes;
}

float search_prospects(const SearchParams *params, const History *history)
{
    Search search;

    begin(&search, params, history);
    search.count = 1;
    run_trials(&search, try_position, 1);
    return (float)search.round_sums[0] / SUM_ONE / (float)search.trials;
}
