/* A packet of any kind, with the address that it came from or is going to. */
#ifndef JMC_NET_PARCEL_H
#define JMC_NET_PARCEL_H

#include "net/seal.h"
#include "net/udp/address.h"

_Static_assert(sizeof(NetHeader) == NET_HEADER_SIZE && sizeof(GuestPacket) == NET_READY_SIZE &&
                   sizeof(HostPacket) == NET_FINAL_SIZE,
               "the structs are the wire format");

enum { PARCEL_LONGEST = NET_FINAL_SIZE + sizeof(Seal) };

typedef struct {
    Address peer;
    uint8_t size;
    uint8_t bytes[PARCEL_LONGEST];
} Parcel;

void parcel_pack(Parcel *parcel, const Address *peer, const void *packet, uint8_t size);

/* Fills the `room` bytes of `packet`, with zeros past the parcel's end. */
void parcel_unpack(const Parcel *parcel, void *packet, size_t room);

#endif
