#include "tools/tune/trainer.h"

#include "ai/search/workers.h"
#include "base/file.h"
#include "tools/tune/opening.h"

#include <errno.h>
#include <string.h>

/* In batches. The exploiters are renewed by turns. */
enum { TAUGHT_BATCHES = 120, EXPLOITER_LIFE = 1600 };

/* How much of the tally outlives a batch. If the formations change faster than it, the charge on a
 * common garrison comes late, and drives that piece out of the headquarters for good. */
#define GAME_MEMORY 0.995F
#define OPENING_MEMORY 0.8F

static Learning learning_of(const Trainer *trainer)
{
    return stage_settings[trainer->plan.stage].learning;
}

static bool is_taught(const Trainer *trainer)
{
    return trainer->plan.from_nothing && trainer->progress.optimiser.steps < TAUGHT_BATCHES;
}

static Rng batch_rng(const Trainer *trainer, uint64_t stream)
{
    return rng_stream(trainer->plan.seed,
                      trainer->progress.optimiser.steps * (SHARDS + 1ULL) + stream);
}

static void play_shard(void *context, uint64_t job)
{
    Trainer *trainer = context;
    Shard *shard = &trainer->shards[job];
    League league = {&trainer->progress.flat.model, trainer->plan.rivals, is_taught(trainer),
                     trainer->plan.stage};
    Rng rng = batch_rng(trainer, job);

    memset(shard, 0, sizeof *shard);
    shard->gradient.flat = &trainer->progress.flat;
    for (unsigned game = 0; game < SHARD_GAMES; ++game) {
        (learning_of(trainer) & LEARN_PLAY ? selfplay_learn : opening_learn)(
            &shard->gradient, &league, &trainer->progress.lately, &rng, &shard->tally);
    }
}

static void renew_exploiters(Trainer *trainer)
{
    Progress *progress = &trainer->progress;
    unsigned age = progress->optimiser.steps - (trainer->plan.from_nothing ? TAUGHT_BATCHES : 0);
    /* The last ones are left to mature, since the search imagines its enemies with them. */
    bool late = progress->optimiser.steps + EXPLOITER_LIFE / 2 > trainer->plan.batches;
    Rng rng = batch_rng(trainer, SHARDS);

    for (unsigned exploiter = 0; exploiter < EXPLOITER_COUNT && !is_taught(trainer); ++exploiter) {
        if (age == 0 ||
            (!late && age % EXPLOITER_LIFE == exploiter * EXPLOITER_LIFE / EXPLOITER_COUNT)) {
            league_renew(&progress->flat.model, exploiter, &rng);
            optimiser_adopt(&progress->optimiser, &progress->flat);
        }
    }
}

static void blend(float *restrict sums, float kept, const float *restrict more, size_t count)
{
    for (size_t i = 0; i < count; ++i) {
        sums[i] = kept * sums[i] + more[i];
    }
}

void trainer_batch(Trainer *trainer)
{
    bool plays = learning_of(trainer) & LEARN_PLAY;
    const Plan *plan = &trainer->plan;
    Progress *progress = &trainer->progress;
    float *slopes = trainer->shards[0].gradient.slopes;
    float left = 2 * (float)(plan->batches - progress->optimiser.steps) / (float)plan->batches;

    if (progress->optimiser.steps == 0) {
        optimiser_adopt(&progress->optimiser, &progress->flat);
    }
    if (plays) {
        renew_exploiters(trainer);
    }
    workers_run(&(Jobs){play_shard, trainer, 0, SHARDS, NO_DEADLINE, NULL},
                at_most(plan->threads, SHARDS));
    for (unsigned i = 0; i < SHARDS; ++i) {
        const Shard *shard = &trainer->shards[i];

        if (i > 0) {
            blend(slopes, 1, shard->gradient.slopes, WEIGHT_COUNT);
        }
        blend((float *)&progress->lately, plays ? GAME_MEMORY : OPENING_MEMORY,
              (const float *)&shard->tally, sizeof(Tally) / sizeof(float));
    }
    optimiser_step(&progress->optimiser, learning_of(trainer), slopes,
                   plan->rate * (left < 1 ? left : 1), &progress->flat);
}

bool trainer_save(const Trainer *trainer, const char *path, Error *error)
{
    return file_replace(path, &trainer->progress, sizeof trainer->progress, FILE_SHARED, error);
}

bool trainer_resume(Trainer *trainer, const char *path, Error *error)
{
    uint64_t run = trainer->progress.run;
    FILE *in = fopen(path, "rb");
    bool whole;

    if (!in) {
        return errno == ENOENT || error_set(error, "%s: %s", path, strerror(errno));
    }
    whole = fread(&trainer->progress, sizeof trainer->progress, 1, in) == 1 && getc(in) == EOF;
    fclose(in);
    return (whole && trainer->progress.run == run) ||
           error_set(error, "%s: it is damaged, or from another run; remove it to start again",
                     path);
}
