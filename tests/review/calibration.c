/* Holds the review's forecasts against how games ended. Usage: calibration GAMES STRIDE SEED
 *
 * Half the games are hard against itself, and half normal against itself. One move in every STRIDE
 * is judged, as a review would judge it. It fails if a band is further out than the manual says. */
#include "base/system.h"
#include "record/notation.h"
#include "review/judgement.h"
#include "session/match.h"

#include <math.h>
#include <stdlib.h>

enum { BAND_WIDTH = 10, MOST_GAP = 8, PLAYERS_NODES = 1000 };

typedef struct {
    uint64_t stride;
    /* By forecast: how often it was made, and the sum of the results that followed. */
    int counts[101];
    Points results[101];
} Tally;

static bool add_game(void *context, const MatchGame *game, Error *error)
{
    static History history;
    const Record *record = game->record;
    Tally *tally = context;

    (void)error;
    for (uint64_t ply = game->seed % tally->stride; ply < record->plies; ply += tally->stride) {
        Judgement judgement;

        record_history(record, record->plies, (Side)(ply % SIDE_COUNT), &history);
        judge_move(&history, (uint16_t)ply, 0, &(Limits){0}, &judgement);
        ++tally->counts[judgement.played_chance];
        tally->results[judgement.played_chance] += result_points(&history);
    }
    return true;
}

/* Returns its gap. An empty band has shown nothing, so it fails. */
static double print_band(const Tally *tally, Points low, Points high)
{
    double count = 0;
    double forecasts = 0;
    double results = 0;

    for (Points points = low; points <= high; ++points) {
        count += tally->counts[points];
        forecasts += tally->counts[points] * points;
        results += tally->results[points];
    }
    printf("| %d-%d | %.0f | %.1f | %.1f |\n", low, high, count, forecasts / count,
           results / count);
    return count > 0 ? fabs(forecasts - results) / count : 100;
}

/* Logistic regression of the results on the forecasts' log-odds, by gradient ascent. */
static void print_better_scaling(const Tally *tally)
{
    enum { STEPS = 10000 };
    double slope = 1;
    double offset = 0;
    double total = 1;

    for (Points points = 1; points < 100; ++points) {
        total += tally->counts[points];
    }
    for (int step = 0; step < STEPS; ++step) {
        for (Points points = 1; points < 100; ++points) {
            double log_odds = log(points / (100.0 - points));
            double expected = tally->counts[points] / (1 + exp(-slope * log_odds - offset));
            double surplus = (tally->results[points] / 100.0 - expected) / total / 10;

            slope += surplus * log_odds;
            offset += surplus;
        }
    }
    printf("best_slope %.2f\nbest_offset %.2f\n", slope * FORECAST_SLOPE,
           slope * FORECAST_OFFSET + offset);
}

int main(int argc, char **argv)
{
    static const char *const levels[] = {"hard", "normal"};
    Tally tally = {0};
    uint64_t games = 0;
    uint64_t seed = 0;
    double widest = 0;
    Error error;

    if (argc != 4 || !parse_number(argv[1], UINT16_MAX, &games) ||
        !parse_number(argv[2], MAX_PLIES, &tally.stride) || tally.stride == 0 ||
        !parse_number(argv[3], UINT32_MAX, &seed)) {
        fputs("usage: calibration GAMES STRIDE SEED\n", stderr);
        return 2;
    }
    for (uint64_t half = 0; half < 2; ++half) {
        Match match = {.specs = {levels[half], levels[half]},
                       .limits = {.nodes = PLAYERS_NODES, .threads = 1},
                       .seed = seed + half * (games / 2),
                       .games = (games + half) / 2,
                       .jobs = processor_count() > 1 ? 2 : 1,
                       .report = add_game,
                       .context = &tally};

        if (!match_run(&match, &error)) {
            fprintf(stderr, "%s\n", error.text);
            return EXIT_FAILURE;
        }
    }
    puts("| band | forecasts | mean forecast | mean result |\n|---|---|---|---|");
    for (Points low = 0; low < 100; low += BAND_WIDTH) {
        Points high = low + BAND_WIDTH < 100 ? low + BAND_WIDTH - 1 : 100;

        widest = fmax(widest, print_band(&tally, low, high));
    }
    printf("widest_gap %.1f\n", widest);
    print_better_scaling(&tally);
    return widest <= MOST_GAP ? EXIT_SUCCESS : EXIT_FAILURE;
}
