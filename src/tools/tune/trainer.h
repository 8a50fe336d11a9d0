/* A run of training, in batches of games. The weights depend on the plan alone: not on the number
 * of threads, nor on whether the run was stopped and resumed. */
#ifndef JMC_TOOLS_TUNE_TRAINER_H
#define JMC_TOOLS_TUNE_TRAINER_H

#include "base/error.h"
#include "tools/tune/optimiser.h"
#include "tools/tune/selfplay.h"

enum { SHARDS = 4, SHARD_GAMES = 48, BATCH_GAMES = SHARDS * SHARD_GAMES };

typedef struct {
    uint64_t seed;
    unsigned batches;
    float rate; /* the step size, until it falls to nothing over the second half of the run */
    bool from_nothing;
    Rivals rivals;
    Stage stage;
    uint32_t threads;
} Plan;

/* All that a checkpoint holds. It starts as all zero, but for `flat` and `run`. */
typedef struct {
    FlatModel flat;
    uint64_t run;        /* tells this run's checkpoints from another's */
    Tally lately;        /* older games fade from it */
    Optimiser optimiser; /* its steps are the batches done */
} Progress;

typedef struct {
    Gradient gradient;
    Tally tally;
} Shard;

typedef struct {
    Plan plan;
    Progress progress;
    Shard shards[SHARDS];
} Trainer;

void trainer_batch(Trainer *trainer);

bool trainer_save(const Trainer *trainer, const char *path, Error *error);

/* If there is no such file, it changes nothing. */
bool trainer_resume(Trainer *trainer, const char *path, Error *error);

#endif
