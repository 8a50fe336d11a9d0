#include "tools/tune/report.h"

#include <stdio.h>
#include <unistd.h>

enum { BAR_WIDTH = 40 };

void report_bar(const Trainer *trainer, double seconds_a_batch)
{
    static const char full[BAR_WIDTH + 1] = "########################################";
    unsigned done = trainer->progress.optimiser.steps;
    unsigned all = trainer->plan.batches;

    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "[%-*.*s] %3.0f%%, %4.0f min left\r", BAR_WIDTH,
                (int)(BAR_WIDTH * (uint64_t)done / all), full, 100.0 * done / all,
                seconds_a_batch * (all - done) / 60);
    }
}

void report_figures(const Trainer *trainer)
{
    static const char *const names[ARCHETYPE_COUNT] = {
        "own", "styled", "turtle", "hasty", "patient", "rush", "easy", "bbc", "random"};
    const Tally *tally = &trainer->progress.lately;

    fprintf(stderr, "games %u of %u:", trainer->progress.optimiser.steps * BATCH_GAMES,
            trainer->plan.batches * BATCH_GAMES);
    for (Archetype archetype = 0; archetype < ARCHETYPE_COUNT; ++archetype) {
        if (tally->games[archetype] > 0) {
            fprintf(stderr, " %s %.0f%%", names[archetype],
                    100 * tally->points[archetype] / tally->games[archetype]);
        }
    }
    if (tally->readings > 0) {
        fprintf(stderr, ", surprise %.3f", tally->surprise / tally->readings);
    }
    fprintf(stderr, ", set-up bits %.2f\n", tally_bits(tally));
}
