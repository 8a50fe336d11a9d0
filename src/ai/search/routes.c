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

/* Improves on a rank's worth so far by way of the rank beside it, and then of its own squares. */
static inline void sweep(ByType *worth, const void *so_far, const ByType *beside, bool over_river,
                         const Lanes *costs)
{
    ByType rank[FILE_COUNT];

#pragma GCC unroll 6
    for (unsigned file = 0; file < FILE_COUNT; ++file) {
        *(Lanes *)&rank[file] = ((const Lanes *)so_far)[file];
        if (beside && (!over_river || file == 1 || file == FILE_COUNT - 2)) {
            offer(&rank[file], &beside[file], &costs[file]);
        }
    }
#pragma GCC unroll 6
    for (unsigned file = 1; file < FILE_COUNT; ++file) {
        offer(&rank[file], &rank[file - 1], &costs[file]);
    }
#pragma GCC unroll 6
    for (unsigned file = FILE_COUNT - 1; file > 0; --file) {
        offer(&rank[file - 1], &rank[file], &costs[file - 1]);
    }
#pragma GCC unroll 6
    for (unsigned file = 0; file < FILE_COUNT; ++file) {
        *(Lanes *)&worth[file] = *(const Lanes *)&rank[file];
    }
}

HOT void routes_plan(const World *restrict world, Routes *restrict routes)
{
    const Perspective *view = &world->of[world->board.turn];
    ptrdiff_t forward = world->board.turn == RED ? RANK_STEP : -RANK_STEP;
    ptrdiff_t rank = world->board.turn == RED ? SQUARE(0, RANK_COUNT - 1) : 0;
    ByType *worth = routes->worth;

    sweep(worth + rank, view->prizes + rank, NULL, false, view->costs + rank);
    for (unsigned step = 1; step < RANK_COUNT; ++step) {
        rank -= forward;
        sweep(worth + rank, view->prizes + rank, worth + rank + forward, step == RANK_COUNT / 2,
              view->costs + rank);
    }
    for (unsigned step = 1; step < RANK_COUNT; ++step) {
        rank += forward;
        sweep(worth + rank, worth + rank, worth + rank - forward, step == RANK_COUNT / 2,
              view->costs + rank);
    }
}
