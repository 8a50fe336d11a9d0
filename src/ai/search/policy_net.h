/* A small network that adds to each move's score what a plain sum cannot say: that a step matters
 * because of who is near, who could reach a headquarters first, and what is left on the board. */
#ifndef JMC_AI_SEARCH_POLICY_NET_H
#define JMC_AI_SEARCH_POLICY_NET_H

#include "ai/search/layer.h"
#include "ai/search/world.h"

enum { MAX_SCENE_FEATURES = FACT_COUNT + TYPE_COUNT + 1, MOVE_FEATURES = 20 };

/* What all the moves of the side to move have in common, besides where the pieces stand. */
typedef struct {
    Lanes sums[NET_ROWS];
    uint16_t features[MAX_SCENE_FEATURES];
    unsigned count;
    Square intruder; /* the enemy nearest our headquarters that may be an officer */
    uint8_t alarm;   /* how far the intruder has to go */
    uint8_t cover;   /* how near its own headquarters the enemy has a second piece */
} Scene;

/* One move, as the network is told of it. */
typedef struct {
    uint16_t features[MOVE_FEATURES];
    uint8_t flank;
    PieceType type;
} NetMove;

/* The network's workings, which the tuner needs. */
typedef struct {
    Lanes sums[NET_ROWS];
    Lanes hidden[NET_ROWS];
} NetPass;

static inline void scene_add(Scene *scene, const NetWeights *net, unsigned feature)
{
    scene->features[scene->count++] = (uint16_t)feature;
    layer_add(scene->sums, net->inputs[feature], NET_ROWS);
}

static inline void find_intruder(const World *world, Scene *scene)
{
    Side side = world->board.turn;
    Cells enemies = world->board.all[OPPONENT(side)] & ~SECOND_HQ_CELLS;
    Cells suspects = enemies & world->suspects;
    unsigned walk = nearest(HQ_OF(side), suspects, MAX_DISTANCE - 2);
    unsigned strongest = UINT16_MAX; /* its kind, then its square */

    for (Cells left = suspects ? suspects & geometry.within[HQ_OF(side)][walk] : enemies; left;) {
        Square square = cells_pop(&left);

        strongest = at_most(strongest, world->of[side].kinds[square] * 256U + square);
    }
    scene->intruder = strongest % BOARD_CELLS;
    scene->alarm = (uint8_t)at_most(walk - 1, ALARM_STEPS - 1);
}

static inline void net_survey(const World *world, const uint8_t *facts, Scene *scene)
{
    const Bitboard *board = &world->board;
    const NetWeights *net = world->of[board->turn].policy.net;
    Side enemy = OPPONENT(board->turn);
    Square goal = HQ_OF(enemy);

    scene->count = 0;
#pragma GCC unroll 8
    for (unsigned row = 0; row < NET_ROWS; ++row) {
        scene->sums[row] = (Lanes){0};
    }
#pragma GCC unroll 8
    for (unsigned i = 0; i < FACT_COUNT; ++i) {
        scene_add(scene, net, FEATURE_FACT + (unsigned)facts[i]);
    }
    scene_add(scene, net,
              FEATURE_VANGUARD +
                  nearest(goal, board->by_gait[board->turn][GAIT_OFFICER], MAX_DISTANCE));
    for (Cells left = world->memory.fallen[enemy]; left;) {
        scene_add(scene, net, FEATURE_FALLEN + (unsigned)cells_pop(&left));
    }
    scene->cover = (uint8_t)(nearest(goal, board->all[enemy] & ~CELL(goal), NEAR_STEPS) - 1);
    find_intruder(world, scene);
}

static inline unsigned nearness(Square mark, Square from, Square to)
{
    return at_most(geometry.distance[mark][from], NEAR_STEPS - 1) * NEAR_STEPS +
           at_most(geometry.distance[mark][to], NEAR_STEPS - 1);
}

/* NO_GUISE for anything but an enemy. */
static inline unsigned kind_guise(unsigned kind)
{
    return at_most(kind - KIND_ENEMY, NO_GUISE);
}

