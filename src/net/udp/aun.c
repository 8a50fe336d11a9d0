#include "net/udp/aun.h"

#include "base/descriptor.h"

#include <errno.h>
#include <sodium.h>
#include <string.h>
#include <sys/socket.h>

enum { AT_TYPE, AT_PORT, AT_CONTROL, AT_SEQUENCE = 4 };
enum { SEQUENCE_STEP = 4, CONTROL_BITS = 0x7F };

static bool fail(Aun *aun, const Address *address, const char *action, Error *error)
{
    error_set(error, "%s: cannot %s: %s", address_text(address).text, action, strerror(errno));
    aun_close(aun);
    return false;
}

bool aun_open(Aun *aun, const Address *local, const Address *remote, Error *error)
{
    const Address *first = address_is_set(local) ? local : remote;
    socklen_t size = sizeof aun->local;

    /* A bridge may drop a number that it has just seen, so a restart must not count from 0. */
    *aun = (Aun){.sequence = randombytes_uniform(1U << 28) * SEQUENCE_STEP};
    aun->descriptor = socket_open(first->any.sa_family, SOCK_DGRAM);
    if (aun->descriptor < 0) {
        return fail(aun, first, "open a socket", error);
    }
    if (address_is_set(local) && bind(aun->descriptor, &local->any, address_size(local)) != 0) {
        return fail(aun, local, "use this address", error);
    }
    if (address_is_set(remote) &&
        connect(aun->descriptor, &remote->any, address_size(remote)) != 0) {
        return fail(aun, remote, "reach this address", error);
    }
    getsockname(aun->descriptor, &aun->local.any, &size);
    return true;
}

void aun_close(Aun *aun)
{
    descriptor_close(&aun->descriptor);
}

static void send_datagram(const Aun *aun, const Address *peer, const uint8_t *bytes, size_t size)
{
    /* macOS and the BSDs refuse an address on a connected socket. */
    if (sendto(aun->descriptor, bytes, size, 0, &peer->any, address_size(peer)) < 0 &&
        errno == EISCONN) {
        send(aun->descriptor, bytes, size, 0);
    }
}

void aun_send(Aun *aun, const Datagram *datagram)
{
    uint8_t packet[AUN_HEADER_SIZE + DATAGRAM_LONGEST] = {
        [AT_TYPE] = AUN_DATA,
        [AT_PORT] = NET_ECONET_PORT,
        [AT_CONTROL] = NET_ECONET_CONTROL & CONTROL_BITS,
    };

    aun->sequence += SEQUENCE_STEP;
    for (size_t i = 0; i < sizeof aun->sequence; ++i) {
        packet[AT_SEQUENCE + i] = (uint8_t)(aun->sequence >> 8 * i);
    }
    memcpy(packet + AUN_HEADER_SIZE, datagram->bytes, datagram->size);
    send_datagram(aun, &datagram->peer, packet, AUN_HEADER_SIZE + (size_t)datagram->size);
}

bool aun_receive(Aun *aun, Datagram *datagram)
{
    /* One byte to spare, to tell a datagram that is too long from the longest. */
    uint8_t packet[AUN_HEADER_SIZE + DATAGRAM_LONGEST + 1];
    Address peer = {0};
    socklen_t peer_size = sizeof peer;
    ssize_t size = recvfrom(aun->descriptor, packet, sizeof packet, 0, &peer.any, &peer_size);

    datagram->size = 0;
    if (size < 0) {
        /* The error may be only a report that an earlier datagram found nobody there. */
        return errno == ECONNREFUSED;
    }
    if (size < AUN_HEADER_SIZE || size == sizeof packet || packet[AT_PORT] != NET_ECONET_PORT ||
        (packet[AT_TYPE] != AUN_DATA && packet[AT_TYPE] != AUN_BROADCAST)) {
        return true;
    }
    datagram_pack(datagram, &peer, packet + AUN_HEADER_SIZE, (uint8_t)(size - AUN_HEADER_SIZE));
    if (packet[AT_TYPE] == AUN_DATA) {
        packet[AT_TYPE] = AUN_ACK;
        send_datagram(aun, &peer, packet, AUN_HEADER_SIZE);
    }
    return true;
}
