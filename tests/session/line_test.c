/* jmc play --line, from a pipe. */
#include "core/setup.h"
#include "record/formation.h"
#include "record/record.h"
#include "tests/session/games.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define GAME scratch_path("game.jmc")
#define LINES(input, ...) JMC_WITH_INPUT(input, "play", GAME, "--line", "--seed", "1", __VA_ARGS__)

/* Ready to play, with the first stock formation for Red. */
static void write_game(const char *blue_back_rank)
{
    static const char front[] = "cap ltg pln tnk mjg lt1\neng tnk lt2 gen col pln\n"
                                "lt1 cav flg spy ltc eng\n";

    scratch_text("game.jmc", format("jmc 1\nred\n%slt2 maj min min cap\nblue\n%s%s\n", front, front,
                                    blue_back_rank));
}

static void expect_said(Run run, const char *words)
{
    cr_assert_eq(run.status, 0, "%s", run.err);
    cr_assert_not_null(strstr(run.out, words), "no \"%s\" in:\n%s", words, run.out);
    for (size_t i = 0; i < run.out_size; ++i) {
        cr_assert(run.out[i] == '\n' || (run.out[i] >= ' ' && run.out[i] <= '~'));
    }
}

Test(line, plays_a_whole_game)
{
    static Record record;
    static History history;
    const char *input = "";
    Error error;

    write_game("lt2 maj min min cap");
    for (;;) {
        Run run = LINES(input, "--blue", "random");
        size_t size;
        const char *text = slurp(GAME, &size);

        cr_assert(record_parse(&record, "game", (const uint8_t *)text, size, &error));
        if (record.now.truth.phase == PHASE_OVER) {
            expect_said(run, "Red wins");
            return;
        }
        expect_said(run, "Your move, Red.");
        record_history(&record, record.plies, RED, &history);
        input = format("%s\n", move_text(brain_move(LEVEL_EASY, 1, &history, &(Limits){0})).text);
    }
}

Test(line, sets_up_by_words_and_keeps_to_the_rules)
{
    Run run = LINES("b4-b5\nswap a4 z9\nswap a4\nswap a4 a8\nrandom\nnext\nREADY\r\nready\nmoves",
                    "--blue", "easy");

    expect_said(run, "Finish your set-up first");
    expect_said(run, "There is no square z9");
    expect_said(run, "Type it as: swap A B");
    expect_said(run, "Balanced: A general stands");
    expect_said(run, "Your move, Red.\nThat is not possible now.\n");
    expect_said(run, "b4-b5");
}

Test(line, refuses_a_mine_on_a_bridge_end)
{
    scratch_text("game.jmc",
                 "jmc 1\nred arranging\ncap ltg pln tnk mjg lt1\n"
                 "eng tnk lt2 gen col pln\nlt1 cav flg spy ltc eng\n"
                 "lt2 maj min min cap\nblue\ncap ltg pln tnk mjg lt1\neng tnk lt2 gen col pln\n"
                 "lt1 cav flg spy ltc eng\nlt2 maj min min cap\n");
    Run run = LINES("swap c1 b4\nswap a4 b4\nb4\n", "--blue", "easy");

    expect_said(run, "may not stand on a bridge end.\na4 lieutenant general, b4 captain.\n");
    expect_said(run, "b4 Red's captain.");
}

Test(line, says_the_same_of_two_armies_that_have_looked_alike)
{
    static const char input[] = "help\nboard\nnotes\nc8\nlook a8\nguess a8 flag\na8\nmoves\nhint\n"
                                "history\npieces\nrules\nc8-c7\n";

    write_game("lt2 maj min min cap");
    Run first = LINES(input, "--blue", "easy", "--nodes", "500");
    write_game("min cap lt2 maj min");

    expect_said(first, "Your guess: flag");
    expect_said(first, "Hint: ");
    cr_assert_str_eq(first.out, LINES(input, "--blue", "easy", "--nodes", "500").out);
}

Test(line, resigning_and_quitting_need_no_confirmation)
{
    write_game("lt2 maj min min cap");
    expect_said(LINES("B4xB5 # over the bridge\nquit\nresign\n", "--blue", "easy"), "b4-b5: Red's");
    cr_assert_str_eq(JMC("check", GAME).out, "plies 2\nresult unfinished\n");
    expect_said(LINES("resign\n", "--no-notebook"), "Blue wins by Red's resignation.");
}

Test(line, junk_is_answered_safely_and_changes_nothing)
{
    write_game("lt2 maj min min cap");
    Run run =
        LINES(format("\033[2Jgo\n%9000s\na1-a8\n\n\377\376\nclock\n", "b4-b5"), "--blue", "easy");

    expect_said(run, "Type help.");
    expect_said(run, "This game has no clocks.");
    cr_assert_str_eq(JMC("check", GAME).out, "plies 0\nresult unfinished\n");
}

Test(line, is_not_for_two_people)
{
    Run run = LINES("", "--no-notebook");

    cr_assert(run.status == 2 && run.out_size == 0 && strstr(run.err, "one person"));
    cr_assert_neq(access(GAME, F_OK), 0);
}

Test(line, is_what_a_dumb_terminal_gets)
{
    Run run = run_program("", (const char *[]){"/usr/bin/env", "TERM=dumb", jmc_path(), "play",
                                               GAME, "--red", "easy", "--blue", "random", NULL});

    expect_said(run, "Red (easy) v Blue (random)");
    cr_assert_null(strstr(JMC("check", GAME).out, "unfinished"));
}
