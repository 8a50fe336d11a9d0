/* Carries the protocol's packets over the Econet, a frame of the screen at a time. */
#ifndef JMC_BBC_ECONET_LINE_H
#define JMC_BBC_ECONET_LINE_H

#include "bbc/econet/nfs.h"

/* How the last attempt to send went. */
extern NfsStatus line_fault;

/* Each program defines this as net_host_due or net_guest_due. */
uint8_t line_due(void);

/* "STATION 12" or "STATION 3.12", good until the next call. For the lobby only. */
const char *line_station_name(Station station);

/* Sends this end's packet to `peer` from now on, and takes the other end's from nobody else. */
void line_connect(Station peer, bool hosting);

/* Stops listening, and leaves the peer and the host's latest state for the next program. */
void line_suspend(void);

/* line_connect, for a game in which line_status must name the peer. */
void line_take_up(Station peer, bool hosting);

/* Takes up the link where the lobby left it, with that state in `net->host`. */
void line_resume(bool hosting);

/* Waits for the next frame, keeps the protocol's time, and returns what nfs_receive does. */
uint8_t line_poll(void);

/* Sends this end's packet if it is due. Returns false if that failed; it is then still due,
 * unless the other end is silent. */
bool line_send(void);

/* line_send, for a move that an animation would otherwise hold up: it tries for a few frames. */
void line_insist(void);

/* A message that says why the other end is silent, or else `otherwise`. */
const char *line_status(const char *otherwise);

#endif
