/* Nothing but a fresh press of the right seat key shows a view, and no view outlives its turn. */
#include "term/device/signals.h"
#include "tests/term/player.h"

#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

/* A seat key that got past would have shown the view by the next key at the latest, and catch_up
 * waits for the answer to one. */
static void assert_blue_must_still_sit(Pty *pty)
{
    pty_expect_gone(pty, SECRET);
    pty_forbid(pty, SECRET);
    pty_expect(pty, "Blue to move: press m");
    catch_up(pty);
    pty_forbid(pty, NULL);
    sit(pty, BLUE);
    assert_shows(pty, "Your move, Blue");
}

Test(hand_over, only_the_right_seat_key_shows_a_view)
{
    Pty *pty = PTY_JMC("play", game_after("b4-b5"));

    pty_expect(pty, "press m");
    pty_forbid(pty, SECRET);
    pty_send(pty, "z Z\r\tabcdefghijklnoprstuwxy12345678\033[Z\033[0m" UP);
    click_on(pty, "e5");
    click_on(pty, "e5");
    click_text(pty, "press m");
    catch_up(pty);
    assert_lacks(pty, "[");
    assert_blue_must_still_sit(pty);
}

Test(hand_over, type_ahead_does_not_get_past)
{
    static const char *const after_the_move[] = {"m", "xm", "\r\rm", "mmmm", " m e5\re4\r"};

    for (size_t i = 0; i < sizeof after_the_move / sizeof after_the_move[0]; ++i) {
        char *path = game_after("");
        Pty *pty = PTY_JMC("play", path, i % 2 ? "--no-animation" : NULL);

        sit(pty, RED);
        pty_send(pty, format("b4\rb5\r%s", after_the_move[i]));
        assert_blue_must_still_sit(pty);
        cr_assert_eq(load(path)->plies, 1);
    }
}

Test(hand_over, a_key_typed_before_the_start_does_not_get_past)
{
    assert_blue_must_still_sit(
        PTY_JMC_WITH((PtyOptions){.typed_ahead = "m"}, "play", game_after("b4-b5")));
}

Test(hand_over, a_paste_does_not_get_past)
{
    Pty *pty = PTY_JMC("play", game_after("b4-b5"));

    pty_expect(pty, "press m");
    cr_assert_not_null(strstr(pty_bytes(pty, NULL), "\033[?2004h"));
    pty_send(pty, "\033[200~many more words\033[201~");
    assert_blue_must_still_sit(pty);

    /* A terminal that does not mark pastes. */
    pty_send(pty, " ");
    pty_expect(pty, "press m");
    pty_send(pty, "these are mere words");
    assert_blue_must_still_sit(pty);
}

/* Returns false if this machine was too busy to keep the key repeating. */
static bool hold_through_a_move(const char *key)
{
    Pty *pty = PTY_JMC("play", game_after(""));
    int64_t longest_gap = 0;

    sit(pty, RED);
    pty_send(pty, "b4\rb5");
    catch_up(pty);

    int64_t last = microseconds_now();
    pty_send(pty, "\r");
    for (int repeat = 0; repeat < 30; ++repeat) {
        pty_run(pty, 0);
        usleep(25000);
        pty_send(pty, key);

        int64_t gap = microseconds_now() - last;
        longest_gap = gap > longest_gap ? gap : longest_gap;
        last += gap;
    }
    if (longest_gap > 100000) {
        return false;
    }
    assert_blue_must_still_sit(pty);
    return true;
}

Test(hand_over, a_held_key_does_not_get_past)
{
    static const char *const held[] = {"m", "z", "\r", " "};

    for (size_t i = 0; i < sizeof held / sizeof held[0]; ++i) {
        for (int attempt = 0; !hold_through_a_move(held[i]); ++attempt) {
            cr_assert_lt(attempt, 20, "this machine is too busy to repeat a key");
        }
    }
}

Test(hand_over, a_double_click_does_not_get_past)
{
    Pty *pty = sit_at((PtyOptions){0}, game_after(""));

    click_on(pty, "b4");
    click_on(pty, "b5");
    click_on(pty, "b5");
    assert_blue_must_still_sit(pty);
}

Test(hand_over, the_first_frame_after_a_move_is_public)
{
    Pty *pty = PTY_JMC("play", game_after(""));
    size_t before = 0;

    sit(pty, RED);
    pty_send(pty, "b4\rb5");
    catch_up(pty);
    pty_bytes(pty, &before);
    pty_forbid(pty, SECRET);
    pty_send(pty, "\r");
    pty_expect(pty, "b4-b5: Red's piece won against Blue's piece.");
    cr_assert_not_null(strchr(pty_bytes(pty, NULL) + before, '*'), "the battle was not shown");
    pty_forbid(pty, NULL);
    sit(pty, BLUE);
    assert_shows(pty, "won against Blue's major general");
    cr_assert_eq(pty_cell(pty, place_of("b4").row, place_of("b4").col).chars[0], '+');
}

Test(hand_over, a_script_may_type_straight_after_the_seat_key)
{
    char *path = game_after("");
    Pty *pty = PTY_JMC("play", path);

    pty_expect(pty, "press z");
    pty_send(pty, "Zb4\rb5\r");
    pty_expect(pty, "press m");
    cr_assert_eq(load(path)->plies, 1);
}

