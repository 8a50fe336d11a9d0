/* A distance transform. Two sweeps of the ranks, toward home and away, find every way that turns
 * back no more than once. A rank is worked on in registers. */
#include "ai/search/routes.h"

#include "ai/search/hot.h"

#include <stddef.h>

static inline void offer(ByType *restrict worth, const ByType *restrict beyond,
                         const Lanes *restrict cost)
{
    const int16_t *restrict costs = (const int16_t *)cost;

    for (unsigned type = 0; type < LANE_COUNT; ++type) {
        int16_t by_way = (int16_t)(beyond->of[type] - costs[type]);

        worth->of[type] = (int16_t)(by_way > worth->of[type] ? by_way : worth->of[type]);
    }
}

/* Improves on a rank's worth so far by way of the rank beside it, and then of its own squares. No
 * best way turns back within a rank, so east and west need not wait for each other. */
static inline void sweep(ByType *worth, const void *so_far, const ByType *beside, bool over_river,
                         const Lanes *costs)
{
    const Lanes no_cost = {0};
    ByType west[FILE_COUNT];
    ByType east[FILE_COUNT];

#pragma GCC unroll 6
    for (unsigned file = 0; file < FILE_COUNT; ++file) {
        *(Lanes *)&west[file] = ((const Lanes *)so_far)[file];
        if (beside && (!over_river || file == 1 || file == FILE_COUNT - 2)) {
            offer(&west[file], &beside[file], &costs[file]);
        }
        *(Lanes *)&east[file] = *(const Lanes *)&west[file];
    }
#pragma GCC unroll 6
    for (unsigned file = 1, mirror = FILE_COUNT - 2; file < FILE_COUNT; ++file, --mirror) {
        offer(&west[file], &west[file - 1], &costs[file]);
        offer(&east[mirror], &east[mirror + 1], &costs[mirror]);
    }
#pragma GCC unroll 6
    for (unsigned file = 0; file < FILE_COUNT; ++file) {
        offer(&west[file], &east[file], &no_cost);
        *(Lanes *)&worth[file] = *(const Lanes *)&west[file];
    }
}

/* Sweeps every rank but the first, from one side's end of the board to the other's. */
static inline void sweep_from(Side side, ByType *worth, const Lanes *so_far, const Lanes *costs)
{
#pragma GCC unroll 8
    for (unsigned step = 1; step < RANK_COUNT; ++step) {
        size_t rank = SQUARE(0, side == RED ? step : RANK_COUNT - 1 - step);
        size_t before = side == RED ? rank - RANK_STEP : rank + RANK_STEP;

        sweep(&worth[rank], &so_far[rank], &worth[before], step == RANK_COUNT / 2, &costs[rank]);
    }
}

/* Each way has code of its own, so that every address in it is a constant. */
static HOT void sweep_board(Side side, ByType *worth, const Lanes *so_far, const Lanes *costs)
{
    if (side == RED) {
        sweep_from(RED, worth, so_far, costs);
    } else {
        sweep_from(BLUE, worth, so_far, costs);
    }
}

static HOT void sweep_first(ByType *worth, const Lanes *prizes, const Lanes *costs)
{
    sweep(worth, prizes, NULL, false, costs);
}

void routes_plan(const World *world, Routes *routes)
{
    Side side = world->board.turn;
    const Perspective *view = &world->of[side];
    size_t far = side == RED ? SQUARE(0, RANK_COUNT - 1) : 0;

    sweep_first(&routes->worth[far], &view->prizes[far], &view->costs[far]);
    sweep_board(OPPONENT(side), routes->worth, view->prizes, view->costs);
    sweep_board(side, routes->worth, (const Lanes *)routes->worth, view->costs);
}
