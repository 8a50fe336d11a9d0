/* Start-up, size, idling and response, of the real program on a pseudo-terminal. */
#include "base/file.h"
#include "tests/term/player.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>

enum { RUNS = 21, SAVED_GAMES = 5000 };

static int ascending(const void *first, const void *second)
{
    return (*(const double *)first > *(const double *)second) -
           (*(const double *)first < *(const double *)second);
}

static void print_median(const char *name, double *values)
{
    qsort(values, RUNS, sizeof *values, ascending);
    printf("%s %.1f\n", name, values[RUNS / 2]);
}

static double milliseconds_since(int64_t start)
{
    return (double)(microseconds_now() - start) / 1000;
}

static long status_field(Pty *pty, const char *name)
{
    FILE *status = fopen(format("/proc/%d/status", pty_pid(pty)), "r");
    char line[256];
    long value = -1;

    cr_assert_not_null(status);
    while (fgets(line, sizeof line, status) != NULL) {
        if (strncmp(line, name, strlen(name)) == 0) {
            value = strtol(line + strlen(name), NULL, 10);
        }
    }
    fclose(status);
    cr_assert_geq(value, 0, "no %s", name);
    return value;
}

/* Unlike the time on the clock, this does not grow on a busy machine. */
static double processor_milliseconds(Pty *pty)
{
    struct timespec used;
    clockid_t clock;

    cr_assert(clock_getcpuclockid(pty_pid(pty), &clock) == 0 && clock_gettime(clock, &used) == 0);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

static void time_start(const char *name, const char *command, const char *path)
{
    double times[RUNS];
    double work[RUNS];

    for (int run = 0; run < RUNS; ++run) {
        int64_t start = microseconds_now();
        Pty *pty = PTY_JMC(command, path);

        pty_expect(pty, "q quit");
        times[run] = milliseconds_since(start);
        work[run] = processor_milliseconds(pty);
        pty_send(pty, "\003");
        pty_finish(pty);
    }
    print_median(format("%s_ms", name), times);
    print_median(format("%s_cpu_ms", name), work);
}

static void time_key(Pty *pty, const char *name, const char *before, const char *key)
{
    double times[RUNS];

    for (int run = 0; run < RUNS; ++run) {
        pty_send(pty, before);
        pty_expect(pty, "Resign this game?");

        int64_t start = microseconds_now();
        pty_send(pty, key);
        pty_expect_gone(pty, "Resign this game?");
        times[run] = milliseconds_since(start);
    }
    print_median(name, times);
}

static void fill_library(void)
{
    const char *game = slurp(source_path("docs/sample.jmc"), NULL);

    cr_assert(file_make_folder(scratch_path("data/jmc"), S_IRWXU));
    for (int number = 1; number <= SAVED_GAMES; ++number) {
        scratch_text(format("data/jmc/game-%03d.jmc", number), game);
    }
    cr_assert(file_make_folder(scratch_path("config/jmc"), S_IRWXU));
    scratch_text("config/jmc/settings", "name Aiko\nlevel hard\n");
}

static void time_page(const char *name, const char *entry, const char *sign)
{
    Pty *pty = PTY_JMC("menu");

    pty_expect(pty, "Two players");

    double start = processor_milliseconds(pty);
    click_text(pty, entry);
    pty_expect(pty, sign);
    printf("%s_cpu_ms %.0f\n", name, processor_milliseconds(pty) - start);
}

Test(terminal, bench)
{
    char *path = copy_of("tests/vectors/games/middle-4.jmc");

    fill_library();
    time_page("terminal_saved_games", "Saved games", "d delete");
    time_page("terminal_score", "Your score", "Esc back");
    time_start("terminal_start_new", "play", NULL);
    time_start("terminal_start_menu", "menu", NULL);
    time_start("terminal_start_resume", "play", path);

    Pty *pty = PTY_JMC_WITH((PtyOptions){.answers = true}, "play", path);
    sit(pty, load(path)->now.truth.turn);
    time_key(pty, "terminal_key_ms", "x", "n");
    time_key(pty, "terminal_escape_ms", "x", ESCAPE);
    printf("terminal_resident_kb %ld\n", status_field(pty, "VmHWM:"));

    pty_run(pty, 100);
    long switches = status_field(pty, "voluntary_ctxt_switches:") +
                    status_field(pty, "nonvoluntary_ctxt_switches:");
    pty_run(pty, 2000);
    printf("terminal_idle_wakeups_in_2s %ld\n",
           status_field(pty, "voluntary_ctxt_switches:") +
               status_field(pty, "nonvoluntary_ctxt_switches:") - switches);
    quit(pty);
}
