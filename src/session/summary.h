/* What anybody may know of a saved game, for lists. */
#ifndef JMC_SESSION_SUMMARY_H
#define JMC_SESSION_SUMMARY_H

#include "session/status.h"

typedef struct {
    Players players; /* its names last until the next summary_load */
    Position seen;
    uint16_t plies;
} Summary;

bool summary_load(Summary *summary, const char *path, Error *error);

#endif
