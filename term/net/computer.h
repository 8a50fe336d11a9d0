/* A computer in this end's seat. It thinks on a thread, so that the link stays alive. */
#ifndef JMC_TERM_NET_COMPUTER_H
#define JMC_TERM_NET_COMPUTER_H

#include "net/party.h"
#include "term/screens/thinker.h"

typedef struct {
    Player *player;
    Thinker thinker;
    uint64_t seed;
    bool begun;
} Computer;

bool computer_open(Computer *computer, const char *spec, Limits limits, uint64_t seed,
                   Error *error);

/* Does whatever the party's game calls for, without waiting for the thinker. Fails only if the
 * computer cannot take its seat: after that, an engine that misbehaves forfeits. */
bool computer_work(Computer *computer, Party *party, Error *error);

void computer_close(Computer *computer, const Party *party);

#endif
