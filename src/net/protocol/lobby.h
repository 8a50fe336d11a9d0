/* A link before the first move: finding a host, taking a seat and handing over a formation. */
#ifndef JMC_NET_PROTOCOL_LOBBY_H
#define JMC_NET_PROTOCOL_LOBBY_H

#include "net/protocol/link.h"

/* Both ends. */

/* Clears the link, and signs both packets. A guest's is then a NET_SEEK, to send or broadcast. */
void net_open(TAKES(Net *net));

/* Whether a header is of this protocol, in any version. */
#define NET_IS_JMC(header) ((header).magic[0] == 'J' && (header).magic[1] == 'M')

/* Whether the guest's packet names no game, or else the host's. */
bool net_games_fit(TAKES(const Net *net));

/* The host. After net_open it fills in `host.header.game` (not all zeros), `host.view` (the
 * guest's view of the set-up) and, by the first move, `host.army` (its own formation). */

/* Reads a packet from anybody, and returns
 *     NET_JOIN     the sender asks for a seat: pass it to net_lobby_admit
 *     NET_NOTHING  if it is the seated guest's, pass it to net_host_receive
 *     or a host's kind, when `guest.header` has become an answer to send back. */
NetKind net_lobby_knock(WITH(Net *net, uint8_t size));

/* `has_seat` says that the seat is free or is the sender's. Returns NET_STATE if the sender is now
 * the guest. Otherwise `guest.header` has become a refusal to send back. */
NetKind net_lobby_admit(WITH(Net *net, bool has_seat));

/* Turns `guest.header` into a bare answer, and returns `kind`. */
NetKind net_lobby_answer(WITH(Net *net, NetKind kind));

/* After NET_READY: whether `guest.body.army` is the guest's first valid formation, to deploy. */
bool net_lobby_take_army(TAKES(Net *net));

/* The guest. */

/* Asks for a seat. `code` may be empty, and its letter case does not matter. */
void net_lobby_join(WITH(Net *net, const char *code));

/* Reads a packet while there is no seat. Returns NET_NOTHING, NET_OFFER (join its sender), a
 * refusal, or NET_STATE: then call net_lobby_sit. */
NetKind net_lobby_hear(WITH(Net *net, uint8_t size));

/* Takes the seat, and leaves the state's view in `view`. Packets now go to net_guest_receive. A
 * guest that finds NET_HAS_ARMY in `host.flags` is rejoining, and has nothing to set up. */
void net_lobby_sit(WITH(Net *net, TAKES(View *view)));

/* Sends the formation in which the viewer's army stands. */
void net_lobby_ready(WITH(Net *net, TAKES(const View *view)));

#endif
