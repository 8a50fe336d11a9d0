#include "net/throttle.h"

#include "net/protocol/link.h"

enum { GUESS_COST = 5 * NET_TICKS_A_SECOND, CREDIT = 2 * GUESS_COST };

static size_t bucket_of(const Address *guesser)
{
    return address_machine_hash(guesser) % THROTTLE_BUCKETS;
}

bool throttle_allows(const Throttle *throttle, const Address *guesser)
{
    return throttle->debt[bucket_of(guesser)] <= CREDIT;
}

void throttle_charge(Throttle *throttle, const Address *guesser)
{
    throttle->debt[bucket_of(guesser)] += GUESS_COST;
}

void throttle_tick(Throttle *throttle)
{
    for (size_t i = 0; i < THROTTLE_BUCKETS; ++i) {
        throttle->debt[i] -= throttle->debt[i] > 0;
    }
}
