/* The portable ends, driven as a BBC drives them: with no history, no seal and no saving. Their
 * record is only where the wire's player looks, and where a test can. */
#ifndef JMC_TESTS_NET_PLAIN_H
#define JMC_TESTS_NET_PLAIN_H

#include "net/party.h"
#include "net/protocol/link.h"

typedef struct {
    Party party;
    Net net;
    Address peer;
    const char *code;
    View view;
    unsigned states; /* how many a guest has taken */
} Plain;

void plain_host_open(Plain *plain, Record *record, uint8_t game);
void plain_guest_open(Plain *plain, Record *record, const Address *host, const char *code);

#endif
