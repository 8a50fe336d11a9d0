#include "ai/search/workers.h"

#include "base/clock.h"

#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>

enum { MAX_THREADS = 256, STACK_BYTES = 256 * 1024 };

typedef struct {
    const Jobs *jobs;
    atomic_uint_least64_t next;
} Queue;

static bool time_is_up(const Jobs *jobs)
{
    return (jobs->stop && atomic_load(jobs->stop)) ||
           (jobs->deadline != NO_DEADLINE && clock_ns() >= jobs->deadline);
}

static void *work(void *argument)
{
    Queue *queue = argument;
    const Jobs *jobs = queue->jobs;

    while (atomic_load(&queue->next) == jobs->first || !time_is_up(jobs)) {
        uint64_t job = atomic_fetch_add(&queue->next, 1);

        if (job >= jobs->end) {
            break;
        }
        jobs->run(jobs->context, job);
    }
    return NULL;
}

uint64_t workers_run(const Jobs *jobs, uint32_t threads)
{
    Queue queue = {jobs, jobs->first};
    pthread_t helpers[MAX_THREADS];
    pthread_attr_t attributes;
    uint32_t started = 0;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    /* If a thread cannot be had, the others do its share. */
    while (started + 1 < threads && started < MAX_THREADS &&
           pthread_create(&helpers[started], &attributes, work, &queue) == 0) {
        ++started;
    }
    pthread_attr_destroy(&attributes);
    work(&queue);
    while (started > 0) {
        pthread_join(helpers[--started], NULL);
    }
    return queue.next < jobs->end ? queue.next : jobs->end;
}
