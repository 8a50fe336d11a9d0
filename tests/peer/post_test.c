/* jmc post, as a script uses it. */
#include "record/formation.h"
#include "record/record.h"
#include "tests/net/background.h"
#include "tests/peer/pair.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *file[SIDE_COUNT];
static const char *formation;

static void prepare(void)
{
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    file[RED] = scratch_path("red.jmc");
    file[BLUE] = scratch_path("blue.jmc");
    formation = source_path("tests/vectors/first.formation");
}

TestSuite(post, .init = prepare);

static char *output_of(Run run)
{
    cr_assert_eq(run.status, 0, "%s", run.err);
    return run.out;
}

#define POST(side, message, ...) JMC_WITH_INPUT(message, "post", file[side], "-", __VA_ARGS__)

/* Returns the answer, which Red has yet to take in. */
static char *set_up(void)
{
    char *invitation =
        output_of(JMC("post", file[RED], "--formation", formation, "--red-name", "Aiko"));

    return output_of(POST(BLUE, invitation, "--formation", formation));
}

static void expect_refusal(Side side, const char *message, const char *words)
{
    char *before = slurp(file[side], NULL);
    Run run = POST(side, message, "--player", "random");

    cr_expect_eq(run.status, 1, "%s", words);
    cr_expect_not_null(strstr(run.err, words), "%s", run.err);
    cr_expect_str_empty(run.out);
    cr_expect_str_eq(slurp(file[side], NULL), before);
}

Test(post, two_computers_finish_within_five_messages_more_than_moves)
{
    char *message = output_of(
        JMC("post", file[RED], "--player", "easy", "--seed", "1", "--rules", "officers-needed"));
    int count = 0;

    for (Side side = BLUE; *message != '\0'; side = OPPONENT(side), ++count) {
        message = output_of(POST(side, message, "--player", "easy", "--seed", "2"));

        const Record *record = record_in(file[side]);
        cr_assert_eq(record_is_partial(record), record->audit.state == PEER_AUDIT_PENDING);
    }

    const Record *red = record_in(file[RED]);
    const Record *blue = record_in(file[BLUE]);
    cr_assert(red->audit.state == PEER_AUDIT_PASSED && blue->audit.state == PEER_AUDIT_PASSED);
    cr_assert_arr_eq(&red->now, &blue->now, sizeof(Game));
    cr_assert(red->now.truth.phase == PHASE_OVER && red->now.truth.rules == RULE_OFFICERS_NEEDED);
    cr_assert_leq(count, red->plies + 5);
}

Test(post, a_message_is_taken_in_once_and_can_be_given_again)
{
    char *answer = set_up();

    cr_expect_str_eq(output_of(JMC("post", file[BLUE])), answer);
    cr_expect_str_empty(output_of(POST(RED, answer, "--no-notebook")), "no move was given");
    cr_expect_eq(JMC("post", file[RED], "--move", "a4-a5").status, 1);
    cr_expect_eq(JMC("post", file[RED], "--move", "north").status, 2);
    cr_expect_eq(JMC("post", file[RED], "--rules", "mine-survives").status, 2);

    char *move = output_of(JMC("post", file[RED], "--move", "B4-B5"));
    cr_expect_not_null(strstr(move, ": move 1, Red plays b4-b5.\n"));
    cr_expect_str_eq(output_of(POST(RED, answer, "--move", "e4-e5")), move);

    char *reply = output_of(POST(BLUE, move, "--move", "e5-e4"));
    cr_expect_str_eq(output_of(POST(BLUE, move, "--player", "random")), reply);
    cr_expect_eq(record_in(file[BLUE])->plies, 1);
    cr_expect_str_eq(record_in(file[BLUE])->name[RED], "Aiko");

    cr_expect_str_eq(output_of(JMC("check", file[BLUE])), "plies 1\nresult unfinished\n");
    cr_expect_null(strstr(output_of(JMC("show", file[BLUE], "--plain", "--view", "all")), "r:gen"));
    output_of(JMC("notes", file[BLUE], "--view", "blue"));
    cr_expect_not_null(strstr(JMC("join", "127.0.0.1:9", file[BLUE]).err, "jmc post"));
}

