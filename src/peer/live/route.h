/* How one end reaches the other, as its record remembers. */
#ifndef JMC_PEER_LIVE_ROUTE_H
#define JMC_PEER_LIVE_ROUTE_H

#include "net/udp/address.h"
#include "peer/live/link.h"
#include "peer/live/meeting.h"

/* All zeros is by message. */
typedef struct {
    bool has_link;
    LiveLink link;
    bool is_guest;
    char listen[LINK_ADDRESS_SIZE]; /* for the inviter of a direct link */
    bool is_proven;                 /* the link has led to the holder of the game's keys */
    bool delivered;                 /* the other end is known to have the whole game */
} Route;

/* The meeting must have passed meeting_check. */
void route_follow(Route *route, const Meeting *meeting);

/* Fills in the port that a listener was given, and gives the link an address that a friend might
 * reach. */
void route_publish(Route *route, const Address *bound);

#endif
