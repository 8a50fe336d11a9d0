/* Every kind of terminal, at every size. */
#include "base/utf8.h"
#include "tests/term/player.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static PtyOptions japanese(int rows, int columns)
{
    return (PtyOptions){.rows = rows,
                        .columns = columns,
                        .locale = "ja_JP.UTF-8",
                        .setting =
                            format("LOCPATH=%s/generated/test-locales", getenv("JMC_BUILDDIR"))};
}

/* How many of the characters written so far are in the range. */
static int count_written(Pty *pty, uint32_t first, uint32_t last)
{
    size_t size = 0;
    const char *bytes = pty_bytes(pty, &size);
    int count = 0;

    for (size_t at = 0, length = 0; at < size; at += length) {
        uint32_t code = 0;

        length = utf8_decode(bytes + at, size - at, &code);
        if (length == 0) {
            cr_assert_fail("byte %zu is not UTF-8", at);
        }
        count += code >= first && code <= last;
    }
    return count;
}

static VTermScreenCell cell_at(Pty *pty, const char *square, int offset)
{
    return pty_cell(pty, place_of(square).row, place_of(square).col + offset);
}

static void tour_the_pages(Pty *pty)
{
    pty_send(pty, "?lllllqb5tqpqvb4\rb5\r");
}

Test(display, plain_terminals_get_a_playable_board_in_ascii)
{
    static const struct {
        PtyOptions options;
        const char *option;
    } kinds[] = {
        {{.term = "vt100"}, NULL},
        {{.term = "linux", .rows = 60, .columns = 170}, NULL},
        {{.locale = "C", .rows = 60, .columns = 170}, NULL},
        {{.rows = 60, .columns = 170}, "--ascii"},
    };

    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; ++i) {
        Pty *pty = PTY_JMC_WITH(kinds[i].options, "play", game_after(""), "--no-animation",
                                kinds[i].option);

        sit(pty, RED);
        pty_expect(pty, "|====");
        tour_the_pages(pty);
        pty_expect(pty, "b4-b5 won");
        quit(pty);
        cr_assert_eq(count_written(pty, 0x80, UINT32_MAX), 0, "terminal %zu", i);
    }
}

Test(display, without_colour_shapes_tell_everything)
{
    Pty *pty = sit_at((PtyOptions){.setting = "NO_COLOR=1"}, game_after(""));

    assert_shows(pty, "[/LTG\\]");
    assert_shows(pty, "\\ ? /");
    cr_assert(!cell_at(pty, "b4", 0).attrs.reverse);
    pty_send(pty, "\r");
    pty_expect(pty, "to which square");
    cr_assert(cell_at(pty, "b4", 0).attrs.reverse);
    assert_shows(pty, "* --- *");
    pty_send(pty, RIGHT);
    pty_expect(pty, "</LTG\\>[/PLN\\]");
    pty_send(pty, " ");
    pty_expect(pty, "/ ? \\");
    quit(pty);
    cr_assert_null(strstr(pty_bytes(pty, NULL), "38;5"));
    cr_assert_null(strstr(pty_bytes(pty, NULL), "\033[31m"));
}

static void assert_both_colours_are_set(Pty *pty)
{
    for (int row = 0; row < 24; ++row) {
        for (int column = 0; column < 80; ++column) {
            VTermScreenCell cell = pty_cell(pty, row, column);
            bool is_blank = cell.chars[0] == 0 || cell.chars[0] == ' ';

            if (VTERM_COLOR_IS_DEFAULT_BG(&cell.bg) ||
                (!is_blank && (VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) ||
                               vterm_color_is_equal(&cell.fg, &cell.bg)))) {
                cr_assert_fail("row %d, column %d of:\n%s", row, column, pty_screen(pty));
            }
        }
    }
}

Test(display, no_theme_can_make_text_invisible)
{
    static const char *const terms[] = {"xterm-256color", "xterm", "tmux-256color", "linux"};

    for (size_t i = 0; i < sizeof terms / sizeof terms[0]; ++i) {
        Pty *pty = sit_at((PtyOptions){.term = terms[i]}, game_after("b4-b5 e5-e4"));

        pty_send(pty, "b3\r");
        catch_up(pty);
        assert_both_colours_are_set(pty);
        pty_send(pty, "t");
        pty_expect(pty, "Notebook");
        assert_both_colours_are_set(pty);
    }
}

