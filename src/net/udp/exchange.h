/* Runs a party over a socket, by the clock. Nothing here blocks. */
#ifndef JMC_NET_UDP_EXCHANGE_H
#define JMC_NET_UDP_EXCHANGE_H

#include "net/party.h"
#include "net/udp/aun.h"

typedef struct {
    Party *party;
    Aun aun;
    int64_t next_tick; /* in milliseconds, on the monotonic clock */
} Session;

/* How long to wait for the socket, at most, before the next session_receive. */
int session_timeout(const Session *session);

/* Hands the party the time that has passed and the packets that have come. */
void session_receive(Session *session);

/* Sends what is due. If the party has changed its record, save that first. */
void session_send(Session *session);

#endif
