#include "ai/search/belief.h"

#include "ai/notebook/evidence.h"
#include "ai/search/conduct.h"
#include "ai/search/curves.h"
#include "ai/search/hot.h"
#include "ai/search/likelihood.h"

#include <math.h>
#include <string.h>

/* An enemy may be like none that the network has met, so its odds are softened, and no type that
 * is possible falls more than so far behind the likeliest. One that plays well may also have
 * studied what we expect, and is trusted less. */
#define TRUST_IN_SIMPLE 0.9F
#define TRUST_IN_CLEVER 0.45F
#define NAIVE_TRUST 0.15F
#define TYPE_LIMIT 6.0F
/* The policy explains the moves of one that plays well, and says nothing of a script's. What it
 * says depends a little on the army that is guessed, so it is asked more than once. */
#define TRUST_IN_CONDUCT 0.75F
enum { CONDUCT_GUESSES = 2 };
/* However poorly the enemy has played, it may begin to play as well as we do. */
#define RESPECT 0.15F
/* The league is full of weak players, and a real enemy is less likely to be one: natural-log odds.
 */
static const float priors[ARCHETYPE_COUNT] = {
    [ARCHETYPE_STYLED] = -0.7F, [ARCHETYPE_TURTLE] = -0.7F, [ARCHETYPE_RUSH] = -0.7F,
    [ARCHETYPE_EASY] = -1,      [ARCHETYPE_BBC] = -1,       [ARCHETYPE_RANDOM] = -1};

/* A piece that has won a battle can swap with few others, and it is the one that matters most.
 * After a short walk every draw would share the pool's error, which no number of trials evens out.
 */
enum { BURN_IN_SWAPS = 1500, POOL_SWAPS = 300, DRAW_SWAPS = 16 * ARMY_SIZE };

static PieceType any_of(TypeSet types, Rng *rng)
{
    for (unsigned skip = rng_below(rng, cells_count(types)); skip > 0; --skip) {
        types &= (TypeSet)(types - 1);
    }
    return cells_first(types);
}

/* Settles one piece at a time on a type that leaves the rest a way to fit. If a referee has lied
 * and nothing fits, it still gives a whole army. */
static void find_army(const Belief *belief, Rng *rng, Army *army)
{
    const Notebook *notebook = &belief->notebook;
    uint8_t used[TYPE_COUNT] = {0};
    TypeSet spare = ANY_TYPE;
    Candidates open = {{0}};

    for (unsigned piece = 0; piece < notebook->count; ++piece) {
        open.of[piece] = notebook->pieces[piece].can_be;
    }
    for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
        TypeSet fitting = open.of[piece] & spare;
        PieceType type = any_of(fitting ? fitting : spare, rng);

        army->types[piece] = type;
        if (++used[type] == army_count[type]) {
            spare &= (TypeSet)~TYPE_SET(type);
        }
        open.of[piece] = TYPE_SET(type);
        armies_narrow(&open, &belief->terms);
    }
}

static inline bool meets_need(const Candidates *need, const Army *army, unsigned pieces)
{
    for (unsigned piece = 0; piece < pieces; ++piece) {
        if (need->of[piece] & TYPE_SET(army->types[piece])) {
            return true;
        }
    }
    return false;
}

/* The facts that tie pieces together: whom the flag fought as, and that the game went on. */
static inline bool meets_terms(const Belief *belief, const Army *army)
{
    const Terms *terms = &belief->terms;
    const PieceType *flag = memchr(army->types, FLAG, terms->pieces);

    for (unsigned piece = 0; flag && piece < terms->pieces; ++piece) {
        if (!(terms->flags[flag - army->types].if_flag[piece] & TYPE_SET(army->types[piece]))) {
            return false;
        }
    }
    for (unsigned need = 0; need < terms->need_count; ++need) {
        if (!meets_need(&terms->needs[need], army, terms->pieces)) {
            return false;
        }
    }
    return true;
}

static inline void swap_types(Army *army, unsigned first, unsigned second)
{
    PieceType held = army->types[first];

    army->types[first] = army->types[second];
    army->types[second] = held;
}

static inline unsigned piece_from(uint64_t bits)
{
    return (unsigned)((bits & 0xFFF) * ARMY_SIZE >> 12);
}

/* Passes the types of three pieces round, or swaps two. Swaps alone can be stuck: the way between
 * two armies that fit may lead only through ones that do not. */
static inline void propose(const Belief *belief, Rng *rng, Army *army)
{
    uint64_t bits = rng_next(rng);
    unsigned first = piece_from(bits);
    unsigned second = piece_from(bits >> 12);
    unsigned third = bits >> 36 & 3 ? second : piece_from(bits >> 24);
    const float(*odds)[TYPE_COUNT] = belief->odds;
    const PieceType *types = army->types;
    float before = odds[first][types[first]] * odds[second][types[second]];
    float after = odds[first][types[second]] * odds[third][types[first]];

    if (first == second || first == third) {
        return;
    }
    if (third != second) {
        before *= odds[third][types[third]];
        after *= odds[second][types[third]];
    }
    if ((float)(bits >> 40) * 0x1p-24F * before < after) {
        swap_types(army, first, second);
        swap_types(army, second, third);
    }
}

