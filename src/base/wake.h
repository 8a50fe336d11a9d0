/* What a piece of work is waiting for: any of some descriptors, or a delay. */
#ifndef JMC_BASE_WAKE_H
#define JMC_BASE_WAKE_H

#include <poll.h>
#include <stdint.h>

enum { WAKE_MOST = 40 };

typedef struct {
    struct pollfd watched[WAKE_MOST];
    nfds_t count;
    int milliseconds; /* -1 for no limit */
} Wake;

#define WAKE_NEVER ((Wake){.milliseconds = -1})

static inline void wake_on(Wake *wake, int descriptor, short events)
{
    if (wake->count < WAKE_MOST) {
        wake->watched[wake->count++] = (struct pollfd){.fd = descriptor, .events = events};
    }
}

/* A delay that has already passed counts as none. */
static inline void wake_within(Wake *wake, int64_t milliseconds)
{
    enum { LONGEST = 24 * 60 * 60 * 1000 };
    int delay = milliseconds < 0 ? 0 : milliseconds > LONGEST ? LONGEST : (int)milliseconds;

    if (wake->milliseconds < 0 || delay < wake->milliseconds) {
        wake->milliseconds = delay;
    }
}

#endif
