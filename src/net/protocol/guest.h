/* A seated guest's end of a link. It needs no referee: each state is a whole view. */
#ifndef JMC_NET_PROTOCOL_GUEST_H
#define JMC_NET_PROTOCOL_GUEST_H

#include "net/protocol/link.h"

/* The host has yet to answer a request. */
#define NET_IS_PENDING(net) ((net)->guest.header.kind > NET_WAIT)

/* Whether `host` is a whole state, with every number that a screen looks up in range. */
bool net_guest_has_state(WITH(const Net *net, uint8_t size));

/* Reads a packet from the host, and returns NET_STATE if `host.view` is news, NET_WAIT if it is
 * not, or NET_NOTHING if the packet is not of this game. */
NetKind net_guest_receive(WITH(Net *net, uint8_t size));

/* Takes the news into `view`, and tells the host so. */
void net_guest_accept(WITH(Net *net, TAKES(View *view)));

/* Makes a request. For NET_MOVE, the caller has filled in `guest.body.move`. */
void net_guest_ask(WITH(Net *net, NetKind kind));

/* Call it for each state of the guest's own step. It drops a NET_DRAW or NET_DECLINE that the host
 * has noted, and tells a host that answers offers whether this guest does. */
void net_guest_take_flags(WITH(Net *net, bool answers_offers));

/* How many bytes of `guest` to send now, or 0. */
uint8_t net_guest_due(TAKES(Net *net));

#endif
