/* jmc match, as it is run. */
#include "tests/player/scripts.h"
#include "tests/support/support.h"

#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    long wins;
    long draws;
    long losses;
} Result;

TestSuite(match, .init = limit_time);

static long number_after(const char *text, const char *word)
{
    const char *found = strstr(text, word);

    cr_assert_not_null(found, "no \"%s\" in \"%s\"", word, text);
    return strtol(found + strlen(word), NULL, 10);
}

static Result result_of(Run run)
{
    Result result;

    cr_assert_eq(run.status, 0, "%s", run.err);
    result = (Result){number_after(run.out, "\nwins "), number_after(run.out, " draws "),
                      number_after(run.out, " losses ")};
    cr_expect_str_eq(strstr(run.out, "\nwins "), format("\nwins %ld draws %ld losses %ld\n",
                                                        result.wins, result.draws, result.losses));
    return result;
}

static char *record_path(const char *folder, int seed)
{
    return scratch_path(format("%s/%d.jmc", folder, seed));
}

static char *record_text(const char *folder, int seed)
{
    return slurp(record_path(folder, seed), NULL);
}

Test(match, is_the_same_however_it_is_divided)
{
    Result whole = result_of(JMC("match", "easy", "random", "--games", "10", "--seed", "5",
                                 "--jobs", "4", "--records", scratch_path("whole")));
    Result head = result_of(JMC("match", "easy", "random", "--games", "3", "--seed", "5", "--jobs",
                                "1", "--records", scratch_path("parts")));
    Result tail = result_of(JMC("match", "easy", "random", "--games", "7", "--seed", "8", "--jobs",
                                "2", "--records", scratch_path("parts")));

    cr_expect_eq(whole.wins + whole.draws + whole.losses, 10);
    cr_expect_eq(whole.wins, head.wins + tail.wins);
    cr_expect_eq(whole.draws, head.draws + tail.draws);
    for (int seed = 5; seed < 15; ++seed) {
        cr_expect_str_eq(record_text("whole", seed), record_text("parts", seed));
    }
    cr_expect_str_neq(record_text("whole", 5), record_text("whole", 7));
}

Test(match, its_records_pass_the_referee_and_give_its_result)
{
    Result told =
        result_of(JMC("match", "random", "easy", "--games", "12", "--seed", "0", "--rules",
                      "officers-needed,no-back-flag", "--records", scratch_path("kept")));
    Result found = {0};

    for (int seed = 0; seed < 12; ++seed) {
        const char *first = seed % 2 == 0 ? "red" : "blue";
        Run check = JMC("check", record_path("kept", seed));

        cr_assert_eq(check.status, 0, "%s", check.err);
        EXPECT_CONTAINS(record_text("kept", seed), format("%s-player random\n", first));
        EXPECT_CONTAINS(record_text("kept", seed), "rules officers-needed no-back-flag\n");
        found.wins += strstr(check.out, format("result %s ", first)) != NULL;
        found.draws += strstr(check.out, "result draw ") != NULL;
    }
    cr_expect(found.wins == told.wins && found.draws == told.draws);
    cr_expect_eq(told.losses, 12 - found.wins - found.draws);
}

Test(match, a_level_plays_the_same_through_the_protocol)
{
    char *engine = script_player("exec \"$JMC\" engine --level normal --nodes 40");

    result_of(JMC("match", "normal", "easy", "--games", "2", "--seed", "1", "--nodes", "40",
                  "--records", scratch_path("inside")));
    result_of(JMC("match", engine, "easy", "--games", "2", "--seed", "1", AMPLE_TIME, "--jobs", "1",
                  "--records", scratch_path("outside")));
    for (int seed = 1; seed <= 2; ++seed) {
        cr_expect_str_eq(strstr(record_text("inside", seed), "\nred\n"),
                         strstr(record_text("outside", seed), "\nred\n"));
    }
}

