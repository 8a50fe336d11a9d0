#include "tools/tune/gradient.h"

#include "ai/search/curves.h"
#include "ai/search/formation.h"
#include "ai/search/hot.h"

#include <math.h>
#include <string.h>

/* A pull on each of the policy network's sums toward 0. Without it, most of its units fall silent
 * for good, and the rest can grow until they wrap. */
#define CENTRING 0.00005F
/* How fast the plain sum takes over whatever it can of the network's work, which makes for a better
 * shortlist. */
#define HAND_OVER 0.0015F
/* A pull on each likelihood toward 0. Only differences matter, so they would drift without it. */
#define ANCHOR 0.002F

/* Toward a type liking a square more. */
static void push_field(Gradient *gradient, const World *world, Square square, PieceType type,
                       float push)
{
    Side side = world->board.turn;
    const PolicyWeights *weights = world->of[side].policy.weights;

    gradient_at(gradient, &weights->place[geometry.spot[side][square]])[type] += push;
    for (Cells left = cells_squares(world->board.all[RED] | world->board.all[BLUE]); left;) {
        Square piece = cells_pop(&left);
        unsigned relation = geometry.relation[side][piece][square] / RELATION_SCALE;
        unsigned kind = world->of[side].kinds[piece];
        const Lanes *by_spot = weights->by_spot[kind_holder(kind)][geometry.spot[side][piece]];

        gradient_at(gradient, &weights->by_kind[kind][relation])[type] += push;
        gradient_at(gradient, &by_spot[relation])[type] += push;
    }
}

static Square best_neighbour(const Routes *routes, Square square, PieceType type)
{
    Square best = geometry.neighbours[square][0];

    for (unsigned i = 1; i < DIRECTION_COUNT; ++i) {
        Square next = geometry.neighbours[square][i];

        best = routes->worth[next].of[type] > routes->worth[best].of[type] ? next : best;
    }
    return best;
}

/* Toward a square being worth more: follows the way from it to its prize. */
static void push_route(Gradient *gradient, const World *world, const Routes *routes, Square square,
                       PieceType type, float push)
{
    Side side = world->board.turn;
    const RouteWeights *weights = &world->of[side].policy.weights->routes;

    for (unsigned step = 0; step < 2 * MAX_DISTANCE; ++step) {
        unsigned kind = world->of[side].kinds[square];
        const Lanes *by_kind = &weights->by_kind[kind];
        const Lanes *by_spot = &weights->by_spot[kind_holder(kind)][geometry.spot[side][square]];

        if (kind >= KIND_ENEMY &&
            routes->worth[square].of[type] == (int16_t)((*by_kind)[type] + (*by_spot)[type])) {
            gradient_at(gradient, by_kind)[type] += push;
            gradient_at(gradient, by_spot)[type] += push;
            return;
        }
        gradient_at(gradient, &weights->cost[kind])[type] -= push;
        square = best_neighbour(routes, square, type);
    }
}

/* Shares a layer's error among the rows of weights that fed it. */
static inline void push_inputs(float *restrict slopes, const uint16_t *active, unsigned count,
                               const float *restrict back, unsigned units)
{
    for (unsigned i = 0; i < count; ++i) {
        float *restrict row = slopes + (size_t)active[i] * units;

        for (unsigned unit = 0; unit < units; ++unit) {
            row[unit] += back[unit];
        }
    }
}

/* Pushes a layer's output weights, and adds to each hidden unit's error. */
static inline void push_output(Gradient *gradient, const Lanes *output, const Lanes *hidden,
                               float push, float *restrict back, unsigned units)
{
    float *restrict slopes = gradient_at(gradient, output);
    const int16_t *weights = (const int16_t *)output;
    const int16_t *levels = (const int16_t *)hidden;

    for (unsigned unit = 0; unit < units; ++unit) {
        slopes[unit] += push / WEIGHT_ONE * (float)levels[unit];
        back[unit] += push / WEIGHT_ONE * (float)(weights[unit] * (levels[unit] > 0));
    }
}

