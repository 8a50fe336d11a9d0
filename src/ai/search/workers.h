/* Runs numbered jobs on several threads. */
#ifndef JMC_AI_SEARCH_WORKERS_H
#define JMC_AI_SEARCH_WORKERS_H

#include <stdatomic.h>
#include <stdint.h>

#define NO_DEADLINE INT64_MAX

typedef struct {
    void (*run)(void *context, uint64_t job);
    void *context;
    uint64_t first;
    uint64_t end;
    int64_t deadline;        /* by clock_ns; no job but the first starts after it */
    const atomic_bool *stop; /* may be NULL; the same, once it is set */
} Jobs;

/* The caller is one of the threads. Returns the first job that was not run. */
uint64_t workers_run(const Jobs *jobs, uint32_t threads);

#endif
