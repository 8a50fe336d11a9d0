/* The host's end of a link. It is given the guest's view, and never sees the referee. */
#ifndef JMC_NET_PROTOCOL_HOST_H
#define JMC_NET_PROTOCOL_HOST_H

#include "net/protocol/link.h"

/* Reads a packet from the seated guest, and returns what the referee must now do:
 *     NET_READY    pass it to net_lobby_take_army
 *     NET_MOVE     play `guest.body.move`, which is legal, then call net_host_advance
 *     NET_RESIGN   end the game, then call net_host_advance
 *     NET_DRAW     note an offer, or ignore it; NET_DECLINE likewise
 *     NET_WAIT     nothing: the guest is there, but is behind or has nothing to say
 *     NET_NOTHING  nothing: the packet is not of this game
 */
NetKind net_host_receive(WITH(Net *net, uint8_t size));

/* Publishes the next state: the guest's view, or VIEWER_ALL once the game is over. A host that
 * keeps no history must let its own player move or resign only while `confirmed` is set. */
void net_host_advance(WITH(Net *net, TAKES(const View *view)));

/* How many bytes of `host` to send now, or 0. */
uint8_t net_host_due(TAKES(Net *net));

#endif
