/* Keeps a Peer level with the friend's, over whichever connection can be had. */
#ifndef JMC_PEER_LIVE_LIVE_H
#define JMC_PEER_LIVE_LIVE_H

#include "peer/live/channel.h"
#include "peer/live/link.h"
#include "peer/peer.h"

/* How many connections may be waiting to show whose they are. */
enum { MOST_CALLERS = 32 };

typedef struct {
    Credentials credentials;
    Address address; /* to dial, or where it listens */
    bool listens;
    int listener;
    int64_t next_dial;
    int dial_delay;
    Channel callers[MOST_CALLERS]; /* an end that dials uses the first alone */

    Channel line;            /* to the friend */
    Rules rules;             /* of the game, which a guest is told ahead of the invitation */
    bool has_met;            /* the friend, since it was opened */
    bool is_proven;          /* this link has led to the holder of the game's keys, now or before */
    uint32_t friend_time_ms; /* as it said when it connected */
    bool has_new_time;       /* for the caller to clear */
    uint16_t friend_count;   /* how much of the chain the friend has saved */
    uint16_t backlog_from;   /* how much it had when it connected */
    size_t backlog_end;      /* and the length of our transcript then */
    size_t sent;             /* how much of that has been dealt with */
    uint16_t reported_count;
    int64_t next_report;

    /* Either of these stops it for good. */
    Refusal refusal;
    Arrival fault;
} Live;

/* An inviter with a direct link listens at `address`, and every other end dials it. */
bool live_open(Live *live, const LiveLink *link, bool is_guest, const char *address, Error *error);
/* All zeros is closed already. */
void live_close(Live *live);
/* Hangs up, to meet again at the same place with the link's new secret. */
void live_start_afresh(Live *live, const LiveLink *link);

void live_wake(const Live *live, Wake *wake);
/* Takes in what has come, and sends nothing of the game's. */
void live_receive(Live *live, Peer *peer);
/* Call it only when all that `peer` holds has been saved. */
void live_send(Live *live, const Peer *peer);

Connection live_connection(const Live *live);
/* The errno with which dialling last failed, or 0. */
int live_failure(const Live *live);
/* Whether the friend is there, and has nothing in its chain that this end lacks. */
bool live_is_level(const Live *live, const Peer *peer);

#endif
