/* No game is ever lost. */
#include "core/legal.h"
#include "core/random.h"
#include "record/notation.h"
#include "tests/term/player.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

/* Every move in the list on the screen must be in the record, under the same number. */
static int check_moves_shown(Pty *pty, const Record *record)
{
    VTermPos heading = pty_find(pty, "Moves -");
    const char *line = pty_screen(pty);
    int checked = 0;

    for (int row = 0; row < 19; ++row, line = strchr(line, '\n') + 1) {
        long number = row > heading.row ? strtol(format("%.3s", line + heading.col), NULL, 10) : 0;

        if (number > 0) {
            const char *shown = format("%.5s", line + heading.col + sizeof "123 gen");

            cr_assert_leq(number, record->plies, "%s was lost:\n%s", shown, pty_screen(pty));
            cr_assert_str_eq(shown, format("%s", move_text(record->moves[number - 1]).text));
            ++checked;
        }
    }
    return checked;
}

static void kill_at_random(uint32_t seed)
{
    char *path = game_after("");
    int checked = 0;
    Random rng;

    random_seed(&rng, seed);
    for (int round = 0; round < 50; ++round) {
        Move moves[MAX_MOVES];
        uint16_t before = load(path)->plies;
        uint8_t count = legal_moves(&load(path)->now.truth, moves);
        bool by_hand = round % 2 && before % 2 == 0;
        Pty *pty = PTY_JMC("play", path, "--ascii", "--no-animation", "--blue=random", "--red",
                           by_hand ? "human" : "random");

        pty_expect(pty, "Moves");
        if (by_hand) {
            pty_send(pty, format("%s\r", keys_for(moves[random_below(&rng, count)])));
        }
        pty_run(pty, random_below(&rng, 30));
        usleep(random_byte(&rng) * 4U);
        kill(pty_pid(pty), SIGKILL);
        cr_assert_eq(pty_finish(pty), 128 + SIGKILL);

        const Record *record = load(path);
        cr_assert_geq(record->plies, before);
        checked += check_moves_shown(pty, record);
        if (record->now.truth.phase == PHASE_OVER) {
            path = game_after("");
        }
    }
    cr_assert_gt(checked, 0);
}

Test(saving, sigkill_1_to_50)
{
    kill_at_random(1);
}

Test(saving, sigkill_51_to_100)
{
    kill_at_random(2);
}

Test(saving, sigkill_101_to_150)
{
    kill_at_random(3);
}

Test(saving, sigkill_151_to_200)
{
    kill_at_random(4);
}

Test(saving, a_move_is_on_disk_before_its_animation_starts)
{
    char *path = game_after("");
    Pty *pty = PTY_JMC("play", path);
    struct stat status;

    sit(pty, RED);
    pty_send(pty, "b4\rb5\r");
    pty_expect_gone(pty, SECRET);
    pty_expect(pty, "+");
    cr_assert_eq(load(path)->plies, 1);
    cr_assert(stat(path, &status) == 0 && (status.st_mode & 0777) == 0600);
}

Test(saving, a_half_finished_set_up_survives_a_kill)
{
    char *path = scratch_path("new.jmc");
    Pty *pty = sit_at((PtyOptions){0}, path);

    pty_send(pty, "na4\rb4\r");
    pty_expect(pty, "LTG  [ CAP ]");
    kill(pty_pid(pty), SIGKILL);
    pty_finish(pty);
    pty = sit_at((PtyOptions){0}, path);
    assert_shows(pty, "LTG  [ CAP ]");
    assert_shows(pty, "arrange your army");
}

static void limit_file_size(Pty *pty, rlim_t size)
{
    struct rlimit limit;

    cr_assert_eq(getrlimit(RLIMIT_FSIZE, &limit), 0);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    cr_assert_eq(prlimit(pty_pid(pty), RLIMIT_FSIZE, &limit, NULL), 0);
}

Test(saving, a_full_disk_gets_a_message_and_the_game_goes_on)
{
    char *path = game_after("");
    Pty *pty = sit_at((PtyOptions){0}, path);

    limit_file_size(pty, 100);
    pty_send(pty, "b4\rb5\r");
    sit(pty, BLUE);
    assert_shows(pty, "Cannot save: File too large");
    cr_assert_eq(load(path)->plies, 0);

    limit_file_size(pty, RLIM_INFINITY);
    pty_send(pty, "e5\re4\r");
    sit(pty, RED);
    assert_lacks(pty, "Cannot save");
    cr_assert_eq(load(path)->plies, 2);
    quit(pty);
}

