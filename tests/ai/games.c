#include "tests/ai/games.h"

#include "ai/rng.h"
#include "core/setup.h"

uint64_t seat_seed(uint64_t seed, Side side)
{
    return rng_stream(seed, side).state;
}

void game_set_up(Record *record, Level level, uint64_t seed, Rules rules)
{
    record_init(record, rules);
    for (Side side = 0; side < SIDE_COUNT; ++side) {
        PieceType formation[ARMY_SIZE];

        brain_formation(level, seat_seed(seed, side), rules, formation);
        record_deploy(record, side, formation, true);
    }
}

const History *movers_history(const Record *record)
{
    static History history;

    record_history(record, record->plies, record->now.truth.turn, &history);
    return &history;
}

bool game_play_on(Record *record, Level level, uint64_t seed, unsigned plies)
{
    const Limits limits = {.nodes = 200, .threads = 1};
    const Position *now = &record->now.truth;

    for (; plies > 0 && now->phase == PHASE_PLAY; --plies) {
        Move move = brain_move(level, seat_seed(seed, now->turn), movers_history(record), &limits);

        if (!record_play(record, move.from, move.to)) {
            return false;
        }
    }
    return true;
}
