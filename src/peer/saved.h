/* The "peer" part of a record: one end's secrets, its link, and every message so far. */
#ifndef JMC_PEER_SAVED_H
#define JMC_PEER_SAVED_H

#include "base/error.h"
#include "peer/live/link.h"
#include "peer/peer.h"

/* How this end reaches the other. All zeros is by message. */
typedef struct {
    bool has_link;
    LiveLink link;
    bool is_guest;
    char listen[LINK_ADDRESS_SIZE]; /* for the inviter of a direct link */
    bool is_proven;                 /* the link has led to the holder of the game's keys */
    bool delivered;                 /* the other end is known to have the whole game */
} Route;

/* The caller frees it. NULL if memory runs out. */
char *saved_text(const Peer *peer, const Route *route);

/* Rebuilds a new `peer`, checking every message again. The error gives the cause alone. */
bool saved_read(const char *text, const PieceType *formation, Peer *peer, Route *route,
                Error *error);

#endif
