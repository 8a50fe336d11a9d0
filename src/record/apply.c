#include "record/apply.h"

#include "record/formation.h"

static bool deploy(Record *record, Action action)
{
    Error error;

    if (action.kind == ACTION_READY) {
        formation_of(record->start.truth.board, action.side, action.formation);
    }
    if (record->ready[action.side] ||
        !formation_check(action.formation, record->start.truth.rules, &error)) {
        return false;
    }
    record_deploy(record, action.side, action.formation, action.kind == ACTION_READY);
    return true;
}

static bool play(Record *record, Action action)
{
    uint32_t *remaining = &record->clock.remaining_ms[action.side];
    uint32_t room = UINT32_MAX - *remaining;

    if (!record_play(record, action.move.from, action.move.to)) {
        return false;
    }
    *remaining += record->clock.increment_ms < room ? record->clock.increment_ms : room;
    return true;
}

/* An offer stands until the other side declines it or moves. */
static bool offer_draw(Record *record, Side side)
{
    record->offers_draw[side] = true;
    if (record->offers_draw[OPPONENT(side)]) {
        record_end(record, DRAW, REASON_AGREEMENT);
    }
    return true;
}

static bool take_back(Record *record, Side side)
{
    int plies = record->plies - (record->now.truth.turn == side ? 2 : 1);

    if (plies >= 0) {
        record_rewind(record, (uint16_t)plies);
        ++record->take_backs[side];
    }
    return plies >= 0;
}

bool record_apply(Record *record, Action action)
{
    const Position *now = &record->now.truth;
    Side opponent = OPPONENT(action.side);
    bool in_play = now->phase == PHASE_PLAY;

    if (now->phase == PHASE_OVER) {
        return false;
    }
    switch (action.kind) {
    case ACTION_ARRANGE:
    case ACTION_READY:
        return deploy(record, action);
    case ACTION_MOVE:
        return now->turn == action.side && play(record, action);
    case ACTION_RESIGN:
        record_end(record, opponent, REASON_RESIGNATION);
        return true;
    case ACTION_FORFEIT:
        record_end(record, opponent, REASON_FORFEIT);
        return true;
    case ACTION_TIME_OUT:
        record_end(record, opponent, REASON_TIME);
        return true;
    case ACTION_DRAW:
        return in_play && offer_draw(record, action.side);
    case ACTION_DECLINE_DRAW:
        record->offers_draw[opponent] = false;
        return in_play;
    case ACTION_TAKE_BACK:
        return in_play && take_back(record, action.side);
    case ACTION_GUESS:
        record->guess[action.side][action.origin] = action.guess;
        return true;
    }
    return false;
}