Test(display, the_board_has_a_river_bridges_and_wide_headquarters)
{
    Pty *pty = sit_at((PtyOptions){0}, game_after(""));
    VTermScreenCell left = cell_at(pty, "c1", -3);
    VTermScreenCell right = cell_at(pty, "d1", 3);

    cr_assert_eq(pty_find(pty, "┃═════┃").col, place_of("b4").col - 3);
    cr_assert_eq(pty_find(pty, "~~").row, place_of("b5").row + 2);
    cr_assert(vterm_color_is_equal(&left.bg, &right.bg));
    assert_shows(pty, "HQ  MIN");
}

Test(display, the_pieces_grow_icons_on_a_larger_terminal)
{
    Pty *small = sit_at((PtyOptions){0}, game_after(""));
    Pty *medium = sit_at((PtyOptions){.rows = 42, .columns = 120}, game_after(""));
    Pty *large = sit_at((PtyOptions){.rows = 60, .columns = 160}, game_after(""));

    cr_assert_eq(count_written(small, 0x2801, 0x28FF), 0);
    cr_assert_gt(count_written(medium, 0x2801, 0x28FF), ARMY_SIZE * 4);
    cr_assert_eq(count_written(large, 0x2801, 0x28FF), 0);
    cr_assert_geq(pty_find(large, "MIN").row - pty_find(large, "GEN").row, 12);
}

Test(display, v_shows_the_bbc_screen_where_there_is_room)
{
    char *path = game_after("");
    Pty *pty = sit_at((PtyOptions){0}, path);
    size_t size = 0;

    pty_send(pty, "v");
    pty_expect(pty, "160x59");
    pty_resize(pty, 115, 320);
    sit(pty, RED);
    pty_send(pty, "v");
    pty_expect_gone(pty, SECRET);

    cr_assert_eq(JMC("shot", path, "--view=red", "--raw", "-o", scratch_path("raw")).status, 0);
    const uint8_t *memory = (const uint8_t *)slurp(scratch_path("raw"), &size);
    for (int y = 0; y < 224; ++y) {
        for (int x = 0; x < 320; ++x) {
            static const uint8_t indices[] = {16, 196, 21, 231};
            int bits = memory[y / 8 * 640 + x / 4 * 8 + y % 8] << x % 4;
            VTermScreenCell cell = pty_cell(pty, 1 + y / 2, x);
            VTermColor colour = y % 2 && cell.chars[0] == 0x2584 ? cell.fg : cell.bg;

            if (colour.indexed.idx != indices[(bits >> 6 & 2) | (bits >> 3 & 1)]) {
                cr_assert_fail("pixel %d,%d is colour %d", x, y, colour.indexed.idx);
            }
        }
    }
    pty_send(pty, "v");
    pty_expect(pty, SECRET);
}

Test(display, any_size_at_any_moment_leaves_the_game_intact)
{
    static const int sizes[][2] = {{1, 1},   {24, 80}, {2, 200}, {70, 3},   {23, 80}, {64, 200},
                                   {24, 79}, {1, 1},   {33, 95}, {41, 130}, {5, 5}};
    static const char *const moments[] = {"", "b4\r", "?", "t", "b5p", "x", "b4\rb5\r"};
    char *path = game_after("");
    Pty *pty = PTY_JMC("play", path);

    for (size_t moment = 0; moment < sizeof moments / sizeof moments[0]; ++moment) {
        sit(pty, RED);
        pty_send(pty, moments[moment]);
        if (strlen(moments[moment]) > 3) {
            pty_expect_gone(pty, SECRET);
        }
        for (size_t i = 0; i < sizeof sizes / sizeof sizes[0]; ++i) {
            pty_resize(pty, sizes[i][0], sizes[i][1]);
            pty_run(pty, 5);
        }
        pty_resize(pty, 20, 70);
        pty_expect(pty, "JMC needs 80x24. This terminal is too small: 70x20.");
        pty_resize(pty, 24, 80);
        pty_expect_gone(pty, "too small");
    }
    sit(pty, BLUE);
    assert_shows(pty, "b4-b5 won");
    quit(pty);
    cr_assert_eq(load(path)->plies, 1);
}

Test(display, a_game_can_start_too_small)
{
    Pty *pty = PTY_JMC_WITH(((PtyOptions){.rows = 10, .columns = 40}), "play", game_after(""));

    pty_expect(pty, "80x24");
    pty_resize(pty, 24, 80);
    sit(pty, RED);
    assert_shows(pty, SECRET);
}

/* Each is followed by a control sequence, which starts the move to the next place. */
static int count_signs_placed_alone(Pty *pty)
{
    static const char *const signs[] = {"H○\033", "H×\033", "H△\033"};
    int count = 0;

    for (size_t i = 0; i < sizeof signs / sizeof signs[0]; ++i) {
        for (const char *at = pty_bytes(pty, NULL); (at = strstr(at, signs[i])) != NULL; ++at) {
            ++count;
        }
    }
    return count;
}