Test(match, goes_on_after_a_forfeit_with_a_fresh_engine)
{
    char *engine = script_engine("game) side=${rest%% *}; echo thinking >&2\n"
                                 "echo formation " SCRIPT_FORMATION " ;;\n"
                                 "go) [ $side = red ] && exit 4; echo resign ;;");
    Run run = JMC("match", engine, "random", "--games", "4", "--seed", "2", AMPLE_TIME, "--jobs",
                  "1", "--records", scratch_path("kept"));
    char *forfeit = format(
        "Red (%s) forfeits: the engine exited with status 4; its standard error ends: thinking",
        engine);

    cr_expect_eq(result_of(run).losses, 4);
    EXPECT_CONTAINS(run.out, "\nendings resignation 2 forfeit 2\n");
    EXPECT_CONTAINS(run.out, "\nscore 0.0%\nelo -inf (95% interval -inf to -7)\n");
    cr_expect_str_eq(run.err, format("seed 2: %s\nseed 4: %s | thinking\n", forfeit, forfeit));
    EXPECT_CONTAINS(record_text("kept", 2), forfeit);
    EXPECT_CONTAINS(JMC("check", record_path("kept", 2)).out, "result blue forfeit");
    EXPECT_CONTAINS(JMC("check", record_path("kept", 3)).out, "result red resignation");
}

Test(match, an_engine_that_never_gets_ready_stops_it)
{
    Run run = JMC("match", "random", format("cmd:sh %s", scratch_path("typo.sh")), "--games", "400",
                  AMPLE_TIME, "--records", scratch_path("kept"), "--seed", "0");

    cr_expect_eq(run.status, 1);
    cr_expect_str_empty(run.out);
    EXPECT_CONTAINS(run.err, "typo.sh' did not start: the engine exited with status");
    EXPECT_CONTAINS(run.err, "No such file");
    cr_expect_neq(access(record_path("kept", 0), F_OK), 0);
}

Test(match, an_engine_that_started_once_forfeits_when_it_will_not_start_again)
{
    char *mark = scratch_path("started");
    char *engine = script_engine(format("jmc) [ -e '%s' ] && exit 2; : >'%s'; echo ready ;;\n"
                                        "go) exit 3 ;;",
                                        mark, mark));
    Run run = JMC("match", engine, "random", "--games", "2", "--seed", "0", "--jobs", "1",
                  AMPLE_TIME, "--records", scratch_path("kept"));

    cr_expect_eq(result_of(run).losses, 2);
    EXPECT_CONTAINS(JMC("check", record_path("kept", 1)).out, "plies 0\nresult red forfeit");
}

Test(match, no_signal_leaves_an_engine_running)
{
    static const int signals[] = {SIGQUIT, SIGKILL, SIGUSR1};

    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    signal(SIGQUIT, SIG_DFL);
    for (size_t i = 0; i < sizeof signals / sizeof *signals; ++i) {
        char *fifo = scratch_path(format("fifo-%zu", i));

        cr_assert_eq(mkfifo(fifo, 0600), 0);

        struct pollfd held = {open(fifo, O_RDONLY | O_NONBLOCK), POLLIN, 0};
        char *engine = script_engine(
            format("go) exec 3>'%s'; sleep 170 & kill -%d $PPID; wait ;;", fifo, signals[i]));

        cr_expect_eq(JMC("match", engine, "random", "--games", "1", AMPLE_TIME).status,
                     128 + signals[i]);
        /* The pipe hangs up once the last process that holds it has gone. */
        cr_assert(poll(&held, 1, 100000) == 1 && (held.revents & POLLHUP), "signal %d", signals[i]);
    }
}

Test(match, an_engine_that_hangs_forfeits)
{
    Run run = JMC("match", script_engine("go) echo info thinking; sleep 200 ;;"), "random",
                  "--games", "1", "--time", "1");

    cr_expect_eq(result_of(run).losses, 1);
    EXPECT_CONTAINS(run.err, "timed out: no answer in 2001 ms");
}

