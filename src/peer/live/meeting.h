/* Where the user has asked to meet a friend. */
#ifndef JMC_PEER_LIVE_MEETING_H
#define JMC_PEER_LIVE_MEETING_H

#include "base/error.h"

/* At most one is given. With none, the game meets where it last did. */
typedef struct {
    const char *listen;
    const char *relay;
    const char *link;
} Meeting;

/* Whether each of them that is given is well formed. Nothing is looked up. */
bool meeting_check(const Meeting *meeting, Error *error);

#endif
