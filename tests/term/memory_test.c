/* What the board remembers of enemy pieces, and where the terminal's cursor is. */
#include "tests/term/player.h"

#include <stdlib.h>

/* The piece on e4 has beaten Red's major general, and then a colonel. */
#define BATTLES "b4-b5 e5-e4 e3-e4 f5-e5"
/* The piece on c5 has beaten Red's lieutenant general, as only the general can. */
#define PROOF "b4-b5 e5-e4 b5-c5 c6-c5"

static const PtyOptions sizes[] = {
    {0},
    {.setting = "NO_COLOR=1"},
    {.rows = 32, .columns = 86},
    {.rows = 40, .columns = 110},
    {.rows = 66, .columns = 170},
};

enum { SIZE_COUNT = sizeof sizes / sizeof sizes[0], FIRST_LARGE = 3 };

Test(memory, a_piece_shows_that_it_has_moved_and_the_best_that_it_has_beaten)
{
    for (size_t i = 0; i < SIZE_COUNT; ++i) {
        Pty *pty = sit_at(sizes[i], game_after(BATTLES));

        assert_shows(pty, i < SIZE_COUNT - 1 ? "•>mjg" : "• beat mjg");
        if (i >= FIRST_LARGE) {
            assert_shows(pty, "gen-ltg");
            assert_shows(pty, "% ");
        }
        pty_send(pty, " ");
        pty_expect(pty, PUBLIC_KEYS);
        assert_lacks(pty, "mjg");
        assert_lacks(pty, "%");
    }
}

Test(memory, a_piece_that_never_moved_has_no_dot)
{
    Pty *pty = sit_at((PtyOptions){0}, game_after(BATTLES));

    cr_assert_eq(pty_cell(pty, place_of("e5").row + 1, place_of("e5").col).chars[0], L'•');
    cr_assert_neq(pty_cell(pty, place_of("a5").row + 1, place_of("a5").col).chars[0], L'•');
}

Test(memory, a_proved_type_is_written_unlike_a_guess)
{
    Pty *pty = sit_at((PtyOptions){.setting = "NO_COLOR=1"}, game_after(PROOF));

    assert_shows(pty, "\\GEN/");
    pty_send(pty, "a5p3");
    pty_expect(pty, "mjg?");
}

Test(memory, no_notebook_turns_it_all_off)
{
    for (size_t i = 0; i < SIZE_COUNT; ++i) {
        Pty *pty = PTY_JMC_WITH(sizes[i], "play", game_after(BATTLES), "--no-notebook");

        sit(pty, RED);
        assert_lacks(pty, "•");
        assert_lacks(pty, ">mjg");
        assert_lacks(pty, "beat mjg");
        assert_lacks(pty, "%");
    }
}

Test(memory, the_terminals_cursor_follows_the_boards_and_hides_with_it)
{
    Pty *pty = sit_at((PtyOptions){0}, game_after(""));

    pty_send(pty, "e2");
    pty_expect(pty, "e2  ");
    cr_assert_eq(pty_cursor(pty).row, place_of("e2").row);
    cr_assert_leq(abs(pty_cursor(pty).col - place_of("e2").col), 3);
    pty_send(pty, " ");
    pty_expect(pty, PUBLIC_KEYS);
    cr_assert_eq(pty_cursor(pty).row, -1);
}

Test(memory, spy_mine_and_flag_have_keys_in_the_guess_list)
{
    Pty *pty = sit_at((PtyOptions){0}, game_after(""));

    pty_send(pty, "a5psa6pma7pf");
    pty_expect(pty, "flg?");
    assert_shows(pty, "spy?");
    assert_shows(pty, "min?");
}
