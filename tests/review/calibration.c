/* Holds the review's forecasts against how games ended. Usage: calibration GAMES STRIDE
 *
 * Half the games are hard against itself, and half normal against itself. One move in every STRIDE
 * is judged, as a review would judge it. It fails if a band is further out than the manual says. */
#include "record/notation.h"
#include "review/judgement.h"
#include "session/match.h"

#include <math.h>
#include <stdlib.h>

enum { BANDS = 10, MOST_GAP = 8, PLAYERS_NODES = 2000 };

typedef struct {
    uint64_t stride;
    struct {
        unsigned count;
        double forecasts;
        double results;
    } bands[BANDS];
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

        int band = judgement.played_chance < 100 ? judgement.played_chance / BANDS : BANDS - 1;

        ++tally->bands[band].count;
        tally->bands[band].forecasts += judgement.played_chance;
        tally->bands[band].results += result_points(&history);
    }
    return true;
}

/* Returns the widest gap. */
static double print_bands(const Tally *tally)
{
    double widest = 0;

    puts("| band | forecasts | mean forecast | mean result |\n|---|---|---|---|");
    for (int band = 0; band < BANDS; ++band) {
        unsigned count = tally->bands[band].count;
        double forecast = tally->bands[band].forecasts / count;
        double result = tally->bands[band].results / count;

        printf("| %d-%d | %u | %.1f | %.1f |\n", band * BANDS,
               band * BANDS + BANDS - (band < BANDS - 1), count, forecast, result);
        widest = fmax(widest, count > 0 ? fabs(forecast - result) : 100);
    }
    printf("widest_gap %.1f\n", widest);
    return widest;
}

int main(int argc, char **argv)
{
    static const char *const levels[] = {"hard", "normal"};
    Tally tally = {0};
    uint64_t games = 0;
    Error error;

    if (argc != 3 || !parse_number(argv[1], UINT32_MAX, &games) ||
        !parse_number(argv[2], MAX_PLIES, &tally.stride) || tally.stride == 0) {
        fputs("usage: calibration GAMES STRIDE\n", stderr);
        return 2;
    }
    for (uint64_t half = 0; half < 2; ++half) {
        Match match = {.specs = {levels[half], levels[half]},
                       .limits = {.nodes = PLAYERS_NODES, .threads = 1},
                       .seed = half * (games / 2),
                       .games = (games + half) / 2,
                       .jobs = 1,
                       .report = add_game,
                       .context = &tally};

        if (!match_run(&match, &error)) {
            fprintf(stderr, "%s\n", error.text);
            return EXIT_FAILURE;
        }
    }
    return print_bands(&tally) <= MOST_GAP ? EXIT_SUCCESS : EXIT_FAILURE;
}
