/* The one place where a computer sits in a game, whatever kind of game it is. */
#include "session/state.h"

Player *computers_open(Session *session, const char *spec, Error *error)
{
    Limits limits = session->seating.limits;

    limits.stop = &session->thinker.stop;
    return player_open(spec, &limits, error);
}

static void forfeit(Session *session, Side side, const Error *cause)
{
    session_apply(session, (Action){.kind = ACTION_FORFEIT, .side = side});
    session->status.news = NEWS_FORFEIT;
    session->status.news_side = side;
    session->status.error = *cause;
}

/* Whether the game has left behind the position that the thinker was asked about. */
static bool is_stale(const Session *session)
{
    const Record *record = &session->record;

    return record->now.truth.phase != PHASE_PLAY || record->plies != session->thinker.history.plies;
}

void computers_collect(Session *session)
{
    Thinker *thinker = &session->thinker;

    if (!thinker_is_done(thinker) || is_stale(session)) {
        return;
    }
    if (thinker_finish(thinker) == TASK_HINT) {
        session->status.hint = thinker->answer.move;
        session->status.hint_motive = thinker->motive;
        session->status.news = NEWS_HINT;
        ++session->record.hints[thinker->side];
        session->changed = true;
    } else if (thinker->answer.kind == ACTION_FORFEIT) {
        forfeit(session, thinker->side, &thinker->error);
    } else if (!session_apply(session, thinker->answer) && !session->status.busy) {
        error_set(&thinker->error, "the referee refused its move");
        forfeit(session, thinker->side, &thinker->error);
    }
}

static void begin(Session *session, Side side)
{
    const Record *record = &session->record;
    Action arrange = {.kind = ACTION_ARRANGE, .side = side};
    Error error;

    session->begun[side] =
        player_begin(session->computers[side], side, player_seed(session->seating.seed, side),
                     record->start.truth.rules, arrange.formation, &error);
    if (session->begun[side]) {
        if (session_apply(session, arrange)) {
            session_apply(session, (Action){.kind = ACTION_READY, .side = side});
        }
    } else if (record->player[OPPONENT(side)] == PLAYER_REMOTE) {
        /* The game can wait for an engine that works. */
        session->status.failed = true;
        session->status.error = error;
    } else {
        /* The record gets whole armies, even though the game was lost before there were any. */
        for (Side each = RED; each < SIDE_COUNT; ++each) {
            if (session->computers[each] != NULL) {
                session_apply(session, (Action){.kind = ACTION_READY, .side = each});
            }
        }
        forfeit(session, side, &error);
    }
}

static Task task_of(const Session *session, Side side)
{
    const Record *record = &session->record;

    if (record->now.truth.phase != PHASE_PLAY || session->status.busy) {
        return TASK_NONE;
    }
    return record->offers_draw[OPPONENT(side)] ? TASK_DRAW
           : record->now.truth.turn == side    ? TASK_MOVE
                                               : TASK_NONE;
}

static void tell_result(Session *session, Side side)
{
    record_history(&session->record, session->record.plies, side, &session->thinker.history);
    player_finish(session->computers[side], &session->thinker.history);
    session->begun[side] = false;
}

void computers_prompt(Session *session)
{
    const Position *now = &session->record.now.truth;
    Thinker *thinker = &session->thinker;

    if (is_stale(session) ||
        (thinker->task == TASK_HINT && session->status.awaited != thinker->side)) {
        thinker_cancel(thinker);
    }
    for (Side side = RED; side < SIDE_COUNT && !session->status.failed; ++side) {
        if (session->computers[side] != NULL && !session->begun[side] && now->phase != PHASE_OVER) {
            begin(session, side);
        }
    }
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        Task task = session->begun[side] ? task_of(session, side) : TASK_NONE;

        if (task != TASK_NONE && thinker->task == TASK_NONE) {
            player_hurry(session->computers[side], clocks_budget(session, side));
            thinker_start(thinker, task, session->computers[side], &session->record, side);
        } else if (session->begun[side] && now->phase == PHASE_OVER) {
            tell_result(session, side);
        }
    }
}

void computers_close(Session *session)
{
    thinker_cancel(&session->thinker);
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        player_close(session->computers[side]);
        session->computers[side] = NULL;
        session->begun[side] = false;
    }
}
