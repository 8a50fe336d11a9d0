/* Keys whose bytes arrive apart. */
#include "tests/term/player.h"

#include <string.h>
#include <time.h>

#define QUESTION "\033[5n"

/* Shows nothing meanwhile, as a link that has stalled would not. */
static void stall(long milliseconds)
{
    nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000}, NULL);
}

static Pty *pick_up(PtyOptions options)
{
    Pty *pty = sit_at(options, game_after(""));

    pty_send(pty, "b4\r");
    pty_expect(pty, "to which square");
    return pty;
}

/* Returns false if this machine was so busy that the gap was longer than the game's patience. */
static bool send_apart(Pty *pty, const char *rest, long milliseconds)
{
    int64_t start = microseconds_now();

    pty_send(pty, ESCAPE);
    stall(milliseconds);
    pty_send(pty, rest);
    return microseconds_now() - start < 450000;
}

Test(slow_link, a_split_arrow_moves_the_piece_in_hand)
{
    static const long gaps[] = {40, 200};

    for (size_t i = 0, attempts = 0; i < sizeof gaps / sizeof *gaps;) {
        Pty *pty = pick_up((PtyOptions){.answers = true});

        if (send_apart(pty, "[A\r", gaps[i])) {
            pty_expect(pty, "b4-b5");
            ++i;
        }
        cr_assert_lt(++attempts, 20, "this machine is too busy to time a key");
    }
}

Test(slow_link, escdelay_is_the_whole_wait)
{
    Pty *patient = pick_up((PtyOptions){.setting = "ESCDELAY=60000"});
    Pty *hasty = pick_up((PtyOptions){.setting = "ESCDELAY=0"});

    send_apart(patient, "[A\r", 700);
    pty_expect(patient, "b4-b5");
    pty_send(hasty, ESCAPE);
    pty_expect_gone(hasty, "to which square");
    cr_assert_null(strstr(pty_bytes(patient, NULL), QUESTION));
    cr_assert_null(strstr(pty_bytes(hasty, NULL), QUESTION));
}

Test(slow_link, esc_alone_works_whether_or_not_the_terminal_answers)
{
    for (int answers = 0; answers < 2; ++answers) {
        Pty *pty = pick_up((PtyOptions){.answers = answers, .setting = "ESCDELAY=soon"});

        pty_send(pty, ESCAPE);
        pty_expect_gone(pty, "to which square");
        cr_assert_not_null(strstr(pty_bytes(pty, NULL), QUESTION));
    }
}

Test(slow_link, the_late_end_of_an_arrow_is_still_an_arrow)
{
    Pty *pty = pick_up((PtyOptions){.setting = "ESCDELAY=0"});

    pty_send(pty, ESCAPE);
    pty_expect_gone(pty, "to which square");
    /* As letters, it would go to file d. */
    pty_send(pty, "[D");
    pty_expect(pty, "a4  captain");
}

Test(slow_link, no_split_key_leaves_the_replay)
{
    Pty *pty = PTY_JMC_WITH(((PtyOptions){.setting = "ESCDELAY=0"}), "replay", game_after("b4-b5"),
                            "--no-animation");

    pty_expect(pty, "quit");
    assert_lacks(pty, "b4-b5");
    send_apart(pty, "[C", 100);
    pty_expect(pty, "b4-b5");
}
