#include "session/match.h"
#include "base/file.h"
#include "base/system.h"
#include "player/elo.h"
#include "record/guard.h"
#include "record/notation.h"
#include "term/commands/commands.h"
#include "term/device/interrupt.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_GAMES = 1000000000, BAR_WIDTH = 20 };

typedef struct {
    const Match *match;
    const char *folder; /* for the records, or NULL */
    Tally tally;
    uint64_t endings[REASON_COUNT];
    uint64_t plies;
    bool has_bar;
    int bar_length; /* how much of the terminal's line it covers */
    time_t began;
} Results;

static uint64_t games_played(const Results *results)
{
    return results->tally.wins + results->tally.draws + results->tally.losses;
}

static void erase_bar(Results *results)
{
    if (results->bar_length > 0) {
        /* The terminal may have echoed a Ctrl-C after it. */
        fprintf(stderr, "\r%*s\r", results->bar_length + (int)strlen("^C"), "");
        results->bar_length = 0;
    }
}

static void draw_bar(Results *results)
{
    uint64_t played = games_played(results);
    uint64_t games = results->match->games;
    char bar[BAR_WIDTH + 1] = "";
    char left[48] = "";
    char line[160];

    if (!results->has_bar) {
        return;
    }
    memset(bar, '#', (size_t)(played * BAR_WIDTH / games));
    if (played > 0) {
        uint64_t seconds = (uint64_t)(time(NULL) - results->began) * (games - played) / played;

        snprintf(left, sizeof left, "  %" PRIu64 ":%02" PRIu64 " left", seconds / 60, seconds % 60);
    }
    snprintf(line, sizeof line,
             "[%-*s] %" PRIu64 "/%" PRIu64 "  +%" PRIu64 " =%" PRIu64 " -%" PRIu64 "%s", BAR_WIDTH,
             bar, played, games, results->tally.wins, results->tally.draws, results->tally.losses,
             left);
    results->bar_length = fprintf(stderr, "\r%-*s", results->bar_length, line) - 1;
}

static Error describe_forfeit(const Match *match, const MatchGame *game)
{
    Side loser = OPPONENT(game->record->now.truth.winner);
    Error words;

    error_set(&words, "seed %" PRIu64 ": %s (%.200s) forfeits: %s", game->seed, side_title(loser),
              match->specs[loser != game->first_side], game->forfeit->text);
    return words;
}

typedef struct {
    const Match *match;
    const MatchGame *game;
} Played;

static void print_played(FILE *out, const void *thing)
{
    const Played *played = thing;

    record_print(out, played->game->record);
    if (played->game->record->now.truth.reason == REASON_FORFEIT) {
        fprintf(out, "# %s\n", describe_forfeit(played->match, played->game).text);
    }
}

static bool keep_record(const Results *results, const MatchGame *game, Error *error)
{
    char path[PATH_MAX];

    if (snprintf(path, sizeof path, "%s/%" PRIu64 ".jmc", results->folder, game->seed) >=
        PATH_MAX) {
        return error_set(error, "%s: %s", results->folder, strerror(ENAMETOOLONG));
    }
    return guard_allows_replacing(path, GUARD_UNFINISHED, error) &&
           file_replace_printed(path, print_played, &(Played){results->match, game}, FILE_SHARED,
                                error);
}

static bool report(void *context, const MatchGame *game, Error *error)
{
    Results *results = context;
    const Position *last = &game->record->now.truth;

    results->tally.wins += last->winner == game->first_side;
    results->tally.draws += last->winner == DRAW;
    results->tally.losses += last->winner == OPPONENT(game->first_side);
    ++results->endings[last->reason];
    results->plies += game->record->plies;
    if (last->reason == REASON_FORFEIT) {
        erase_bar(results);
        fprintf(stderr, "%s\n", describe_forfeit(results->match, game).text);
    }
    draw_bar(results);
    return results->folder == NULL || keep_record(results, game, error);
}

/* Adding 0 turns the -0 of rounding into 0. */
static double whole_elo(double score)
{
    return round(elo_of(score)) + 0.0;
}

