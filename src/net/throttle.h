/* Limits wrong guesses at a join code or a game id: three at once, then one in five seconds.
 *
 * Machines share a few buckets. So one guesser seldom holds up anybody else, and a crowd of them
 * gets no more than THROTTLE_BUCKETS shares.
 */
#ifndef JMC_NET_THROTTLE_H
#define JMC_NET_THROTTLE_H

#include "net/udp/address.h"

enum { THROTTLE_BUCKETS = 16 };

typedef struct {
    unsigned debt[THROTTLE_BUCKETS]; /* in ticks */
} Throttle;

bool throttle_allows(const Throttle *throttle, const Address *guesser);
void throttle_charge(Throttle *throttle, const Address *guesser);
void throttle_tick(Throttle *throttle);

#endif
