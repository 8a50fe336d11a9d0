/* The link that invites a friend to a live game: where to meet, and a secret. */
#ifndef JMC_PEER_LIVE_LINK_H
#define JMC_PEER_LIVE_LINK_H

#include "peer/hash.h"
#include "peer/peer_status.h"

#include <stdbool.h>

#define LINK_SCHEME "jmc://"

enum { LINK_SECRET_SIZE = 16, LINK_ADDRESS_SIZE = 264 };

typedef struct {
    bool relayed;
    char address[LINK_ADDRESS_SIZE]; /* HOST:PORT, of the inviter or the relay */
    uint8_t secret[LINK_SECRET_SIZE];
} LiveLink;

/* Whether the text is HOST:PORT, in characters that a link can carry. Nothing is looked up. */
bool link_address_is_valid(const char *text);

/* "jmc://HOST:PORT/direct/SECRET" */
LinkText link_text(const LiveLink *link);
/* Takes the first link in a text. */
bool link_find(const char *text, LiveLink *link);

/* What every key of a connection, and the relay's token, is made from. */
Hash link_key(const LiveLink *link);
/* Gives it the secret of the rematch, which only the holders of the two tag keys can work out. */
void link_advance(LiveLink *link, const Hash *red_key, const Hash *blue_key);

#endif