Test(match, a_signal_ends_it_with_the_result_so_far)
{
    Run run = JMC("match",
                  script_engine("go) [ \"$seen\" ] && kill -TERM $PPID && sleep 200\n"
                                "seen=1; echo resign ;;"),
                  "random", "--games", "5", AMPLE_TIME, "--jobs", "1");

    cr_expect_eq(run.status, 1);
    EXPECT_CONTAINS(run.out, "\nwins 0 draws 0 losses 1\n");
    cr_expect_str_eq(run.err, "interrupted after 1 of 5 games\n");
}

Test(match, shows_progress_only_on_a_terminal)
{
    int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    char shown[1024] = "";
    size_t length = 0;
    ssize_t got;

    cr_assert(terminal >= 0 && unlockpt(terminal) == 0);
    result_of(run_program("", (const char *[]){"sh", "-c",
                                               "\"$JMC\" match random random --games 2 2>\"$0\"",
                                               ptsname(terminal), NULL}));
    while ((got = read(terminal, shown + length, sizeof shown - 1 - length)) > 0) {
        length += (size_t)got;
    }
    EXPECT_CONTAINS(shown, "\r[##########          ] 1/2 ");
    cr_expect_str_eq(JMC("match", "random", "random", "--games", "2").err, "");
}

Test(match, makes_the_folders_for_its_records)
{
    result_of(JMC("match", "random", "random", "--games", "1", "--seed", "0", "--records",
                  scratch_path("runs/today/")));
    cr_expect_eq(JMC("check", record_path("runs/today", 0)).status, 0);
}

Test(match, refuses_what_it_cannot_do)
{
    Run missing = JMC("match", "easy", "cmd:/no/such/engine", "--games", "2");
    Run file = JMC("match", "easy", "easy", "--games", "2", "--records", scratch_text("file", ""));

    cr_expect(missing.status == 1 && missing.out_size == 0);
    EXPECT_CONTAINS(missing.err, "cannot run '/no/such/engine'");
    cr_expect(file.status == 1 && file.out_size == 0);
    EXPECT_CONTAINS(file.err, "Not a directory");
    cr_expect_eq(JMC("match", "easy", "easy").status, 2);
    cr_expect_eq(JMC("match", "easy", "easy", "--games", "0").status, 2);
    cr_expect_eq(JMC("match", "easy", "human", "--games", "2").status, 2);
    cr_expect_eq(JMC("match", "easy", "cmd:", "--games", "2").status, 2);
}

Test(match, the_manuals_example_engine_plays_whole_games)
{
    char *script = strstr(slurp(source_path("docs/engines.md"), NULL), "#!/bin/sh\n");
    Run run;

    cr_assert(script != NULL && strstr(script, "```") != NULL);
    *strstr(script, "```") = '\0';
    run = JMC("match", script_player(script), "easy", "--games", "2", "--seed", "1", AMPLE_TIME,
              "--rules", "no-back-flag");
    result_of(run);
    cr_expect_str_eq(run.err, "");
    cr_expect_gt(number_after(run.out, "\nplies "), 20);
}

Test(match, each_sparring_engine_beats_a_random_mover)
{
    static const char *const styles[] = {"rush", "fortress", "raid", "storm", "column"};

    for (size_t i = 0; i < sizeof styles / sizeof *styles; ++i) {
        Run run = JMC(
            "match",
            script_player(format("exec \"$JMC_BUILDDIR/src/tools/sparring/spar\" %s", styles[i])),
            "random", "--games", "10", "--seed", "1", AMPLE_TIME, "--rules", "no-back-flag");
        Result result = result_of(run);

        cr_expect_str_eq(run.err, "");
        cr_expect_gt(result.wins, 2 * result.losses, "%s: %s", styles[i], run.out);
    }
}
