/* One end of the link between a host and a guest. It does no I/O.
 *
 * Each end keeps its whole side of the story in one packet, and sends that when it changes and at
 * intervals. So a packet that is lost, repeated or late needs no handling of its own.
 *
 * A driver receives straight into the other end's packet, and hands its size to net_host_receive
 * or net_guest_receive. It sends its own whenever net_host_due or net_guest_due gives a size, and
 * calls net_tick NET_TICKS_A_SECOND times a second. Addresses are the driver's business.
 */
#ifndef JMC_NET_PROTOCOL_LINK_H
#define JMC_NET_PROTOCOL_LINK_H

#include "net/protocol/packet.h"

enum { NET_TICKS_A_SECOND = 10, NET_PATIENCE = 4 * NET_TICKS_A_SECOND };

/* It holds no pointers, so a BBC can hand it from one program to the next. */
typedef struct {
    GuestPacket guest;
    HostPacket host;
    uint8_t countdown; /* ticks until this end's packet is due */
    uint8_t patience;  /* ticks until the other end counts as silent */
    bool confirmed;    /* on a host: the guest has the latest state */
} Net;

FIXED(Net, net);

#define NET_IS_SILENT(net) ((net)->patience == 0)

/* Whether one step comes after another. */
#define NET_IS_LATER(a, b) ((a)[0] > (b)[0] || ((a)[0] == (b)[0] && (a)[1] > (b)[1]))

/* The size of each kind of packet from a guest. */
extern const uint8_t net_guest_sizes[NET_GUEST_KINDS];

void net_tick(TAKES(Net *net));

/* Whether the two packets are of one protocol, one version and one game. */
bool net_headers_agree(TAKES(const Net *net));

/* Put a view into the host's packet, and take it out. */
void net_state_write(WITH(Net *net, TAKES(const View *view)));
void net_state_read(WITH(const Net *net, TAKES(View *view)));

/* The size of the host's packet without a commitment. It leaves out the army until the game is
 * over. */
uint8_t net_state_size(TAKES(const Net *net));

#endif