static void push_plain(Gradient *gradient, const World *world, const Outlook *outlook,
                       Choice choice, float push)
{
    const PolicyWeights *weights = world->of[world->board.turn].policy.weights;
    PieceType type = world->board.types[choice.from];
    unsigned character =
        policy_character(world, outlook, policy_mover(world, outlook, choice.from), choice.to);
    Manner manner = character % MANNER_COUNT;

    push_field(gradient, world, choice.to, type, push);
    push_field(gradient, world, choice.from, type, -push);
    if (manner != MANNER_OTHER) {
        push_route(gradient, world, &outlook->routes, choice.to, type, push);
    }
    gradient_at(gradient, &weights->by_trait[character / MANNER_COUNT])[type] += push;
    for (unsigned i = 0; i < FACT_COUNT; ++i) {
        gradient_at(gradient, &weights->by_fact[outlook->facts[i]][manner])[type] += push;
    }
}

static void push_net(Gradient *gradient, const World *world, const Scene *scene,
                     const NetMove *move, const NetPass *pass, float push)
{
    const NetWeights *net = &gradient->flat->model.net;
    Side side = world->board.turn;
    float *slopes = gradient_at(gradient, net->inputs[0]);
    float back[NET_UNITS];

    for (unsigned unit = 0; unit < NET_UNITS; ++unit) {
        back[unit] = -CENTRING / WEIGHT_ONE * (float)((const int16_t *)pass->sums)[unit];
    }
    push_output(gradient, net->output[move->type], pass->hidden, push, back, NET_UNITS);
    push_inputs(slopes, move->features, MOVE_FEATURES, back, NET_UNITS);
    push_inputs(slopes, scene->features, scene->count, back, NET_UNITS);
    for (Cells left = cells_squares(world->board.all[RED] | world->board.all[BLUE]); left;) {
        Square square = cells_pop(&left);
        uint16_t feature =
            (uint16_t)piece_feature(side, square, world->of[side].kinds[square], move->flank);

        push_inputs(slopes, &feature, 1, back, NET_UNITS);
    }
}

HOT void gradient_add_moves(Gradient *gradient, const World *world, const Choice *choices,
                            const float *pushes, unsigned count)
{
    NetMove moves[MOST_PUSHED];
    NetPass passes[MOST_PUSHED];
    float parts[MOST_PUSHED]; /* the network's, of each score */
    float mean = 0;
    Outlook outlook;
    Scene scene;

    policy_outlook(world, &outlook);
    if (world->of[world->board.turn].policy.archetype != ARCHETYPE_OWN) {
        for (unsigned i = 0; i < count; ++i) {
            push_plain(gradient, world, &outlook, choices[i], pushes[i]);
        }
        return;
    }
    net_survey(world, outlook.facts, &scene);
    for (unsigned i = 0; i < count; ++i) {
        Choice choice = choices[i];
        unsigned character = policy_character(
            world, &outlook, policy_mover(world, &outlook, choice.from), choice.to);

        net_describe(world, &scene, choice.from, choice.to, character, &moves[i]);
        parts[i] = (float)net_score(world, &scene, &moves[i], &passes[i]);
        mean += parts[i] / (float)count;
    }
    for (unsigned i = 0; i < count; ++i) {
        float handed = HAND_OVER * (parts[i] - mean) / WEIGHT_ONE;

        push_plain(gradient, world, &outlook, choices[i], pushes[i] + handed);
        push_net(gradient, world, &scene, &moves[i], &passes[i], pushes[i] - handed);
    }
}

HOT void gradient_add_value(Gradient *gradient, const World *world, float target)
{
    Appraisal appraisal;
    /* With a cross-entropy loss, the slope of the tanh cancels. */
    float error = target - value_of(world, &appraisal);
    float back[VALUE_UNITS] = {0};

    push_output(gradient, world->value->output, appraisal.hidden, error, back, VALUE_UNITS);
    push_inputs(gradient_at(gradient, world->value->inputs[0]), appraisal.active, appraisal.count,
                back, VALUE_UNITS);
}

void gradient_add_formation(Gradient *gradient, const SetupWeights *weights,
                            const PieceType *formation, float advantage)
{
    for (unsigned index = 0; index < ARMY_SIZE; ++index) {
        PieceType type = formation[index];

        gradient_at(gradient, &weights->by_spot[formation_spot(index)])[type] += advantage;
        for (unsigned other = 0; other < ARMY_SIZE; ++other) {
            Tie tie = formation_tie(other, index);

            if (tie != TIE_NONE) {
                gradient_at(gradient, &weights->by_tie[tie][formation[other]])[type] += advantage;
            }
        }
    }
}