Test(saving, a_read_only_disk_gets_a_message_and_a_copy_elsewhere)
{
    char *folder = scratch_path("read-only");

    cr_assert_eq(mkdir(folder, 0700), 0);
    char *path = scratch_text("read-only/game.jmc", slurp(game_after(""), NULL));
    chmod(folder, 0500);
    Pty *pty = sit_at((PtyOptions){.unprivileged = true, .columns = 250}, path);

    pty_send(pty, "b4\rb5\r");
    sit(pty, BLUE);
    assert_shows(pty, "Cannot save: Permission denied");
    pty_send(pty, "q");
    pty_expect(pty, "although the game is not saved");
    pty_send(pty, "y");
    cr_assert_eq(pty_finish(pty), 1);
    chmod(folder, 0700);
    assert_shows(pty, "game-001.jmc instead");
    cr_assert_eq(load(path)->plies, 0);
    cr_assert_eq(load(scratch_path("data/jmc/game-001.jmc"))->plies, 1);
}

Test(saving, a_second_jmc_on_the_same_file_is_refused)
{
    char *path = game_after("");
    Pty *first = sit_at((PtyOptions){0}, path);

    pty_send(first, "b4\rb5\r");
    pty_expect(first, "press m");
    Pty *second = PTY_JMC_WITH((PtyOptions){.columns = 250}, "play", path);
    cr_assert_eq(pty_finish(second), 1);
    assert_shows(second, "another jmc");
    quit(first);
    sit(PTY_JMC("play", path), BLUE);
}

Test(saving, a_hang_up_saves_and_exits)
{
    static const char *const pages[] = {"", "?", "t", "b4p", "q"};

    for (size_t i = 0; i < sizeof pages / sizeof pages[0]; ++i) {
        char *path = game_after("");
        Pty *pty = sit_at((PtyOptions){0}, path);

        pty_send(pty, "b4\rb5\r");
        sit(pty, BLUE);
        pty_send(pty, pages[i]);
        pty_hang_up(pty);
        cr_assert_eq(pty_finish(pty), 0);
        cr_assert_eq(load(path)->plies, 1);
    }
}

Test(saving, end_of_input_without_a_signal_exits)
{
    /* The shell leads the session, so it alone is sent the signal. */
    char *script = format("trap '' HUP; \"$JMC\" play %s; exit $?", game_after(""));
    Pty *pty = pty_start((PtyOptions){0}, (const char *[]){"sh", "-c", script, NULL});

    sit(pty, RED);
    pty_hang_up(pty);
    cr_assert_eq(pty_finish(pty), 0);
}

Test(saving, a_bad_file_is_refused_and_left_alone)
{
    char *path = copy_of("tests/vectors/bad/three-mines.jmc");
    char *before = slurp(path, NULL);
    Pty *pty = PTY_JMC_WITH((PtyOptions){.columns = 250}, "play", path);

    cr_assert_eq(pty_finish(pty), 1);
    assert_shows(pty, format("%s:", path));
    cr_assert_str_eq(slurp(path, NULL), before);
}

Test(saving, a_file_that_is_only_opened_is_not_rewritten)
{
    char *path = game_after("# my own comment");
    char *before = slurp(path, NULL);

    quit(sit_at((PtyOptions){0}, path));
    cr_assert_str_eq(slurp(path, NULL), before);
}

Test(saving, a_title_and_notes_outlast_a_game_against_the_computer)
{
    char *path = copy_of("tests/vectors/found/annotated.jmc");
    char *before = slurp(path, NULL);
    Pty *pty = PTY_JMC("play", path, "--blue", "easy", "--no-animation");

    pty_expect(pty, SECRET);
    pty_send(pty, "e4\re5\r");
    catch_up(pty);
    quit(pty);

    const char *kept =
        format("Club night, round 3\njmc 1\nblue-player easy\n%s  e4-e5", strchr(before, '#'));
    cr_assert_eq(strncmp(slurp(path, NULL), kept, strlen(kept)), 0, "%s", slurp(path, NULL));
}

Test(saving, a_file_changed_during_the_game_is_kept_and_the_player_is_told)
{
    char *path = scratch_text("ours.jmc", slurp(game_after(""), NULL));
    Pty *pty = sit_at((PtyOptions){.columns = 250}, path);

    scratch_text("ours.jmc", "theirs");
    pty_send(pty, "b4\rb5\r");
    sit(pty, BLUE);
    assert_shows(pty, "ours.kept-1.jmc");
    cr_assert_str_eq(slurp(scratch_path("ours.kept-1.jmc"), NULL), "theirs");
    cr_assert_eq(load(path)->plies, 1);
}

Test(saving, with_no_file_each_game_gets_its_own)
{
    Pty *first = PTY_JMC_WITH((PtyOptions){.columns = 250}, "play");

    pty_expect(first, "press z");
    Pty *second = PTY_JMC("play", "--rules=mine-survives");
    pty_expect(second, "press z");
    quit(first);
    assert_shows(first, scratch_path("data/jmc/game-001.jmc"));
    cr_assert_eq(load(scratch_path("data/jmc/game-002.jmc"))->start.truth.rules,
                 RULE_MINE_SURVIVES);
}
