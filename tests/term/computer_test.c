/* A computer in either seat, or both. */
#include "record/notation.h"
#include "tests/term/player.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

/* An outside engine that does this when it is told to go. */
static char *engine(const char *on_go)
{
    char *army = slurp(source_path("tests/vectors/first.formation"), NULL);
    char *script = format("echo $$ >%s\n"
                          "while read -r word first rest; do\n"
                          "  echo engine-noise >&2\n"
                          "  case $word in\n"
                          "  jmc) echo name Script; echo ready;;\n"
                          "  game) echo formation $(echo '%s');;\n"
                          "  legal) move=$first;;\n"
                          "  go) %s;;\n"
                          "  esac\n"
                          "done\n",
                          scratch_path("engine.pid"), army, on_go);

    return format("cmd:sh %s", scratch_text("engine.sh", script));
}

static bool engine_is_running(void)
{
    return kill((pid_t)strtol(slurp(scratch_path("engine.pid"), NULL), NULL, 10), 0) == 0;
}

Test(computer, the_menu_seats_a_level_with_the_player_at_the_bottom)
{
    Pty *pty = PTY_JMC("menu", "--no-animation");

    pty_expect(pty, "Play the computer");
    pty_forbid(pty, "press ");
    pty_send(pty, "2321");
    pty_expect(pty, "Red (easy) v Blue");
    assert_shows(pty, "f      e      d      c      b      a");
    cr_assert_gt(pty_find(pty, SECRET).row, 10);
    pty_send(pty, DOWN LEFT);
    pty_expect(pty, "f6  ");
    pty_send(pty, "gy");
    pty_expect(pty, "Your move, Blue");

    const Record *record = load(scratch_path("data/jmc/game-001.jmc"));
    cr_assert(record->plies == 1 && record->player[RED] == PLAYER_EASY);
}

Test(computer, hints_and_take_backs_are_counted_in_the_record)
{
    char *path = game_after("b4-b5 e5-e4");
    Pty *pty = PTY_JMC("play", path, "--blue=easy", "--nodes=50", "--threads=1");

    pty_expect(pty, "Your move");
    pty_send(pty, "i");
    pty_expect(pty, "Hint: ");
    pty_send(pty, "u");
    pty_expect(pty, "taken back");

    const Record *record = load(path);
    cr_assert(record->hints[RED] == 1 && record->take_backs[RED] == 1);
    cr_assert(record->hints[BLUE] == 0 && record->take_backs[BLUE] == 0);
}

Test(computer, a_resumed_game_keeps_its_seats)
{
    char *path = game_after("");
    Pty *pty = PTY_JMC("play", path, "--blue=easy");

    pty_expect(pty, "Your move, Red");
    quit(pty);
    pty = PTY_JMC("play", path);
    pty_forbid(pty, "press ");
    pty_expect(pty, "Your move, Red");
    pty_send(pty, "b4\rb5\r");
    pty_expect(pty, "Blue to move");
    pty_expect(pty, "Your move, Red");
    assert_shows(pty, "b4-b5: Red's lieutenant general won");
    cr_assert_eq(load(path)->plies, 2);
}

Test(computer, two_levels_play_a_whole_game_and_a_seed_repeats_it)
{
    char *paths[] = {scratch_path("one.jmc"), scratch_path("two.jmc")};

    for (int i = 0; i < 2; ++i) {
        Pty *pty =
            PTY_JMC("play", paths[i], "--red=easy", "--blue=random", "--seed=3", "--no-animation");

        pty_expect(pty, "r rematch");
        quit(pty);
    }
    cr_assert_eq(load(paths[0])->now.truth.phase, PHASE_OVER);
    cr_assert_str_eq(slurp(paths[0], NULL), slurp(paths[1], NULL));
}

Test(computer, the_screen_is_alive_while_it_thinks_and_quitting_does_not_wait)
{
    const char *opponents[] = {"hard", engine("sleep 3600")};

    for (int i = 0; i < 2; ++i) {
        char *path = game_after("b4-b5");
        Pty *pty = PTY_JMC("play", path, "--blue", opponents[i], "--time=3600000", "--threads=1");

        pty_expect(pty, "Blue is thinking..");
        pty_send(pty, "e5");
        pty_expect(pty, "Can be:");
        pty_send(pty, "e4\r");
        pty_expect(pty, "not your turn");
        quit(pty);
        cr_assert(load(path)->plies == 1 && load(path)->now.truth.phase == PHASE_PLAY);
    }
    cr_assert_not(engine_is_running());
}

