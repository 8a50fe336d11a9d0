/* How far each unfinished game has got, and where its record is. It is kept in the library, apart
 * from the record, so that it can show a record to be an older copy. */
#ifndef JMC_PEER_POSTMARK_H
#define JMC_PEER_POSTMARK_H

#include "peer/peer.h"

#include <limits.h>

/* The chain as it stood after this side's last message. */
typedef struct {
    uint16_t count; /* 0 if there is no postmark */
    Hash chain;
} Postmark;

Postmark postmark_of(const Peer *peer);
/* Whether the game has got that far, by the same messages. */
bool postmark_fits(const Postmark *postmark, const Peer *peer);

/* `path` has room for PATH_MAX bytes, and is made empty if there is no postmark. */
Postmark postmark_load(GameId game, Side side, char *path);
/* A game does not depend on its postmark, so these two ignore a failure. */
void postmark_save(const Peer *peer, const char *path);
void postmark_remove(const Peer *peer);

#endif
