/* Names, colours and clocks from the menu, and the file that remembers them. */
#include "base/file.h"
#include "tests/term/player.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define FIRST_GAME "data/jmc/game-001.jmc"

static char *write_settings(const char *text)
{
    cr_assert(file_make_folder(scratch_path("config/jmc"), S_IRWXU));
    return scratch_text("config/jmc/settings", text);
}

static char *read_settings(void)
{
    return slurp(scratch_path("config/jmc/settings"), NULL);
}

Test(settings, what_the_menu_was_told_is_in_the_record_and_is_remembered)
{
    Pty *pty = open_menu("12 愛子 \r3Ben # 2\r42541");

    pty_expect(pty, "Red (Ben # 2) v Blue (愛子)");

    const Record *record = load(scratch_path(FIRST_GAME));
    cr_assert_str_eq(record->name[RED], "Ben # 2");
    cr_assert(record->clock.initial_ms == 600000 && record->clock.increment_ms == 5000);
    cr_assert_eq(strlen(record->date), DATE_SIZE - 1);

    pty = open_menu("1");
    pty_expect(pty, "Ben # 2");
    assert_shows(pty, "10+5");
    pty_expect(PTY_JMC("play", "--red=easy"), "Red (easy) v Blue (愛子)");
}

Test(settings, a_name_on_the_command_line_wins_and_is_made_safe)
{
    char *path = scratch_path("named.jmc");

    write_settings("name Aiko\n");
    Pty *pty = PTY_JMC("play", path, "--blue=easy", "--red-name=B\033[2Jen", "--blue-name=Hal");

    pty_expect(pty, "Red (B?[2Jen) v Blue (Hal)");
    cr_assert_str_eq(load(path)->name[RED], "B?[2Jen");
    cr_assert_eq(JMC("play", format("--red-name=%1001d", 1)).status, 2);
}

Test(settings, somebody_elses_game_does_not_take_the_name)
{
    char *path = game_after("");

    write_settings("name Aiko\n");
    pty_expect(PTY_JMC("play", path, "--blue=easy"), "Red v Blue (easy)");
    cr_assert_str_empty(load(path)->name[RED]);
}

Test(settings, a_change_keeps_every_other_line_and_all_comments)
{
    write_settings(
        "# mine\r\n\r\n  Level HARD # ouch\r\nname No#1 # me\r\nclock 0.5+1.25\r\n# end");
    Pty *pty = open_menu("2");

    pty_expect(pty, "Hard: thinks");
    assert_shows(pty, "0.5+1.25");
    pty_send(pty, "234\025Aiko\r6145");
    pty_expect(pty, "tank-beats-engineer no-back-flag");
    cr_assert_str_eq(read_settings(), "# mine\n\nlevel normal  # ouch\nname Aiko  # me\n"
                                      "clock 0.5+1.25\n# end\n"
                                      "rules tank-beats-engineer no-back-flag\n");
}

Test(settings, a_change_keeps_what_was_edited_meanwhile)
{
    Pty *pty = open_menu("2");

    pty_expect(pty, "Start the game");
    write_settings("name Aiko\n");
    pty_send(pty, "33");
    pty_expect(pty, "Your side         Either");
    cr_assert_str_eq(read_settings(), "name Aiko\nside either\n");

    write_settings("nonsense\n");
    pty_send(pty, "32");
    pty_expect(pty, "could not be saved");
    cr_assert_str_eq(read_settings(), "nonsense\n");
}

Test(settings, a_bad_line_is_named_and_the_file_left_alone)
{
    static const char *const cases[][2] = {
        {"\ncolour red\n", "settings:2: no setting \"colour\": there are name,"},
        {"level human\n", "settings:1: \"level\" takes random, easy"},
        {"side red blue\n", "settings:1: \"side\" takes"},
        {"clock soon\n", "settings:1: \"clock\" takes"},
        {"rules none fair\n", "settings:1: \"rules\" takes"},
        {"name = Aiko\n", "settings:1: \"name\" takes"},
        {"opponent 0123456789012345678901234567890123456789012345678\n", "at most 48 bytes"},
        {"ascii\n", "settings:1: \"ascii\" takes on or off"},
        {"notebook on\n# no\nnotebook off\n",
         "settings:3: \"notebook\" was already given on line 1"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; ++i) {
        write_settings(cases[i][0]);
        Pty *pty = PTY_JMC_WITH((PtyOptions){.columns = 250}, "play");

        cr_assert_eq(pty_finish(pty), 1);
        assert_shows(pty, cases[i][1]);
        cr_assert_str_eq(read_settings(), cases[i][0]);
    }
    cr_assert_neq(access(scratch_path(FIRST_GAME), F_OK), 0);
}

Test(settings, the_display_settings_hold_for_every_command)
{
    write_settings("notebook off\nascii on\n");
    Pty *pty = sit_at((PtyOptions){0}, game_after("b4-b5 e5-e4"));

    pty_send(pty, "e4");
    pty_expect(pty, "enemy piece --");
    assert_lacks(pty, "Can be");
}

Test(settings, rules_on_the_command_line_are_for_one_run)
{
    write_settings("rules no-back-flag\n");
    Pty *pty = PTY_JMC("--rules=mine-survives");

    pty_expect(pty, "mine-survives");
    pty_send(pty, "12Aiko\r1");
    pty_expect(pty, "Red to set up");
    cr_assert_eq(load(scratch_path(FIRST_GAME))->start.truth.rules, RULE_MINE_SURVIVES);
    cr_assert_str_eq(read_settings(), "rules no-back-flag\nname Aiko\n");
}