Test(post, a_wrong_message_is_explained_and_changes_nothing)
{
    char *answer = set_up();
    char *blue_before = slurp(file[BLUE], NULL);
    char *first = output_of(POST(RED, answer, "--move", "b4-b5"));
    char *third =
        output_of(POST(RED, output_of(POST(BLUE, first, "--move", "e5-e4")), "--player", "random"));
    char *foreign = output_of(JMC("post", scratch_path("other.jmc"), "--player", "random"));

    scratch_text("blue.jmc", blue_before);
    expect_refusal(BLUE, "Hello", "no JMC message");
    expect_refusal(BLUE, format("%.300s", first), "damaged");
    expect_refusal(BLUE, third, "later turn");
    expect_refusal(BLUE, foreign, "another game");
    expect_refusal(BLUE, answer, "your own");
    expect_refusal(BLUE, format("%s%*s", first, MOST_MAIL_BYTES, ""), "too long");
    cr_expect_eq(JMC("post", file[BLUE], "/dev/zero").status, 1);

    file[BLUE] = scratch_path("new.jmc");
    cr_expect_eq(POST(BLUE, first, "--player", "random").status, 1);
    cr_expect_neq(access(file[BLUE], F_OK), 0);
}

Test(post, an_older_copy_is_noticed_at_both_ends_and_can_catch_up)
{
    char *answer = set_up();
    char *older = slurp(file[RED], NULL);
    char *first = output_of(POST(RED, answer, "--move", "b4-b5"));
    char *reply = output_of(POST(BLUE, first, "--move", "e5-e4"));

    scratch_text("red.jmc", older);

    Run again = POST(RED, answer, "--move", "e4-e5");
    cr_expect_not_null(strstr(again.err, "older copy"));
    expect_refusal(BLUE, again.out, "two different messages");

    scratch_text("red.jmc", older);
    again = POST(RED, format("%s%s%s", reply, first, answer), "--no-notebook");
    cr_expect(again.status == 0 && *again.err == '\0', "%s", again.err);
    cr_expect_eq(record_in(file[RED])->plies, 2);
}

Test(post, a_result_is_not_audited_until_the_reveal)
{
    char *first = output_of(POST(RED, set_up(), "--move", "b4-b5"));
    char *end = output_of(POST(BLUE, first, "--move", "resign"));

    cr_expect_str_eq(JMC("check", file[BLUE]).out, "plies 1\nresult red resignation\n");
    cr_expect_str_eq(JMC("check", file[BLUE]).err, "audit pending\n");
    cr_expect_str_empty(
        output_of(POST(BLUE, output_of(POST(RED, end, "--player", "easy")), "--move", "resign")));
    cr_expect_str_empty(JMC("check", file[BLUE]).err);
}

Test(post, a_draw_goes_with_the_move_and_is_accepted)
{
    output_of(POST(RED, set_up(), "--move", "draw"));

    char *offer = output_of(JMC("post", file[RED], "--move", "b4-b5"));
    cr_expect_not_null(strstr(offer, "and offers a draw"));
    output_of(POST(RED, output_of(POST(BLUE, offer, "--move", "draw")), "--no-notebook"));
    cr_expect_str_eq(JMC("check", file[RED]).out, "plies 1\nresult draw agreement\n");
}

Test(post, two_people_who_accept_their_first_armies_have_different_ones)
{
    char *invitation = output_of(JMC_WITH_INPUT("ready\n", "post", file[RED], "--line"));
    PieceType armies[SIDE_COUNT][ARMY_SIZE];
    static Record record;
    Error error;

    output_of(JMC_WITH_INPUT("ready\n", "post", file[BLUE],
                             scratch_text("invitation.txt", invitation), "--line"));
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        cr_assert(record_load(&record, file[side], &error) && record.ready[side], "%s", error.text);
        cr_assert_eq(formation_stock(record.start.truth.board, side), STOCK_COUNT);
        formation_of(record.start.truth.board, side, armies[side]);
    }
    cr_assert_arr_neq(armies[RED], armies[BLUE], ARMY_SIZE);
}

Test(post, line_mode_prints_messages_and_takes_pasted_ones)
{
    char *invitation = output_of(JMC_WITH_INPUT("ready\nb4-b5\n", "post", file[RED], "--line"));
    char *answer = output_of(POST(BLUE, invitation, "--formation", formation));
    char *first = output_of(
        JMC_WITH_INPUT("b4-b5\n", "post", file[RED], scratch_text("answer.txt", answer), "--line"));
    const char *start = strstr(first, "JMC game");

    cr_assert(start != NULL && strstr(start + 1, "JMC game") == NULL, "%s", first);
    cr_expect_null(strpbrk(first, "\a\033"));
    output_of(POST(BLUE, first, "--no-notebook"));

    /* Blue's move, Red's answer to it, and Blue's next, all in one sitting. */
    char *before = slurp(file[BLUE], NULL);
    char *third = output_of(
        POST(RED, output_of(JMC("post", file[BLUE], "--move", "e5-e4")), "--player", "easy"));

    scratch_text("blue.jmc", before);

    char *told = output_of(JMC_WITH_INPUT(format("e5-e4\n%.80s\n\n%sresign\n", third, third),
                                          "post", file[BLUE], "--line"));
    cr_expect_not_null(strstr(told, "damaged"), "%s", told);
    cr_expect_str_eq(JMC("check", file[BLUE]).out, "plies 3\nresult red resignation\n");
}

