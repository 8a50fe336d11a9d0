/* A packet of any kind, with the address that it came from or is going to. */
#ifndef JMC_NET_DATAGRAM_H
#define JMC_NET_DATAGRAM_H

#include "net/commitment.h"
#include "net/udp/address.h"

_Static_assert(sizeof(NetHeader) == NET_HEADER_SIZE && sizeof(GuestPacket) == NET_READY_SIZE &&
                   sizeof(HostPacket) == NET_FINAL_SIZE,
               "the structs are the wire format");

enum { DATAGRAM_LONGEST = NET_FINAL_SIZE + sizeof(Commitment) };

typedef struct {
    Address peer;
    uint8_t size;
    uint8_t bytes[DATAGRAM_LONGEST];
} Datagram;

void datagram_pack(Datagram *datagram, const Address *peer, const void *packet, uint8_t size);

/* Fills the `room` bytes of `packet`, with zeros past the datagram's end. */
void datagram_unpack(const Datagram *datagram, void *packet, size_t room);

#endif
