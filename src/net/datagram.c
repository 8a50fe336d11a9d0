#include "net/datagram.h"

#include <string.h>

void datagram_pack(Datagram *datagram, const Address *peer, const void *packet, uint8_t size)
{
    datagram->peer = *peer;
    datagram->size = size;
    memcpy(datagram->bytes, packet, size);
}

void datagram_unpack(const Datagram *datagram, void *packet, size_t room)
{
    memset(packet, 0, room);
    memcpy(packet, datagram->bytes, datagram->size < room ? datagram->size : room);
}
