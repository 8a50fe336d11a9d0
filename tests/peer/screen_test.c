/* Playing a friend on the terminal. */
#include "tests/net/background.h"
#include "tests/term/player.h"

#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#define PLAY_A_FRIEND "5"
#define SAVED_GAMES "4"

static Pty *open_menu_in(const char *home)
{
    Pty *pty =
        PTY_JMC_WITH(((PtyOptions){.setting = format("XDG_DATA_HOME=%s", scratch_path(home))}),
                     "menu", "--no-animation");

    pty_expect(pty, "Play a friend");
    return pty;
}

static void paste(Pty *pty, const char *text)
{
    pty_send(pty, format("\033[200~%s\033[201~", text));
}

/* Closes the page that shows it, and returns what OSC 52 last copied, which that page showed whole.
 */
static char *copy_from(Pty *pty, const char *title)
{
    static const char start[] = "\033]52;c;";
    const char *last = NULL;
    size_t size = 0;

    pty_expect(pty, title);
    for (const char *at = pty_bytes(pty, NULL); (at = strstr(at, start)) != NULL; ++at) {
        last = at + strlen(start);
    }
    cr_assert_not_null(last);

    size_t length = strcspn(last, "\033");
    char *text = format("%*s", (int)length, "");
    cr_assert_eq(sodium_base642bin((uint8_t *)text, length, last, length, NULL, &size, NULL,
                                   sodium_base64_VARIANT_ORIGINAL),
                 0);
    text[size] = '\0';

    const char *shown = pty_screen(pty);
    for (const char *at = text; *at != '\0'; ++at) {
        shown = *at > ' ' ? strchr(shown, *at) : shown;
        cr_assert_not_null(shown, "it is not all on:\n%s", pty_screen(pty));
        shown += *at > ' ';
    }
    pty_send(pty, "\r");
    pty_expect_gone(pty, title);
    return text;
}

static char *letter_from(Pty *pty)
{
    return copy_from(pty, "Send all of this");
}

static unsigned bells_of(Pty *pty)
{
    unsigned count = 0;

    catch_up(pty);
    for (const char *at = pty_bytes(pty, NULL); *at != '\0'; ++at) {
        count += *at == '\a';
    }
    return count;
}

static void set_up(Pty *pty)
{
    pty_expect(pty, "arrange your army");
    pty_send(pty, "gy");
}

static void back_to_menu(Pty *pty)
{
    pty_send(pty, "qy");
    pty_expect(pty, "Saved games");
}

Test(screen, a_game_by_message_from_the_menu_to_the_rematch)
{
    Pty *red = open_menu_in("red");
    Pty *blue = open_menu_in("blue");

    pty_send(red, PLAY_A_FRIEND "1");
    set_up(red);
    paste(blue, letter_from(red));
    set_up(blue);
    back_to_menu(red);
    pty_send(red, SAVED_GAMES);
    pty_expect(red, "their turn");

    /* On another page, and from a terminal that does not mark its pastes. */
    char *answer = letter_from(blue);
    pty_send(red, answer);
    pty_expect(red, "Your move, Red");
    cr_expect(bells_of(red) == 1 && bells_of(blue) == 0);
    paste(red, answer);
    pty_expect(red, "already been taken in");
    pty_send(red, "\rb4\rb5\r");

    char *move = letter_from(red);
    paste(blue, format("%.200s", move));
    pty_expect(blue, "damaged or cut short");
    paste(blue, move);
    pty_expect(blue, "Your move, Blue");
    back_to_menu(blue);
    pty_send(blue, SAVED_GAMES);
    pty_expect(blue, "your turn");
    pty_send(blue, "\r");
    pty_expect(blue, "Your move, Blue");
    pty_send(blue, "xy");

    char *end = letter_from(blue);
    pty_expect(blue, "Not audited");
    pty_send(blue, "m");
    cr_expect_str_eq(letter_from(blue), end);
    paste(red, end);
    paste(blue, letter_from(red));
    pty_expect(blue, "Audited: Red");

    pty_send(red, "r");
    paste(blue, letter_from(red));
    pty_expect(blue, "asks for a rematch");
    pty_send(blue, "r");
    set_up(blue);
    paste(red, format("%s\n> %s", letter_from(blue), end));
    pty_expect(red, "Blue, arrange your army");
}

