/* The release's unfinished games open at a terminal, and a save keeps all that they held. */
#include "tests/term/pty.h"

#include <criterion/criterion.h>
#include <string.h>

static char *released(const char *name)
{
    return scratch_text(name, slurp(source_path(format("tests/release/files/%s", name)), NULL));
}

static void press_at(Pty *pty, const char *prompt, const char *keys)
{
    pty_expect(pty, prompt);
    pty_send(pty, keys);
}

static void leave(Pty *pty)
{
    pty_send(pty, "qy");
    cr_assert_eq(pty_finish(pty), 0);
}

static void assert_holds(const char *path, const char *lines)
{
    const char *record = slurp(path, NULL);

    cr_assert_not_null(strstr(record, lines), "no \"%s\" in:\n%s", lines, record);
}

Test(release, guesses_and_a_draw_offer_are_still_there)
{
    char *path = released("guesses.jmc");
    Pty *pty = PTY_JMC("play", path, "--no-animation");

    press_at(pty, "Red offers a draw", "m");
    press_at(pty, "Do you accept?", "n");
    press_at(pty, "press z", "z");
    pty_expect(pty, "tnk?");
    pty_expect(pty, "pln?");
    leave(pty);
    assert_holds(path, "red-guess c5 tnk\nred-guess f7 pln\n");
    cr_assert_null(strstr(slurp(path, NULL), "draw-offer"));
}

Test(release, a_set_up_goes_on_where_it_stopped)
{
    char *path = released("setup.jmc");
    Pty *pty = PTY_JMC("play", path, "--no-animation");

    press_at(pty, "press m", "m");
    press_at(pty, "arrange your army", "gy");
    pty_expect(pty, "press z");
    leave(pty);
    assert_holds(path, "red\n  cap gen pln tnk mjg lt1\n");
    assert_holds(path, "blue\n  cap ltg pln tnk mjg lt1\n  eng tnk lt2 gen col pln\n"
                       "  lt1 cav flg spy ltc eng\n  lt2 maj cap min min\n");
}

Test(release, a_formation_starts_a_game)
{
    char *path = scratch_path("game.jmc");
    char *formation = released("guard.formation");
    Pty *pty = PTY_JMC("play", path, "--red-formation", formation, "--blue-formation", formation);

    pty_expect(pty, "press z");
    leave(pty);
    assert_holds(path, "blue\n  cap gen pln tnk mjg lt1\n  eng tnk lt2 ltg col pln\n"
                       "  lt1 cav flg spy ltc eng\n  lt2 maj min min cap\n");
}