Test(display, only_q_works_while_it_is_too_small)
{
    char *path = game_after("");
    Pty *pty = PTY_JMC_WITH(((PtyOptions){.rows = 10, .columns = 40}), "play", path, "--blue=easy");

    pty_expect(pty, "80x24");
    pty_send(pty, "b4\rb5\rq");
    cr_assert_eq(pty_finish(pty), 0);
    cr_assert_eq(load(path)->plies, 0);
}

Test(display, japanese_lines_up_however_wide_ambiguous_characters_are)
{
    static const char *const front_rank[] = {"大尉", "中将", "ヒコーキ", "タンク", "少将", "中尉"};
    static const int sizes[][2] = {{24, 80}, {60, 200}};

    for (size_t i = 0; i < 2; ++i) {
        Pty *pty = PTY_JMC_WITH(japanese(sizes[i][0], sizes[i][1]), "play", game_after(""));

        pty_expect(pty, "赤の番");
        pty_send(pty, "za7");
        pty_expect(pty, "敵の駒");
        for (int file = 0; i == 0 && file < FILE_COUNT; ++file) {
            VTermPos at = pty_find(pty, front_rank[file]);

            cr_assert(at.row == 12 && at.col + (int)strlen(front_rank[file]) / 3 == 6 + 8 * file,
                      "%s", pty_screen(pty));
        }
        tour_the_pages(pty);
        pty_expect(pty, "青の番");
        quit(pty);
        /* What is left is ASCII, quadrants, Braille, kana, kanji and their punctuation. */
        cr_assert_eq(count_written(pty, 0x80, 0x2595) + count_written(pty, 0x25A0, 0x27FF) +
                         count_written(pty, 0x2900, 0x2FFF) + count_written(pty, 0xFF61, 0xFF9F),
                     count_signs_placed_alone(pty));
    }
}

Test(display, japanese_names_neither_run_together_nor_break)
{
    Pty *pty = PTY_JMC_WITH(japanese(24, 80), "play", "--blue=easy");

    pty_expect(pty, "赤の布陣");
    pty_send(pty, "nnnnd4");
    pty_expect(pty, "d4  タンク");
    assert_shows(pty, "飛行機  飛行機");
    assert_lacks(pty, "ヒコー ");
    assert_shows(pty, "ヒコーキ、工兵");
}

Test(display, a_japanese_locale_on_the_linux_console_falls_back_to_english)
{
    PtyOptions options = japanese(24, 80);

    options.term = "linux";
    cr_assert_eq(count_written(sit_at(options, game_after("")), 0x80, UINT32_MAX), 0);
}

Test(display, a_name_is_shown_as_text)
{
    char *game = slurp(game_after(""), NULL) + strlen("jmc 1\n");
    char *path = scratch_text("named.jmc", format("jmc 1\nred-name 花子 %%s%%n\n%s", game));

    pty_expect(PTY_JMC("play", path), "Red (花子 %s%n) v Blue");
}

Test(display, escape_acts_at_once)
{
    Pty *pty = sit_at((PtyOptions){.answers = true}, game_after(""));
    int64_t quickest = INT64_MAX;

    /* The best of many tries, so that a busy machine cannot fail it. */
    for (int attempt = 0; attempt < 100 && quickest >= 100000; ++attempt) {
        pty_send(pty, "\r");
        pty_expect(pty, "to which square");

        int64_t start = microseconds_now();
        pty_send(pty, ESCAPE);
        pty_expect_gone(pty, "to which square");
        quickest = microseconds_now() - start;
    }
    cr_assert_lt(quickest, 100000);
}

Test(display, with_no_terminal_it_says_so_and_writes_no_file)
{
    char *path = scratch_path("never.jmc");
    Run runs[] = {JMC("menu"), JMC("play", path), JMC("replay", game_after(""))};

    for (size_t i = 0; i < sizeof runs / sizeof runs[0]; ++i) {
        cr_assert(runs[i].status == 1 && runs[i].out_size == 0);
        cr_assert_not_null(strstr(runs[i].err, "needs a terminal"));
    }
    cr_assert_neq(access(path, F_OK), 0);
}

Test(display, an_unknown_or_dumb_terminal_is_named)
{
    static const char *const terms[] = {"no-such-terminal", "dumb", ""};

    for (size_t i = 0; i < sizeof terms / sizeof terms[0]; ++i) {
        Pty *pty = PTY_JMC_WITH((PtyOptions){.term = terms[i]}, "menu");

        cr_assert_eq(pty_finish(pty), 1);
        assert_shows(pty, format("TERM%s%s", *terms[i] ? "=" : "", terms[i]));
    }
}
