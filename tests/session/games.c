#include "tests/session/games.h"

#include "base/clock.h"
#include "core/setup.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>

_Atomic int64_t pretended_ms;

/* These two are linked in place of the library's. */
int64_t clock_ms(void)
{
    return pretended_ms;
}

int64_t clock_ns(void)
{
    return pretended_ms * 1000000;
}

Session *open_game(const char *name, Seating seating)
{
    static unsigned count;
    Error error;
    Session *session = local_open(scratch_path(name ? name : format("%u.jmc", ++count)), 0, &error);

    cr_assert(session != NULL && local_seat(session, &seating, &error), "%s", error.text);
    session_work(session);
    return session;
}

Seating ready_seating(const char *blue)
{
    return (Seating){.spec[BLUE] = blue,
                     .formation = {stock_formations[0], stock_formations[0]},
                     .limits = {.nodes = 500, .threads = 1}};
}

bool act(Session *session, Side side, ActionKind kind)
{
    return session_act(session, (Action){.kind = kind, .side = side});
}

bool play(Session *session, Side side, const char *move)
{
    Action action = {.kind = ACTION_MOVE, .side = side};

    cr_assert(parse_move(move, &action.move));
    return session_act(session, action);
}

void let_computer_answer(Session *session)
{
    while (session_status(session)->thinking != TASK_NONE) {
        session_wait(session);
    }
}
