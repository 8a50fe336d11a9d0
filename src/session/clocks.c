/* The players' clocks. The record has each side's time as it was at `since_ms`. */
#include "base/clock.h"
#include "session/state.h"

enum { SECOND_MS = 1000, MOVES_TO_BUDGET_FOR = 30 };

static bool is_timed_here(const Record *record, Side side)
{
    return record->player[side] != PLAYER_REMOTE;
}

/* A computer's clock stops when it has its answer, however long a screen then holds that back. */
static int64_t time_to_charge_until(const Session *session)
{
    const Thinker *thinker = &session->thinker;

    return thinker->task == TASK_MOVE && thinker_is_done(thinker) ? thinker->answered_ms
                                                                  : clock_ms();
}

void clocks_charge(Session *session)
{
    Clocks *clocks = &session->clocks;

    if (!clocks->running) {
        return;
    }
    uint32_t *remaining = &session->record.clock.remaining_ms[clocks->side];
    int64_t spent = time_to_charge_until(session) - clocks->since_ms;

    if (spent > 0) {
        *remaining = spent < *remaining ? *remaining - (uint32_t)spent : 0;
        clocks->since_ms += spent;
        clocks->unsaved = true;
    }
    if (*remaining == 0 && is_timed_here(&session->record, clocks->side)) {
        clocks->running = false;
        session_apply(session, (Action){.kind = ACTION_TIME_OUT, .side = clocks->side});
    }
}

void clocks_switch(Session *session)
{
    const Record *record = &session->record;
    Clocks *clocks = &session->clocks;
    Side turn = record->now.truth.turn;
    bool should_run = record->clock.initial_ms > 0 && record->now.truth.phase == PHASE_PLAY &&
                      !clocks->stopped && (!session->status.hot_seat || clocks->sitting == turn);

    if (!clocks->running || clocks->side != turn) {
        clocks->since_ms = clock_ms();
    }
    clocks->running = should_run;
    clocks->side = turn;
}

void clocks_wake(const Session *session, Wake *wake)
{
    const Clocks *clocks = &session->clocks;
    int64_t remaining = session->record.clock.remaining_ms[clocks->side];
    bool has_answered = session->thinker.task == TASK_MOVE && thinker_is_done(&session->thinker);

    /* Each time that the seconds shown would change. */
    if (clocks->running && !has_answered &&
        (remaining > 0 || is_timed_here(&session->record, clocks->side))) {
        wake_within(wake, clocks->since_ms + (remaining - 1) % SECOND_MS + 1 - clock_ms());
    }
}

uint32_t clocks_budget(const Session *session, Side side)
{
    const RecordClock *clock = &session->record.clock;
    uint32_t half = clock->remaining_ms[side] / 2;
    uint32_t share = clock->remaining_ms[side] / MOVES_TO_BUDGET_FOR + clock->increment_ms / 2;

    return clock->initial_ms == 0 ? 0 : 1 + (share < half ? share : half);
}