Test(hand_over, space_hides_the_view_from_any_page_or_question)
{
    static const char *const ways_in[] = {"", "b4\r", "x", "o", "q", "t", "?", "b5p"};
    Pty *pty = sit_at((PtyOptions){0}, game_after(""));

    for (size_t i = 0; i < sizeof ways_in / sizeof ways_in[0]; ++i) {
        pty_send(pty, format("%s ", ways_in[i]));
        pty_expect(pty, "press z");
        assert_lacks(pty, SECRET);
        sit(pty, RED);
        assert_shows(pty, "Your move, Red");
    }
}

static void assert_nothing_is_left(Pty *pty)
{
    assert_lacks(pty, SECRET);
    cr_assert_null(strstr(pty_scrollback(pty), SECRET), "%s", pty_scrollback(pty));
    cr_assert_null(strstr(pty_scrollback(pty), "Can be"), "%s", pty_scrollback(pty));
}

static const PtyOptions without_alternate_screen[] = {
    {.no_alternate_screen = true},
    {.no_alternate_screen = true, .term = "vt100"},
    {.no_alternate_screen = true, .term = "linux"},
};

Test(hand_over, no_view_reaches_scrollback)
{
    for (size_t i = 0; i < 3; ++i) {
        Pty *pty = sit_at(without_alternate_screen[i], game_after(""));

        pty_send(pty, "b5tjjjjjjjjjjjjjjjjjjjjjjkkkkkkkkkkkkkkkkkkkkq?llq\014b4\rb5\r");
        sit(pty, BLUE);
        pty_expect(pty, SECRET);
        pty_resize(pty, 30, 100);
        sit(pty, BLUE);
        catch_up(pty);
        if (without_alternate_screen[i].term == NULL) {
            /* It claims an alternate screen, so the program cannot know that shrinking is unsafe.
             */
            pty_send(pty, " ");
            pty_expect(pty, "press m");
        }
        pty_resize(pty, 10, 100);
        pty_expect(pty, "too small");
        assert_nothing_is_left(pty);
        pty_resize(pty, 24, 80);
        sit(pty, BLUE);
        quit(pty);
        assert_nothing_is_left(pty);
    }
}

Test(hand_over, no_ending_leaves_a_view_or_a_changed_terminal)
{
    static const struct {
        const char *keys;
        int signal;
        bool is_clean;
    } endings[] = {{"qy", 0, true},      {"\003", 0, true},  {"", SIGTERM, true},
                   {"b5t\003", 0, true}, {"\034", 0, false}, {"", SIGSEGV, false},
                   {"", SIGABRT, false}};

    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (size_t i = 0; i < sizeof endings / sizeof endings[0]; ++i) {
        for (int alternate = 0; alternate < 2; ++alternate) {
            Pty *pty = sit_at((PtyOptions){.no_alternate_screen = !alternate}, game_after(""));

            cr_assert(pty_shows(pty, SECRET) && !pty_is_as_found(pty));
            pty_send(pty, endings[i].keys);
            kill(pty_pid(pty), endings[i].signal);
            cr_assert_eq(pty_finish(pty) == 0, endings[i].is_clean, "ending %zu", i);
            assert_nothing_is_left(pty);
            cr_assert(pty_is_as_found(pty), "ending %zu", i);
            cr_assert_null(strstr(pty_bytes(pty, NULL), "\033]4;"), "the palette was changed");
        }
    }
}

enum { LAST_WORDS_SAID = 42 };

static void say_last_words(void)
{
    _exit(LAST_WORDS_SAID);
}

Test(hand_over, the_screen_can_be_wiped_even_when_the_stack_has_run_out,
     .exit_code = LAST_WORDS_SAID)
{
    enum { STACK_LIMIT = 1 << 20, STRIDE = 1024 };

    cr_assert_eq(setrlimit(RLIMIT_STACK, &(struct rlimit){STACK_LIMIT, STACK_LIMIT}), 0);
    cr_assert(signals_catch(say_last_words));
    for (;;) {
        *(volatile char *)alloca(STRIDE) = 1;
    }
}

Test(hand_over, ctrl_z_gives_the_shell_a_sane_terminal_and_fg_the_hand_over)
{
    PtyOptions options = {.no_alternate_screen = true, .setting = "PS1=shell>"};
    Pty *pty = pty_start(options, (const char *[]){"sh", "-i", NULL});

    pty_expect(pty, "shell>");
    pty_send(pty, format("\"$JMC\" play %s\n", game_after("")));
    sit(pty, RED);
    pty_send(pty, "b5t");
    pty_expect(pty, "Notebook");
    pty_send(pty, "\032");
    pty_expect(pty, "shell>");
    cr_assert(pty_is_as_found(pty));
    assert_lacks(pty, "Notebook");
    assert_nothing_is_left(pty);

    pty_forbid(pty, SECRET);
    pty_send(pty, "fg\n");
    pty_expect(pty, "press z");
    pty_send(pty, "z\032");
    pty_expect(pty, "shell>");
    pty_send(pty, "fg\nz");
    pty_expect(pty, "press z");
    catch_up(pty);
    pty_forbid(pty, NULL);
    sit(pty, RED);
    click_on(pty, "b4");
    pty_send(pty, UP "\r");
    pty_expect(pty, "press m");
    pty_send(pty, "qy");
    pty_expect(pty, "shell>");
    cr_assert(pty_is_as_found(pty));
    assert_nothing_is_left(pty);
}

Test(hand_over, a_stop_without_warning_also_ends_at_the_hand_over)
{
    Pty *pty = sit_at((PtyOptions){.no_alternate_screen = true}, game_after(""));

    kill(pty_pid(pty), SIGSTOP);
    kill(pty_pid(pty), SIGCONT);
    pty_expect(pty, "press z");
    assert_nothing_is_left(pty);
}
