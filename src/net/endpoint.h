/* What a Hosting and a Joining have in common. Neither does any I/O, and each has these calls:
 *
 *     receive   takes a datagram. True if it has become an answer, to send back at once.
 *     next      gives a datagram that is due, or false. Save a changed record first.
 *     tick      is called NET_TICKS_A_SECOND times a second.
 *     act       takes the action of the player at this end. False if it is not allowed now.
 */
#ifndef JMC_NET_ENDPOINT_H
#define JMC_NET_ENDPOINT_H

#include "net/datagram.h"
#include "net/link_status.h"
#include "record/apply.h"

typedef struct {
    Record *record;
    Viewer side;    /* VIEWER_PUBLIC for a referee, and for a guest who has no seat yet */
    bool changed;   /* the record must be saved before anything more is sent */
    bool busy;      /* the player must wait: the last action is unanswered, or the board is old */
    bool resigning; /* the player has resigned, which the protocol carries only during play */
    bool can_draw;
    LinkStatus link;
    Side awaited;
    uint8_t other_version; /* of a peer that was refused for it, or that refused us; else 0 */
} Endpoint;

#endif
