/* For the side to move, what it is worth to step onto each square: the best prize that can be
 * reached from there, less the cost of the way. All sixteen types are worked out at once. */
#ifndef JMC_AI_SEARCH_ROUTES_H
#define JMC_AI_SEARCH_ROUTES_H

#include "ai/search/world.h"

typedef struct {
    _Alignas(Lanes) int16_t of[LANE_COUNT];
} ByType;

typedef struct {
    ByType worth[BOARD_CELLS];
} Routes;

void routes_plan(const World *world, Routes *routes);

/* The worth of a type's best step from a square. */
static inline int routes_onward(const Routes *routes, Square square, PieceType type)
{
    int best = routes->worth[geometry.neighbours[square][0]].of[type];

#pragma GCC unroll 4
    for (unsigned way = 1; way < DIRECTION_COUNT; ++way) {
        int worth = routes->worth[geometry.neighbours[square][way]].of[type];

        best = worth > best ? worth : best;
    }
    return best;
}

#endif