Test(post, a_cheat_is_named_and_gets_no_reveal)
{
    static Pair pair;
    Peer *cheat = &pair.end[BLUE];
    char *invitation = output_of(JMC("post", file[RED], "--formation", formation));

    pair_init(&pair, 1, 0);
    *(PieceType *)memchr(pair.formation[BLUE], SPY, ARMY_SIZE) = GENERAL;
    pair_deploy(&pair);
    letter_take(cheat, invitation, strlen(invitation));
    peer_introduce(cheat, NULL, "");

    char *letter = letter_write(cheat);
    char *move = output_of(POST(RED, letter, "--move", "b4-b5"));
    free(letter);
    letter_take(cheat, move, strlen(move));
    peer_call(cheat, (Ending){RED, REASON_RESIGNATION});
    letter = letter_write(cheat);
    for (int round = 0; round < 2; ++round) {
        Run run = POST(RED, letter, "--player", "easy");

        cr_expect(run.status == 1 && *run.out == '\0');
        cr_expect_not_null(strstr(run.err, "Blue is caught with an illegal army"), "%s", run.err);
    }
    cr_expect_str_eq(JMC("check", file[RED]).err, "audit failed illegal-army\n");
    free(letter);
    pair_free(&pair);
}

Test(post, an_edited_army_or_message_is_refused)
{
    set_up();

    char *text = slurp(file[BLUE], NULL);
    char *spy = strstr(text, "spy");
    char *general = strstr(text, "gen");

    for (int i = 0; i < 3; ++i) {
        char letter = spy[i];

        spy[i] = general[i];
        general[i] = letter;
    }

    Run run = JMC("post", scratch_text("edited.jmc", text));
    cr_expect(run.status == 1 && strstr(run.err, "the army has been changed") != NULL, "%s",
              run.err);
    text = slurp(file[BLUE], NULL);
    text[strlen(text) - 100] = text[strlen(text) - 100] == 'A' ? 'B' : 'A';
    cr_expect_eq(JMC("post", scratch_text("edited.jmc", text)).status, 1);
}

Test(post, nothing_is_printed_that_could_not_be_saved)
{
    char *answer = set_up();
    const char *script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" post \"$1\" - --move b4-b5";
    Run run =
        run_program(answer, (const char *[]){"/bin/sh", "-c", script, jmc_path(), file[RED], NULL});

    cr_expect(run.status == 1 && *run.out == '\0', "%d: %s", run.status, run.out);
}

Test(post, a_kill_at_any_moment_loses_nothing_that_was_printed)
{
    char *message = set_up();
    unsigned killed = 0;

    for (unsigned turn = 0; turn < 30; ++turn) {
        Side side = (Side)(turn % SIDE_COUNT);
        Job job =
            START("post", file[side], scratch_text("message.txt", message), "--player", "random");

        usleep(turn * turn * 60);
        killed += job_signal(job, SIGKILL) != 0;
        message = output_of(POST(side, message, "--player", "random"));

        const char *printed = slurp(job.log, NULL);
        cr_assert_eq(strncmp(message, printed, strlen(printed)), 0, "%s\nthen\n%s", printed,
                     message);
    }
    cr_assert_gt(killed, 0);
    cr_assert_geq(record_in(file[BLUE])->plies, 29);
}

Test(post, line_mode_listens_while_the_friend_is_to_move)
{
    char *first = output_of(POST(RED, set_up(), "--move", "b4-b5"));

    output_of(JMC_WITH_INPUT(format("%s\ne5-e4\n", first), "post", file[BLUE], "--line"));
    cr_expect_not_null(strstr(output_of(JMC("post", file[BLUE])), "e5-e4"));
    output_of(JMC_WITH_INPUT("resign\n", "post", file[RED], "--line"));
    cr_expect_not_null(strstr(JMC("check", file[RED]).out, "result blue resignation"));
}

Test(post, no_other_command_replaces_the_record_between_moves)
{
    file[RED] = scratch_path("7.jmc");
    set_up();

    char *before = slurp(file[RED], NULL);
    const Run runs[] = {
        JMC("shot", source_path("docs/sample.jmc"), "-o", file[RED]),
        JMC("sprites", "-o", file[RED]),
        JMC("match", "random", "random", "--games", "1", "--seed", "7", "--records",
            scratch_path("")),
        JMC("disc", "export", source_path("tests/release/files/saves.ssd"), "1", file[RED],
            "--force"),
    };
    for (size_t i = 0; i < sizeof runs / sizeof *runs; ++i) {
        cr_expect(runs[i].status == 1 && strstr(runs[i].err, "a game in play"), "%s", runs[i].err);
    }
    cr_assert_str_eq(slurp(file[RED], NULL), before);
}
