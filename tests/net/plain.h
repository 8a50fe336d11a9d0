/* The portable ends, driven as a BBC drives them: with no history, no commitment and no saving.
 * Their record is only where the wire's player looks, and where a test can. */
#ifndef JMC_TESTS_NET_PLAIN_H
#define JMC_TESTS_NET_PLAIN_H

#include "net/endpoint.h"
#include "net/protocol/link.h"

typedef struct {
    Endpoint endpoint;
    Net net;
    Address peer;
    const char *code;
    View view;
    unsigned states; /* how many a guest has taken */
} Plain;

void plain_host_open(Plain *plain, Record *record, uint8_t game);
void plain_guest_open(Plain *plain, Record *record, const Address *host, const char *code);

bool plain_host_receive(Plain *plain, Datagram *datagram);
bool plain_host_next(Plain *plain, Datagram *datagram);
void plain_host_tick(Plain *plain);
bool plain_host_act(Plain *plain, Action action);

bool plain_guest_receive(Plain *plain, Datagram *datagram);
bool plain_guest_next(Plain *plain, Datagram *datagram);
void plain_guest_tick(Plain *plain);
bool plain_guest_act(Plain *plain, Action action);

#endif
