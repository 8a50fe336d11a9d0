/* The "peer" part of a record: one end's secrets, its link, and every message so far. */
#ifndef JMC_PEER_SAVED_H
#define JMC_PEER_SAVED_H

#include "base/error.h"
#include "peer/live/route.h"
#include "peer/peer.h"

/* The caller frees it. NULL if memory runs out. */
char *saved_text(const Peer *peer, const Route *route);

/* Rebuilds a new `peer`, checking every message again. The error gives the cause alone. */
bool saved_read(const char *text, const PieceType *formation, Peer *peer, Route *route,
                Error *error);

#endif
