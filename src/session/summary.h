/* What anybody may know of a saved game, for lists. */
#ifndef JMC_SESSION_SUMMARY_H
#define JMC_SESSION_SUMMARY_H

#include "session/status.h"

typedef struct {
    Players players; /* its names last until the next summary_load */
    Position seen;
    uint16_t plies;
    const char *date; /* of its start, or empty; it lasts as long as the names */
    bool used_hints[SIDE_COUNT];
    bool took_back[SIDE_COUNT];
    /* In a game with no referee: the owner's side, and whose move or message it waits for, even
     * after the end, until the audit. Otherwise they are VIEWER_PUBLIC. */
    Viewer own_side;
    Viewer awaited;
    bool is_unaudited; /* such a game, with no audit yet */
} Summary;

bool summary_load(Summary *summary, const char *path, Error *error);

#endif