Test(computer, a_hint_is_a_legal_move_and_is_marked)
{
    char *path = game_after("");
    Pty *pty = PTY_JMC("play", path, "--blue=easy", "--nodes=200", "--threads=1");
    Move hint;

    pty_expect(pty, "Your move");
    pty_send(pty, "i");
    pty_expect(pty, "Hint: ");
    assert_shows(pty, "!");
    cr_assert(parse_move(format("%.5s", strstr(pty_screen(pty), "Hint: ") + 6), &hint));
    pty_send(pty, format("%s\r", keys_for(hint)));
    pty_expect(pty, "Blue to move");
    cr_assert_eq(load(path)->moves[0].to, hint.to);
}

Test(computer, a_move_is_taken_back_after_the_reply_or_before_it)
{
    char *path = game_after("b4-b5 e5-e4 b5-b6");
    Pty *pty = PTY_JMC("play", path, "--blue", engine("sleep 3600"), "--time=3600000");

    pty_expect(pty, "thinking");
    pty_send(pty, "u");
    pty_expect(pty, "taken back");
    cr_assert_eq(load(path)->plies, 2);
    pty_send(pty, "uu");
    pty_expect(pty, "nothing to undo");
    cr_assert_eq(load(path)->plies, 0);
    assert_lacks(pty, "b4-b5");
    quit(pty);
}

Test(computer, two_people_get_no_hint_and_no_take_back)
{
    char *path = game_after("b4-b5 e5-e4");
    Pty *pty = sit_at((PtyOptions){0}, path);

    pty_forbid(pty, "Hint");
    pty_send(pty, "iu");
    pty_expect(pty, "not possible");
    catch_up(pty);
    cr_assert_eq(load(path)->plies, 2);
}

static Pty *offer_a_draw(const char *red_pieces, const char *blue_pieces)
{
    static int count;
    char *game = format("jmc 1\nposition\n. . . . .\n%s\n. . . . . .\n. . . . . .\n"
                        ". . . . . .\n. . . . . .\n%s\n. . . . .\n",
                        blue_pieces, red_pieces);
    Pty *pty = PTY_JMC("play", scratch_text(format("draw-%d.jmc", ++count), game), "--blue=normal",
                       "--nodes=500", "--seed=1");

    pty_expect(pty, "Your move");
    pty_send(pty, "oy");
    return pty;
}

Test(computer, it_takes_a_draw_only_when_it_stands_no_better)
{
    pty_expect(offer_a_draw("r:gen r:ltg r:mjg r:pln r:pln r:col", "b:lt2 . . . . ."),
               "A draw, by agreement");
    pty_expect(offer_a_draw("r:lt2 . . . . .", "b:gen b:ltg b:mjg b:pln b:pln b:col"),
               "Blue declines the draw");
}

Test(computer, an_outside_engine_plays_but_is_never_run_from_a_record)
{
    char *path = scratch_path("engine.jmc");
    Pty *pty = PTY_JMC("play", path, "--red", engine("echo move $move"));

    pty_forbid(pty, "engine-noise");
    pty_expect(pty, "arrange your army");
    pty_send(pty, "gy");
    pty_expect(pty, "Your move, Blue");
    quit(pty);
    cr_assert_eq(load(path)->plies, 1);

    Run again = JMC("play", path);
    cr_assert_eq(again.status, 1);
    cr_assert_not_null(strstr(again.err, "name it again"));
}

/* Under a shell, the input ends first, and the signal follows once the shell has gone. */
Test(computer, a_hang_up_signal_that_comes_late_leaves_no_engine_running)
{
    const char *on_go = "echo move $move; read -r quit; kill -HUP $PPID; exec sleep 60";
    Pty *pty = PTY_JMC("play", game_after("b4-b5"), "--blue", engine(on_go));

    pty_expect(pty, "Your move");
    pty_hang_up(pty);
    cr_assert_eq(pty_finish(pty), 0);
    cr_assert_not(engine_is_running());
}

Test(computer, a_program_that_is_no_engine_costs_no_game)
{
    char *path = game_after("b4-b5");
    char *before = slurp(path, NULL);

    cr_assert_eq(pty_finish(PTY_JMC("play", path, "--blue=cmd:true")), 1);
    cr_assert_str_eq(slurp(path, NULL), before);
}

Test(computer, an_engine_that_misbehaves_forfeits_with_the_reason)
{
    const char *faults[] = {"echo move a1-a8", "exit"};

    for (int i = 0; i < 2; ++i) {
        char *path = game_after("b4-b5");
        Pty *pty = PTY_JMC("play", path, "--blue", engine(faults[i]));

        pty_expect(pty, "Red wins by Blue's forfeit");
        assert_shows(pty, "Blue forfeits: ");
        cr_assert_eq(load(path)->now.truth.reason, REASON_FORFEIT);
        quit(pty);
    }
}
