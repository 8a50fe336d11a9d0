#include "session/tutorial.h"

#include "record/notation.h"
#include "session/state.h"

#include <string.h>

static const char opening[] = "jmc 1\n"
                              "position\n"
                              "  b:flg .     b:min       .     b:eng\n"
                              "  .     .     .     .     .     b:lt1\n"
                              "  b:cav b:ltg r:maj .     b:gen .\n"
                              "  .     b:cap .     .     .     .\n"
                              "  .     .     .     .     r:spy .\n"
                              "  .     r:tnk .     r:pln .     .\n"
                              "  r:eng .     r:flg .     r:col .\n"
                              "  .     .     r:min       .     .\n";

static const char *const script[2 * TUTORIAL_LESSONS - 1] = {"b3-b5", "e6-e5", "e4-e5", "b6-b5",
                                                             "d3-c8", "a6-a5", "c8-d6", "b5-b4",
                                                             "c6-c7", "b4-b3", "c7-c8"};

enum { REPLY_MS = 400 };

/* NO_MOVE unless it is the side's turn. */
static Move scripted_move(const Session *session, Side side)
{
    const Position *now = &session->record.now.truth;
    Move move = NO_MOVE;

    if (now->phase == PHASE_PLAY && now->turn == side) {
        parse_move(script[session->record.plies], &move);
    }
    return move;
}

static bool act(Session *session, Action action)
{
    Move wanted = scripted_move(session, action.side);

    if (action.kind == ACTION_MOVE &&
        (action.move.from != wanted.from || action.move.to != wanted.to)) {
        session->status.news = NEWS_OFF_SCRIPT;
        return false;
    }
    return record_apply(&session->record, action);
}

/* The pause lets the learner read the verdict, and so starts once the screen has shown it. */
static void wake(const Session *session, Wake *wake)
{
    if (scripted_move(session, BLUE).from != NO_SQUARE && !session->held) {
        wake_within(wake, REPLY_MS);
    }
}

static void receive(Session *session)
{
    if (!session->held) {
        record_apply(
            &session->record,
            (Action){.kind = ACTION_MOVE, .side = BLUE, .move = scripted_move(session, BLUE)});
    }
}

static void describe(Session *session)
{
    session->status.hint = scripted_move(session, RED);
}

Session *tutorial_open(Error *error)
{
    static const Backend backend = {
        .act = act, .wake = wake, .receive = receive, .describe = describe};
    Session *session = session_new(0, error);

    if (session == NULL) {
        return NULL;
    }
    session->backend = &backend;
    session->status.mode = MODE_TUTORIAL;
    session->status.player = RED;
    return session_opened(session, record_parse(&session->record, "tutorial",
                                                (const uint8_t *)opening, strlen(opening), error));
}
