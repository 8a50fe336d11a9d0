/* AUN, which is Econet carried in UDP datagrams. Nothing here blocks. */
#ifndef JMC_NET_UDP_AUN_H
#define JMC_NET_UDP_AUN_H

#include "net/datagram.h"

enum { AUN_HEADER_SIZE = 8 };
enum { AUN_BROADCAST = 1, AUN_DATA = 2, AUN_ACK = 3 };

typedef struct {
    int descriptor;
    Address local; /* with the port that it was really given */
    uint32_t sequence;
} Aun;

/* Either address may be unset. With a `remote`, the socket hears nobody else. */
bool aun_open(Aun *aun, const Address *local, const Address *remote, Error *error);
void aun_close(Aun *aun);

/* A packet that cannot be sent is as good as lost, and the protocol allows for that. */
void aun_send(Aun *aun, const Datagram *datagram);

/* Returns false if no datagram is waiting. One that is not for the game gives an empty datagram. */
bool aun_receive(Aun *aun, Datagram *datagram);

#endif