/* Turns each piece's odds into its chances in a whole army, nearly as the belief's walk would:
 * Sinkhorn's scaling, until each type is as common as an army has it. */
static inline void balance(float (*odds)[TYPE_COUNT])
{
    enum { ROUNDS = 8 };

    for (unsigned round = 0; round < ROUNDS; ++round) {
        float scales[TYPE_COUNT] = {0};

        for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
            for (unsigned type = 0; type < TYPE_COUNT; ++type) {
                scales[type] += odds[piece][type];
            }
        }
        for (unsigned type = 0; type < TYPE_COUNT; ++type) {
            scales[type] = (float)army_count[type] / scales[type];
        }
        for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
            float total = 0;

            for (unsigned type = 0; type < TYPE_COUNT; ++type) {
                total += odds[piece][type] *= scales[type];
            }
            for (unsigned type = 0; type < TYPE_COUNT; ++type) {
                odds[piece][type] /= total;
            }
        }
    }
}

/* One piece's odds of each type, or the whole enemy's of each archetype. */
typedef struct {
    const Lanes *outputs;
    const Lanes *hidden;
    const float *log_odds;
    const float *chances;
    unsigned count;
    unsigned truth;
} Reading;

/* Pushes a reading toward the truth, and adds its hidden units' error to `shared`. */
static inline void push_reading(Gradient *gradient, Reading reading, const uint16_t *active,
                                unsigned active_count, float *shared)
{
    float back[LIKELIHOOD_UNITS] = {0};

    for (size_t i = 0; i < reading.count; ++i) {
        float push =
            (float)(i == reading.truth) - reading.chances[i] - ANCHOR * reading.log_odds[i];

        if (reading.chances[i] > 0) {
            push_output(gradient, reading.outputs + i * LIKELIHOOD_ROWS, reading.hidden, push, back,
                        LIKELIHOOD_UNITS);
        }
    }
    push_inputs(gradient_at(gradient, gradient->flat->model.likelihood.inputs[0]), active,
                active_count, back, LIKELIHOOD_UNITS);
    for (unsigned unit = 0; unit < LIKELIHOOD_UNITS; ++unit) {
        shared[unit] += back[unit];
    }
}

/* Looks stand in for the notebook, which is too slow. They leave out the flag. */
static inline void guess_types(const Suspect *suspect, PieceType truth, const float *log_odds,
                               float *odds)
{
    TypeSet can_be = suspect->looks | (suspect->moves ? 0 : TYPE_SET(FLAG)) | TYPE_SET(truth);

    memcpy(odds, log_odds, TYPE_COUNT * sizeof *odds);
    curve_softmax(odds, TYPE_COUNT);
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        odds[type] = can_be & TYPE_SET(type) ? odds[type] + 1e-9F : 0;
    }
}

HOT float gradient_add_likelihood(Gradient *gradient, const Signs *signs, const PieceType *types,
                                  Archetype archetype)
{
    const LikelihoodWeights *weights = &gradient->flat->model.likelihood;
    float shared[LIKELIHOOD_UNITS] = {0};
    float chances[ARMY_SIZE][TYPE_COUNT];
    float archetypes[ARCHETYPE_COUNT];
    uint16_t active[SIGN_COUNT];
    float surprise = 0;
    Likelihood read;

    likelihood_of(weights, signs, &read);
    for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
        guess_types(&signs->pieces[piece], types[piece], read.types[piece], chances[piece]);
    }
    balance(chances);
    for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
        Reading reading = {weights->types[0], read.hidden[piece], read.types[piece],
                           chances[piece],    TYPE_COUNT,         types[piece]};

        surprise -= logf(chances[piece][types[piece]] + 1e-6F);
        push_reading(gradient, reading, active, signs_of_piece(signs, piece, active), shared);
    }
    memcpy(archetypes, read.archetypes, sizeof archetypes);
    curve_softmax(archetypes, ARCHETYPE_COUNT);
    active[0] = SIGN_NO_PIECE;
    push_reading(gradient,
                 (Reading){weights->archetypes[0], read.hidden[WHOLE_ENEMY], read.archetypes,
                           archetypes, ARCHETYPE_COUNT, archetype},
                 active, 1, shared);
    push_inputs(gradient_at(gradient, weights->inputs[0]), active, signs_of_enemy(signs, active),
                shared, LIKELIHOOD_UNITS);
    return surprise / ARMY_SIZE;
}
