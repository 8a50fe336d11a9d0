/* The art compiler, on art of the test's own, so that editing the game's breaks nothing here. */
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#define CLEAR "........................\n"
#define SOLID ".######################.\n"
#define GLYPH "#.......\n.#......\n..#.....\n...#....\n....#...\n.....###\n"

static Run compile_file(const char *kind, const char *path)
{
    const char *tool = format("%s/src/tools/art/compile-art", getenv("JMC_BUILDDIR"));

    return run_program("", (const char *[]){tool, kind, path, NULL});
}

static Run compile(const char *kind, const char *text)
{
    return compile_file(kind, scratch_text("art.txt", text));
}

static void assert_refused(const char *kind, const char *text, const char *message)
{
    Run run = compile(kind, text);

    cr_assert_eq(run.status, 1);
    cr_assert(strstr(run.err, format("%s:%s", scratch_path("art.txt"), message)) == run.err, "%s",
              run.err);
}

static char *times(int count, const char *row)
{
    char *text = "";

    while (count-- > 0) {
        text = format("%s%s", text, row);
    }
    return text;
}

Test(art, comments_blank_lines_indentation_and_windows_files_are_read)
{
    Run plain = compile("font", "[A]\n" GLYPH);
    Run messy = compile("font", "\xEF\xBB\xBF; \xE8\xBB\x8D\r\n\r\n  [A] \r\n; note\r\n\t" GLYPH);

    cr_assert(strstr(plain.out, "0x80, 0x40, 0x20, 0x10, 0x08, 0x07,"));
    cr_assert_str_eq(messy.out, plain.out);
}

Test(art, a_mistake_gets_its_file_line_and_cause)
{
    assert_refused("font", "[A]\n#......\n", "2: this row has 7 pixels, but [A] is 8 wide");
    assert_refused("font", "[A]\n..x.....\n", "2: 'x' in column 3");
    assert_refused("font", "[A]\n..\x1b.....\n", "2: byte &1B in column 3");
    assert_refused("font", "\n[A]\n........\n[B]\n", "2: [A] has 1 rows, but needs 6");
    assert_refused("font", "[A]\n" GLYPH "........\n", "8: one row too many");
    assert_refused("font", "[A]\n" GLYPH "[A]\n", "8: [A] is already at line 1");
    assert_refused("font", "[a]\n", "1: this file has no picture called [a]");
    assert_refused("font", "[A\n", "1: a heading is a name in square brackets");
    assert_refused("font", GLYPH, "1: pixels before the first [heading]");
    assert_refused("icons", "[]\n", "1: a heading is a name");
    assert_refused("logo", "", "1: [logo] is missing");
    cr_assert(strstr(compile_file("logo", scratch_path("none")).err, "No such file"));
}

Test(art, blank_rows_and_a_mirrored_half_take_no_memory)
{
    Run run = compile("shells", format("[shell]\n%s[inlay]\n%s%s%s", times(22, SOLID),
                                       times(3, CLEAR), times(18, SOLID), CLEAR));

    cr_assert(strstr(run.out, "art_shell[] = {\n    1, 11 | SPRITE_MIRRORED,\n    0x7F,"), "%s",
              run.out);
    cr_assert(strstr(run.out, "art_inlay[] = {\n    4, 18,\n"), "%s", run.out);
}

Test(art, art_that_would_leave_a_trail_or_a_trace_is_refused)
{
    char *solid = times(22, SOLID);

    assert_refused(
        "shells",
        format("[shell]\n%s.#######################\n[inlay]\n%s", times(21, SOLID), solid),
        "23: column 24 of [shell] must be '.' here");
    assert_refused("shells",
                   format("[inlay]\n%s%s[shell]\n%s", times(17, SOLID), times(5, CLEAR), solid),
                   "19: column 7 of [inlay] must be '#' here");
}

Test(art, a_letter_is_as_wide_as_its_first_row_and_has_no_gap)
{
    Run run = compile("letters", format("[!]\n%s", times(8, "###\n")));

    cr_assert(strstr(run.out, "{0, 0, 2, 2,") && strstr(run.out, "0xFF, 0xFF, 0xFF, 0,"), "%s",
              run.out);
    assert_refused("letters", "[a]\n##\n###\n", "3: this row has 3 pixels, but [a] is 2 wide");
    assert_refused("letters", format("[a]\n%s", times(8, "#.#\n")), "1: column 2 of [a] is blank");
}

Test(art, two_icons_may_not_be_alike)
{
    static const char *const names[] = {"general",
                                        "lieutenant-general",
                                        "major-general",
                                        "plane",
                                        "tank",
                                        "colonel",
                                        "lieutenant-colonel",
                                        "major",
                                        "captain",
                                        "first-lieutenant",
                                        "second-lieutenant",
                                        "cavalry",
                                        "engineer",
                                        "spy",
                                        "mine",
                                        "flag",
                                        "target"};
    char *text = "";

    for (size_t i = 0; i < sizeof names / sizeof names[0]; ++i) {
        text = format("%s[%s]\n%s", text, names[i], times(11, ".....#.....\n"));
    }
    assert_refused("icons", text, "13: [lieutenant-general] looks the same as [general]");
}
