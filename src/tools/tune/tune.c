/* Fits a model for normal and hard. docs/computer.md explains how. */
#include "base/clock.h"
#include "base/file.h"
#include "base/system.h"
#include "tools/tune/origin.h"
#include "tools/tune/report.h"
#include "tools/tune/weights.h"

#include <stdlib.h>
#include <unistd.h>

enum { CHECKPOINT_BATCHES = 100 };

typedef struct {
    const char *origin; /* may be NULL */
    const char *rivals[MAX_RIVALS];
    unsigned rival_count;
    Stage stage;
    double games;
    double rate;
    double seed;
    double threads;
} Options;

static int usage(void)
{
    fputs("Usage: tune [-f FROM] [-d | -v | -p | -u | -k | -a RIVAL | -q RIVAL] [-w RIVAL]...\n"
          "            [-g GAMES] [-r RATE] [-s SEED] [-j THREADS] OUTPUT\n"
          "Fits a model, and writes its weights to OUTPUT. If it is stopped, the same command\n"
          "resumes from OUTPUT.checkpoint.\n"
          "  -f  start from these weights, and not from nothing\n"
          "  -a  play only the model with these weights, and not the league\n"
          "  -q  the same, and learn to beat it quickly or not at all\n"
          "  -w  put that model in the league; up to eight may be given\n"
          "  -d  learn to defend, in a league that is mostly rushes\n"
          "  -v  the same, and learn to vary the formation more\n"
          "  -p  polish a good model, with varied formations, against stronger opponents\n"
          "  -u  fit only the formations\n"
          "  -k  keep the formations as they are, and fit the rest\n"
          "  -g  how many games in all; a run that resumes may be given another number\n"
          "  -r  the step size, from 0 to 1\n",
          stderr);
    return 2;
}

static bool read_number(const char *text, double least, double most, double *number)
{
    char *end;

    *number = strtod(text, &end);
    return end != text && *end == '\0' && *number >= least && *number <= most;
}

static bool add_rival(Options *options, const char *path)
{
    if (options->rival_count == MAX_RIVALS) {
        return false;
    }
    options->rivals[options->rival_count++] = path;
    return true;
}

static bool read_option(int letter, Options *options)
{
    switch (letter) {
    case 'f':
        options->origin = optarg;
        return true;
    case 'a':
        options->stage = STAGE_RESPONSE;
        return add_rival(options, optarg);
    case 'q':
        options->stage = STAGE_RAID;
        return add_rival(options, optarg);
    case 'w':
        options->stage = options->stage == STAGE_GROUNDING ? STAGE_ANSWER : options->stage;
        return add_rival(options, optarg);
    case 'd':
        options->stage = STAGE_DEFENCE;
        return true;
    case 'v':
        options->stage = STAGE_DISGUISE;
        return true;
    case 'p':
        options->stage = STAGE_POLISH;
        return true;
    case 'u':
        options->stage = STAGE_SETUP;
        return true;
    case 'k':
        options->stage = STAGE_PRACTICE;
        return true;
    case 'g':
        return read_number(optarg, BATCH_GAMES, 1e9, &options->games);
    case 'r':
        return read_number(optarg, 0, 1, &options->rate);
    case 's':
        return read_number(optarg, 0, 1e15, &options->seed);
    case 'j':
        return read_number(optarg, 1, 1e3, &options->threads);
    default:
        return false;
    }
}

static uint64_t fingerprint(uint64_t hash, const FlatModel *flat)
{
    for (size_t i = 0; i < WEIGHT_COUNT; ++i) {
        hash = rng_mix(hash + (uint16_t)flat->weights[i]);
    }
    return hash;
}

static bool prepare(Trainer *trainer, const Options *options, Error *error)
{
    static FlatModel rivals[MAX_RIVALS];
    Progress *progress = &trainer->progress;
    Rng rng = rng_stream((uint64_t)options->seed, UINT64_MAX);

    trainer->plan = (Plan){.seed = (uint64_t)options->seed,
                           .batches = (unsigned)options->games / BATCH_GAMES,
                           .rate = (float)options->rate,
                           .from_nothing = !options->origin,
                           .stage = options->stage,
                           .threads = (uint32_t)options->threads};
    geometry_init();
    if (!options->origin) {
        origin_lay(&progress->flat.model, &rng);
    } else if (!weights_read(options->origin, &progress->flat, error)) {
        return false;
    }
    progress->run = fingerprint(rng_next(&rng) + options->stage, &progress->flat);
    for (unsigned i = 0; i < options->rival_count; ++i) {
        if (!weights_read(options->rivals[i], &rivals[i], error)) {
            return false;
        }
        trainer->plan.rivals.models[trainer->plan.rivals.count++] = &rivals[i].model;
        progress->run = fingerprint(progress->run, &rivals[i]);
    }
    return true;
}

static bool write_model(const char *path, const FlatModel *flat, Error *error)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);
    bool written;

    if (out) {
        weights_print(out, flat);
    }
    written = out && fclose(out) == 0 ? file_replace(path, bytes, size, FILE_SHARED, error)
                                      : error_set(error, "out of memory");
    free(bytes);
    return written;
}

static bool train(Trainer *trainer, const char *output, Error *error)
{
    const unsigned *done = &trainer->progress.optimiser.steps;
    int64_t began = clock_ms();
    char checkpoint[PATH_MAX];
    unsigned resumed;

    snprintf(checkpoint, sizeof checkpoint, "%s.checkpoint", output);
    /* Saving at once finds out a folder that cannot be written before any work is lost. */
    if (!trainer_resume(trainer, checkpoint, error) || !trainer_save(trainer, checkpoint, error)) {
        return false;
    }
    for (resumed = *done; *done < trainer->plan.batches;) {
        trainer_batch(trainer);
        if (*done % CHECKPOINT_BATCHES == 0 || *done == trainer->plan.batches) {
            report_figures(trainer);
            if (!trainer_save(trainer, checkpoint, error)) {
                return false;
            }
        }
        report_bar(trainer, (double)(clock_ms() - began) / 1000 / (*done - resumed));
    }
    if (!write_model(output, &trainer->progress.flat, error)) {
        return false;
    }
    unlink(checkpoint);
    return true;
}

int main(int argc, char **argv)
{
    static Trainer trainer;
    Options options = {.games = 2e6, .rate = 0.015, .seed = 1, .threads = processor_count()};
    Error error;

    for (int letter; (letter = getopt(argc, argv, "f:a:q:w:dvpukg:r:s:j:")) != -1;) {
        if (!read_option(letter, &options)) {
            return usage();
        }
    }
    if (optind != argc - 1) {
        return usage();
    }
    if (!prepare(&trainer, &options, &error) || !train(&trainer, argv[optind], &error)) {
        fprintf(stderr, "tune: %s\n", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