/* A Metropolis walk. The terms seldom matter, so they are checked only after each few steps. */
static HOT void stir(const Belief *belief, Rng *rng, unsigned swaps, Army *army)
{
    enum { STRIDE = 12 };

    for (unsigned done = 0; done < swaps; done += STRIDE) {
        Army stirred = *army;

        for (unsigned step = 0; step < STRIDE; ++step) {
            propose(belief, rng, &stirred);
        }
        if (meets_terms(belief, &stirred)) {
            *army = stirred;
        }
    }
}

static void set_odds(Belief *belief, float (*log_odds)[TYPE_COUNT])
{
    const Notebook *notebook = &belief->notebook;

    for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
        TypeSet can_be = piece < notebook->count ? notebook->pieces[piece].can_be : ANY_TYPE;
        float best = -INFINITY;

        for (Cells left = can_be; left;) {
            best = fmaxf(best, log_odds[piece][cells_pop(&left)]);
        }
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            float lag = fminf(best - log_odds[piece][type], TYPE_LIMIT);

            belief->odds[piece][type] = can_be & TYPE_SET(type) ? curve_exp(-lag) : 0;
        }
    }
}

/* Returns the chance that the enemy plays well. */
static float weigh_archetypes(Belief *belief, float *likelihood, bool naive)
{
    /* A game from a position has had no opening, by which an archetype is chiefly known. */
    float respect = naive || belief->notebook.count < ARMY_SIZE ? 1 : RESPECT;
    float clever = 0;

    for (Archetype archetype = 0; archetype < ARCHETYPE_COUNT; ++archetype) {
        likelihood[archetype] += priors[archetype];
    }
    curve_softmax(likelihood, ARCHETYPE_COUNT);
    for (Archetype archetype = 0; archetype < ARCHETYPE_COUNT; ++archetype) {
        belief->archetypes[archetype] = (1 - respect) * likelihood[archetype];
        clever += archetype < ARCHETYPE_RUSH ? likelihood[archetype] : 0;
    }
    belief->archetypes[ARCHETYPE_OWN] += respect;
    return clever;
}

static void add_evidence(float (*sums)[TYPE_COUNT], float (*log_odds)[TYPE_COUNT], float trust)
{
    for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            sums[piece][type] += trust * log_odds[piece][type];
        }
    }
}

/* Sets the odds, and stirs the army until it is a fair draw from them. */
static void weigh(Belief *belief, const History *history, bool naive, Rng *rng, Army *army)
{
    float log_odds[ARMY_SIZE][TYPE_COUNT] = {{0}};
    float conduct[ARMY_SIZE][TYPE_COUNT] = {{0}};
    Likelihood likelihood;
    float clever;

    likelihood_of(&belief->model->likelihood, &belief->recall.signs, &likelihood);
    clever = weigh_archetypes(belief, likelihood.archetypes, naive);
    add_evidence(log_odds, likelihood.types,
                 naive ? NAIVE_TRUST : clever * TRUST_IN_CLEVER + (1 - clever) * TRUST_IN_SIMPLE);
    set_odds(belief, log_odds);
    for (unsigned guess = 0; !naive && guess < CONDUCT_GUESSES; ++guess) {
        stir(belief, rng, BURN_IN_SWAPS, army);
        conduct_weigh(conduct, belief->model, history, army);
    }
    add_evidence(log_odds, conduct, clever * TRUST_IN_CONDUCT / CONDUCT_GUESSES);
    set_odds(belief, log_odds);
    stir(belief, rng, BURN_IN_SWAPS, army);
}

static void set_present(Belief *belief, const Army *army)
{
    Lineup lineup = lineup_of(belief->model, belief->recall.now.viewer, ARCHETYPE_OWN);
    Position position;
    Memory memory;

    recall_imagine(&belief->recall, army, &position, &memory);
    world_set(&belief->present, &lineup, &position, &memory);
}

void belief_read(Belief *belief, const Model *model, const History *history, bool naive, Rng *rng)
{
    Army army;

    /* The first is for the terms, which the notebook does not keep. */
    evidence_gather(&belief->notebook, &belief->terms, history);
    notebook_read(&belief->notebook, history);
    belief->terms.flags = belief->notebook.pieces;
    find_army(belief, rng, &army);
    recall_read(&belief->recall, history, &army);
    belief->model = model;
    set_present(belief, &army);
    weigh(belief, history, naive, rng, &army);
    for (unsigned i = 0; i < BELIEF_POOL; ++i) {
        stir(belief, rng, POOL_SWAPS, &army);
        belief->pool[i] = army;
    }
}

void belief_draw(const Belief *belief, Rng *rng, Army *army)
{
    *army = belief->pool[rng_below(rng, BELIEF_POOL)];
    stir(belief, rng, DRAW_SWAPS, army);
}

void belief_imagine(const Belief *belief, Rng *rng, World *world)
{
    Archetype archetype = 0;
    float left = rng_unit(rng);
    Position position;
    Memory memory;
    Army army;

    while (archetype + 1 < ARCHETYPE_COUNT && left >= belief->archetypes[archetype]) {
        left -= belief->archetypes[archetype++];
    }
    belief_draw(belief, rng, &army);
    recall_imagine(&belief->recall, &army, &position, &memory);
    *world = belief->present;
    world_vary(world, OPPONENT(belief->recall.now.viewer), policy_of(belief->model, archetype),
               &position, &memory);
}
