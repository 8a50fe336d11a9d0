#include "base/clock.h"
#include "session/state.h"

#include <stdlib.h>
#include <string.h>

void session_init(Session *session, Rules rules)
{
    static const Backend plain = {0};

    memset(session, 0, sizeof *session);
    record_init(&session->record, rules);
    session->backend = &plain;
    session->status.player = session->clocks.sitting = VIEWER_PUBLIC;
    session->status.hint = session->status.pending = NO_MOVE;
    session->status.path = session->file.path;
    session->status.kept = session->kept;
}

Session *session_new(Rules rules, Error *error)
{
    Session *session = malloc(sizeof *session);

    if (session == NULL) {
        error_set(error, "out of memory");
    } else {
        session_init(session, rules);
    }
    return session;
}

Session *session_opened(Session *session, bool succeeded)
{
    if (!succeeded) {
        session_close(session);
        return NULL;
    }
    session_describe(session);
    return session;
}

void session_take_name(Session *session, Side side)
{
    if (session->seating.name[side] != NULL) {
        snprintf(session->record.name[side], NAME_SIZE, "%s", session->seating.name[side]);
        text_make_safe(session->record.name[side]);
    }
}

void session_start_return_game(Session *session, const Record *last)
{
    Record *record = &session->record;

    record_init(record, last->start.truth.rules);
    record_set_clock(record, (TimeControl){last->clock.initial_ms, last->clock.increment_ms});
    memcpy(record->name[RED], last->name[BLUE], NAME_SIZE);
    memcpy(record->name[BLUE], last->name[RED], NAME_SIZE);
}

static void tell(Session *session, News news, Side side)
{
    session->status.news = news;
    session->status.news_side = side;
}

void session_describe(Session *session)
{
    const Record *record = &session->record;
    Status *status = &session->status;
    View view;

    game_view(&record->now, &view, VIEWER_PUBLIC);
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        if (status->offers_draw[side] && !record->offers_draw[side] &&
            view.seen.phase == PHASE_PLAY && record->plies >= status->plies &&
            (side == status->player || status->hot_seat)) {
            tell(session, NEWS_DRAW_DECLINED, OPPONENT(side));
        }
        status->offers_draw[side] = record->offers_draw[side];
        status->remaining_ms[side] = record->clock.remaining_ms[side];
        status->ready[side] = record->ready[side];
        status->players.kind[side] = record->player[side];
        status->players.name[side] = record->name[side];
    }
    status->seen = view.seen;
    status->plies = record->plies;
    status->awaited =
        record->offers_draw[view.seen.turn] ? OPPONENT(view.seen.turn) : view.seen.turn;
    status->has_clocks = record->clock.initial_ms > 0;
    status->ticking = session->clocks.running ? session->clocks.side : VIEWER_PUBLIC;
    status->thinking = session->thinker.task;
    status->thinker = session->thinker.side;
    if (session->backend->describe != NULL) {
        session->backend->describe(session);
    }
    if (status->news == NEWS_STILL_PENDING && status->pending.from == NO_SQUARE) {
        status->news = NEWS_NONE;
    }
}

/* In this order, so that no other machine can be ahead of the file. */
static void save_and_send(Session *session)
{
    if (session->changed) {
        storage_save(session);
    }
    if (session->backend->send != NULL && !session->status.failed) {
        session->backend->send(session);
    }
    clocks_switch(session);
    session_describe(session);
}

/* A person in a new game starts from an army that only their own seed can tell. */
static void deal_armies(Session *session)
{
    const Status *status = &session->status;

    session_describe(session);
    if (status->resumed || (status->mode == MODE_FRIEND && !status->peer.knows_rules)) {
        return;
    }
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        Action arrange = {.kind = ACTION_ARRANGE, .side = side};

        if ((status->hot_seat || status->player == side) && !session->arranged[side] &&
            !session->record.ready[side]) {
            brain_formation(LEVEL_NORMAL, player_seed(session->seating.seed, side),
                            session->record.start.truth.rules, arrange.formation);
            session_apply(session, arrange);
        }
    }
}

static void settle(Session *session)
{
    deal_armies(session);
    save_and_send(session);
    computers_prompt(session);
    save_and_send(session);
}

bool session_apply(Session *session, Action action)
{
    bool is_private = action.kind == ACTION_ARRANGE || action.kind == ACTION_GUESS;

    if (session->backend->act != NULL && !is_private) {
        return session->backend->act(session, action);
    }
    if (!record_apply(&session->record, action)) {
        return false;
    }
    session->arranged[action.side] |= action.kind == ACTION_ARRANGE;
    session->changed = true;
    return true;
}

const Status *session_status(const Session *session)
{
    return &session->status;
}

static bool is_at_this_screen(const Status *status, Viewer viewer)
{
    return viewer < SIDE_COUNT && viewer == (status->hot_seat ? status->awaited : status->player);
}