Test(screen, a_paste_leaves_another_game_and_is_never_typed)
{
    const char *path = scratch_path("by-post.jmc");
    const char *formation = source_path("tests/vectors/first.formation");

    setenv("XDG_DATA_HOME", scratch_path("data"), 1);

    char *invitation = JMC("post", path, "--formation", formation).out;
    setenv("XDG_DATA_HOME", scratch_path("elsewhere"), 1);

    char *answer = JMC_WITH_INPUT(invitation, "post", scratch_path("friend.jmc"), "-",
                                  "--formation", formation)
                       .out;
    const char *local = game_after("");
    Pty *pty = sit_at((PtyOptions){0}, local);

    paste(pty, format("xy %.100s", answer));
    pty_expect(pty, "Nothing has changed");
    paste(pty, format("xy %s", answer));
    pty_expect(pty, "Safety code");
    quit(pty);
    cr_expect_eq(load(local)->now.truth.phase, PHASE_PLAY);
    cr_expect_not_null(strstr(slurp(path, NULL), "net awaits red"));
}

Test(screen, a_live_game_with_a_draw_and_a_rematch)
{
    Pty *red = PTY_JMC("live", scratch_path("red.jmc"), "--listen", ANY_PORT, "--no-animation",
                       "--red-name", "Aiko", "--rules", "no-back-flag");
    Pty *blue = open_menu_in("blue");

    paste(blue, format("Come and play: <%s>", copy_from(red, "Send this link")));
    pty_expect(blue, "link to a live game at 127.0.0.1:");
    pty_send(blue, "\r");
    set_up(blue);
    pty_expect(blue, "Red is still setting up");
    set_up(red);
    pty_expect(red, "Your move, Red");
    pty_send(red, "b4\rb5\r");
    pty_expect(blue, "Your move, Blue");
    pty_expect(red, "b4-b5: Red's"); /* the verdict comes ahead of Blue's move */
    assert_shows(blue, "Red (Aiko)");
    cr_expect_eq(bells_of(blue), 1);

    pty_send(red, "oy");
    pty_expect(blue, "Do you accept?");
    pty_send(blue, "n");
    pty_expect(red, "declines the draw");
    pty_send(blue, "oy");
    pty_expect(red, "Do you accept?");
    pty_send(red, "y");
    pty_expect(red, "Audited: Blue");
    pty_expect(blue, "Audited: Red");

    pty_send(red, "r");
    pty_expect(blue, "asks for a rematch");
    pty_send(blue, "r");
    set_up(red);
    set_up(blue);
    pty_expect(blue, "Your move, Red");
    assert_shows(blue, "Blue (Aiko)");
    cr_expect_eq(load(scratch_path("blue/jmc/game-002.jmc"))->start.truth.rules, RULE_NO_BACK_FLAG);
}

static Pty *start_timed_game(const char *clock, Job *computer)
{
    Pty *pty = PTY_JMC("live", scratch_path("red.jmc"), "--listen", ANY_PORT, "--no-animation",
                       "--clock", clock);

    *computer = START("live", scratch_path("blue.jmc"), "--link", copy_from(pty, "Send this link"),
                      "--player", "easy");
    set_up(pty);
    return pty;
}

Test(screen, a_player_who_does_not_move_loses_on_time_at_both_ends)
{
    Job computer;
    Pty *pty = start_timed_game("0.02+0", &computer);

    pty_expect(pty, "Audited: Blue");
    cr_assert_eq(job_finish(computer), 0);
    cr_expect_str_eq(JMC("check", scratch_path("blue.jmc")).out, "plies 0\nresult blue time\n");
    cr_expect_eq(record_in(scratch_path("blue.jmc"))->clock.remaining_ms[RED], 0);
}

Test(screen, both_ends_have_the_same_clocks_after_a_move)
{
    Job computer;
    Pty *pty = start_timed_game("10+3600", &computer);

    pty_expect(pty, "Your move, Red");
    pty_send(pty, "b4\rb5\r");
    pty_expect_gone(pty, "Safety code"); /* which is shown until Blue has moved */
    job_signal(computer, SIGKILL);
    pty_expect(pty, "not connected");

    const RecordClock *red = &record_in(scratch_path("red.jmc"))->clock;
    const RecordClock *blue = &record_in(scratch_path("blue.jmc"))->clock;
    cr_expect(blue->initial_ms == 600000 && blue->increment_ms == 3600000);
    cr_expect(blue->remaining_ms[RED] > 3600000 && blue->remaining_ms[RED] <= 4200000);
    cr_expect_gt(red->remaining_ms[BLUE], 3600000);
    cr_expect_eq(red->remaining_ms[BLUE], blue->remaining_ms[BLUE]);
}
