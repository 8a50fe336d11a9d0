#include "tests/session/games.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <string.h>

static Session *open_timed(const char *blue)
{
    Seating seating = ready_seating(blue);

    cr_assert(parse_time_control("1+2", &seating.clock));
    return open_game("game.jmc", seating);
}

static void pass(Session *session, int milliseconds)
{
    pretended_ms += milliseconds;
    session_work(session);
}

static void expect_times(const Session *session, uint32_t red, uint32_t blue)
{
    const uint32_t *remaining = session_status(session)->remaining_ms;

    cr_assert(remaining[RED] == red && remaining[BLUE] == blue, "%u and %u", remaining[RED],
              remaining[BLUE]);
}

Test(clocks, stand_still_during_a_hand_over)
{
    Session *session = open_timed(NULL);

    pass(session, 5000);
    cr_assert_eq(session_wake(session).milliseconds, -1);
    session_sit(session, RED);
    pass(session, 7300);
    cr_assert_eq(session_wake(session).milliseconds, 700);
    session_sit(session, VIEWER_PUBLIC);
    cr_assert(play(session, RED, "b4-b5"));
    pass(session, 99000);
    expect_times(session, 54700, 60000);
    session_sit(session, BLUE);
    pass(session, 1000);
    expect_times(session, 54700, 59000);
    session_close(session);
}

Test(clocks, survive_a_resume_and_do_not_run_in_between)
{
    Session *session = open_timed("easy");
    Error error;

    for (uint32_t remaining = 50000; remaining >= 40000; remaining -= 10000) {
        pretended_ms += 10000;
        cr_assert(session_leave(session, &error));
        session_close(session);
        pretended_ms += 3600000;
        session = open_game("game.jmc", (Seating){0});
        expect_times(session, remaining, 60000);
    }
    session_close(session);
}

Test(clocks, a_move_that_comes_too_late_loses_on_time)
{
    Session *session = open_timed("easy");

    pass(session, 59999);
    cr_assert_eq(session_status(session)->seen.phase, PHASE_PLAY);
    pretended_ms += 1;
    cr_assert_not(play(session, RED, "b4-b5"));
    cr_assert_eq(session_wake(session).milliseconds, -1);
    session_close(session);
    cr_assert_str_eq(JMC("check", scratch_path("game.jmc")).out, "plies 0\nresult blue time\n");
}

Test(clocks, a_computer_is_not_charged_while_the_screen_holds_its_answer)
{
    Session *session = open_timed("easy");

    cr_assert(play(session, RED, "b4-b5"));

    Wake wake = session_wake(session);
    cr_assert_eq(poll(wake.watched, wake.count, -1), 1);
    session_hold(session, true);
    pass(session, 90000);
    cr_assert_eq(session_wake(session).milliseconds, -1);
    session_hold(session, false);
    pass(session, 0);
    cr_assert_eq(session_status(session)->plies, 2);
    expect_times(session, 62000, 62000);
    session_close(session);
}

Test(clocks, keep_a_game_from_being_hosted_for_econet)
{
    session_close(open_timed(NULL));

    Run run = JMC("host", scratch_path("game.jmc"), "--bind", "127.0.0.1:0", "--player", "easy");
    cr_assert(run.status == 1 && strstr(run.err, "has clocks"), "%s", run.err);
}

Test(clocks, a_game_with_none_never_wakes)
{
    Session *session = open_game(NULL, ready_seating("easy"));
    Wake wake = session_wake(session);

    cr_assert(wake.milliseconds == -1 && wake.count == 0);
    session_close(session);
}

Test(clocks, a_time_control_is_minutes_and_seconds)
{
    static const char *const wrong[] = {"",    "0+5",   "+5",     "5+",     "5+x",         "-1+0",
                                        "5.+", "5+1+1", "1441+0", "5+3601", "99999999999", "1e3"};
    TimeControl control;

    cr_assert(parse_time_control("0.5+1.25", &control));
    cr_assert(control.initial_ms == 30000 && control.increment_ms == 1250);
    cr_assert(parse_time_control("1440", &control));
    cr_assert(control.initial_ms == 86400000 && control.increment_ms == 0);
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; ++i) {
        cr_assert_not(parse_time_control(wrong[i], &control), "%s", wrong[i]);
    }
    cr_assert_eq(JMC("play", "--clock", "soon").status, 2);
}