/* Lists what is beside a square, and returns the guise of the enemy there that looks strongest. */
static inline unsigned describe_around(const World *world, Square square, unsigned first,
                                       uint16_t *features)
{
    const uint8_t *kinds = world->of[world->board.turn].kinds;
    unsigned menace = NO_GUISE;

#pragma GCC unroll 4
    for (unsigned way = 0; way < DIRECTION_COUNT; ++way) {
        unsigned kind = kinds[geometry.around[world->board.turn][square][way]];

        features[way] = (uint16_t)(first + 2 * way * KIND_SLOTS + kind);
        menace = at_most(menace, kind - KIND_ENEMY);
    }
    return menace;
}

/* `character` is the move's traits and manner together. */
static inline void net_describe(const World *world, const Scene *scene, Square from, Square to,
                                unsigned character, NetMove *restrict move)
{
    Side side = world->board.turn;
    const uint8_t *kinds = world->of[side].kinds;
    Square goal = HQ_OF(OPPONENT(side));
    unsigned type = kinds[from];
    unsigned by_type = type * GUISE_SLOTS;
    unsigned by_alarm = (unsigned)scene->alarm * NEAR_STEPS * NEAR_STEPS;
    unsigned race = (gait_of[type] == GAIT_OFFICER) * (unsigned)NEAR_STEPS + scene->cover;
    uint16_t *around = &move->features[MOVE_FEATURES - 2 * DIRECTION_COUNT];
    const unsigned features[MOVE_FEATURES - 2 * DIRECTION_COUNT] = {
        FEATURE_MENACE_TO + by_type + describe_around(world, to, FEATURE_AROUND, around),
        FEATURE_MENACE_FROM + by_type +
            describe_around(world, from, FEATURE_AROUND + KIND_SLOTS, around + DIRECTION_COUNT),
        FEATURE_TRAITS + character,
        FEATURE_TO + type * SPOT_COUNT + geometry.spot[side][to],
        FEATURE_FROM + geometry.spot[side][from],
        FEATURE_TARGET + by_type + kind_guise(kinds[to]),
        FEATURE_INTRUDER + by_type + kind_guise(kinds[scene->intruder]),
        FEATURE_GARRISON + by_type + kind_guise(kinds[goal]),
        FEATURE_CHASE + by_alarm + nearness(scene->intruder, from, to),
        FEATURE_HOME + by_alarm + nearness(HQ_OF(side), from, to),
        FEATURE_GOAL + race * (MAX_DISTANCE + 1) + geometry.distance[goal][to],
        FEATURE_REPLY + nearness(world->memory.last[OPPONENT(side)].to, from, to),
    };

#pragma GCC unroll 12
    for (unsigned i = 0; i < sizeof features / sizeof *features; ++i) {
        move->features[i] = (uint16_t)features[i];
    }
    move->flank = (uint8_t)flank_of(IS_HQ(to) ? from : to);
    move->type = (PieceType)type;
}

/* In units of WEIGHT_ONE. */
static inline int net_score(const World *world, const Scene *scene, const NetMove *move,
                            NetPass *pass)
{
    const Perspective *view = &world->of[world->board.turn];
    const NetWeights *net = view->policy.net;
    Lanes sums[NET_ROWS];

#pragma GCC unroll 8
    for (unsigned row = 0; row < NET_ROWS; ++row) {
        sums[row] = scene->sums[row] + view->sums[move->flank][row];
    }
    layer_feed(sums, net->inputs[0], NET_ROWS, move->features, MOVE_FEATURES);
#pragma GCC unroll 8
    for (unsigned row = 0; row < NET_ROWS; ++row) {
        pass->sums[row] = sums[row];
    }
    layer_rectify(pass->hidden, sums, NET_ROWS);
    return layer_dot(pass->hidden, net->output[move->type], NET_ROWS) / WEIGHT_ONE;
}

#endif