static void print_results(const Results *results)
{
    Estimate score = tally_score(results->tally);

    printf("seed %" PRIu64 "\ngames %" PRIu64 "\nplies %" PRIu64 "\nendings", results->match->seed,
           games_played(results), results->plies);
    for (Reason reason = 0; reason < REASON_COUNT; ++reason) {
        if (results->endings[reason] > 0) {
            printf(" %s %" PRIu64, reason_word(reason), results->endings[reason]);
        }
    }
    /* In whole tenths, since printf's decimal point depends on the locale. */
    printf("\nscore %ld.%ld%%\n", lround(score.value * 1000) / 10, lround(score.value * 1000) % 10);
    printf("elo %+.0f (95%% interval %+.0f to %+.0f)\n", whole_elo(score.value),
           whole_elo(score.low), whole_elo(score.high));
    printf("wins %" PRIu64 " draws %" PRIu64 " losses %" PRIu64 "\n", results->tally.wins,
           results->tally.draws, results->tally.losses);
}

/* Finds out now, rather than after the first game, that no record can be kept. */
static bool prepare_folder(const char *folder, Error *error)
{
    struct stat status;

    if (!file_make_folder(folder, 0777) || stat(folder, &status) != 0 ||
        (S_ISDIR(status.st_mode) && access(folder, W_OK | X_OK) != 0)) {
        return error_set(error, "%s: %s", folder, strerror(errno));
    }
    return S_ISDIR(status.st_mode) || error_set(error, "%s: %s", folder, strerror(ENOTDIR));
}

/* As many games at a time as give each thinker its own cores. */
static uint64_t usual_jobs(uint32_t threads)
{
    uint64_t jobs = processor_count() / threads;

    return jobs < 1 ? 1 : jobs > MOST_JOBS ? MOST_JOBS : jobs;
}

static Match read_match(const Arguments *arguments)
{
    Match match = {.limits = cli_limits(arguments),
                   .rules = cli_rules(arguments),
                   .seed = cli_seed(arguments),
                   .games = cli_number(arguments, "games", 1, MOST_GAMES, 0)};

    for (size_t i = 0; i < 2; ++i) {
        match.specs[i] = arguments->operands[i];
        if (!is_computer(match.specs[i])) {
            cli_usage_error(arguments->command,
                            "a player is random, easy, bbc, normal, hard or cmd:PROGRAM, not '%s'",
                            match.specs[i]);
        }
    }
    if (match.games == 0) {
        cli_usage_error(arguments->command, "say how many games: --games N");
    }
    if (match.limits.threads == 0) {
        match.limits.threads = 1;
    }
    match.jobs =
        (unsigned)cli_number(arguments, "jobs", 1, MOST_JOBS, usual_jobs(match.limits.threads));
    return match;
}

static int run(const Arguments *arguments)
{
    Match match = read_match(arguments);
    Results results = {.match = &match,
                       .folder = cli_text(arguments, "records"),
                       .has_bar = isatty(STDERR_FILENO),
                       .began = time(NULL)};
    Error error;
    bool whole;

    if (results.folder != NULL && !prepare_folder(results.folder, &error)) {
        return cli_fail(&error);
    }
    match.limits.stop = interrupt_catch();
    match.report = report;
    match.context = &results;
    draw_bar(&results);
    whole = match_run(&match, &error);
    erase_bar(&results);
    if (whole && games_played(&results) < match.games) {
        whole = error_set(&error, "interrupted after %" PRIu64 " of %" PRIu64 " games",
                          games_played(&results), match.games);
    }
    if (games_played(&results) > 0) {
        print_results(&results);
    }
    return whole ? EXIT_SUCCESS : cli_fail(&error);
}

const Command command_match = {
    .name = "match",
    .operands = "P P",
    .fewest_operands = 2,
    .most_operands = 2,
    .summary = "play two computers against each other, and rate them",
    .details =
        "Each P is random, easy, bbc, normal, hard or 'cmd:PROGRAM ARGS'. Game i, from 0, uses\n"
        "the seed + i, and the first P is Red when that is even. A level thinks on one\n"
        "thread unless --threads says more. An engine that hangs, dies, floods or plays\n"
        "an illegal move forfeits that game, and one that never starts stops the match.\n"
        "The results are the first P's.",
    .options = {{"games", "N", "how many games to play (needed)", 0},
                OPTION_RULES,
                {"records", "DIR", "keep each game as DIR/SEED.jmc", 0},
                {"jobs", "N", "games at a time (default: enough to use every core)", 0},
                OPTIONS_LIMIT},
    .run = run,
};