bool session_may_see(const Session *session, Viewer viewer)
{
    const Status *status = &session->status;
    bool watches_computers = status->mode == MODE_LOCAL && session->computers[RED] != NULL &&
                             session->computers[BLUE] != NULL;

    return viewer == VIEWER_PUBLIC || is_at_this_screen(status, viewer) || watches_computers ||
           status->seen.phase == PHASE_OVER || status->mode == MODE_REPLAY;
}

void session_view(const Session *session, Viewer viewer, uint16_t ply, PlayerView *view)
{
    viewer = session_may_see(session, viewer) ? viewer : VIEWER_PUBLIC;
    record_history(&session->record, ply < session->record.plies ? ply : session->record.plies,
                   viewer, &view->history);
    if (viewer < SIDE_COUNT) {
        memcpy(view->guess, session->record.guess[viewer], sizeof view->guess);
    } else {
        memset(view->guess, HIDDEN, sizeof view->guess);
    }
}

Move session_move(const Session *session, uint16_t ply)
{
    return ply < session->record.plies ? session->record.moves[ply] : NO_MOVE;
}

uint64_t session_seed(const Session *session, Side side)
{
    return session->record.player[side] == PLAYER_HUMAN ? player_seed(session->seating.seed, side)
                                                        : 0;
}

void session_name_player(Session *session, const char *name)
{
    Viewer side = session->status.player;

    if (side < SIDE_COUNT && *name != '\0' && !session->status.resumed &&
        session->seating.name[side] == NULL && session->record.name[side][0] == '\0') {
        snprintf(session->record.name[side], NAME_SIZE, "%s", name);
        session->changed = true;
    }
}

bool session_act(Session *session, Action action)
{
    Status *status = &session->status;
    bool takes_back = action.kind == ACTION_TAKE_BACK;

    if (!is_at_this_screen(status, action.side) || action.kind == ACTION_TIME_OUT ||
        (takes_back && !(status->allows & ALLOWS_TAKE_BACK)) ||
        (action.kind == ACTION_DRAW && !(status->allows & ALLOWS_DRAWS))) {
        return false;
    }
    if (action.kind != ACTION_GUESS) {
        status->news = NEWS_NONE;
        status->hint = NO_MOVE;
    }

    clocks_charge(session);

    bool taken = session_apply(session, action);
    if (takes_back) {
        tell(session, taken ? NEWS_TAKEN_BACK : NEWS_NOTHING_TO_TAKE_BACK, action.side);
    } else if (!taken && status->pending.from != NO_SQUARE) {
        tell(session, NEWS_STILL_PENDING, action.side);
    }
    settle(session);
    return taken;
}

void session_ask_hint(Session *session)
{
    const Status *status = &session->status;

    if (!(status->allows & ALLOWS_HINTS) || status->seen.phase != PHASE_PLAY) {
        return;
    }
    if (status->awaited != status->player || status->seen.turn != status->player) {
        tell(session, NEWS_NOT_YOUR_TURN, status->player);
    } else if (session->thinker.task == TASK_NONE) {
        thinker_start(&session->thinker, TASK_HINT, NULL, &session->record, status->player);
        session_describe(session);
    }
}

Wake session_wake(const Session *session)
{
    Wake wake = WAKE_NEVER;

    if (!session->held) {
        thinker_wake(&session->thinker, &wake);
    }
    clocks_wake(session, &wake);
    if (session->backend->wake != NULL) {
        session->backend->wake(session, &wake);
    }
    return wake;
}

void session_work(Session *session)
{
    clocks_charge(session);
    if (session->backend->receive != NULL) {
        session->backend->receive(session);
    }
    if (!session->held) {
        computers_collect(session);
    }
    settle(session);
}

void session_wait_until(Session *session, int64_t deadline_ms)
{
    Wake wake = session_wake(session);

    if (deadline_ms != INT64_MAX) {
        wake_within(&wake, deadline_ms - clock_ms());
    }
    poll(wake.watched, wake.count, wake.milliseconds);
    session_work(session);
}

void session_wait(Session *session)
{
    session_wait_until(session, INT64_MAX);
}

void session_hold(Session *session, bool held)
{
    session->held = held;
}

void session_sit(Session *session, Viewer viewer)
{
    clocks_charge(session);
    session->clocks.sitting = viewer;
    save_and_send(session);
}

bool session_rematch(Session *session, Error *error)
{
    if (!(session->status.allows & ALLOWS_REMATCH) || session->status.seen.phase != PHASE_OVER) {
        return error_set(error, "%s: this game can have no rematch", session->file.path);
    }
    return session->backend->rematch(session, error);
}

void session_close(Session *session)
{
    if (session == NULL) {
        return;
    }
    computers_close(session);
    if (session->backend->close != NULL) {
        session->backend->close(session);
    }
    storage_close(session);
    free(session->backend_state);
    free(session);
}
