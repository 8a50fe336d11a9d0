/* A replay of a finished game, with one side's moves judged. The terminal must be open. */
#ifndef JMC_TERM_SCREENS_REVIEW_SCREEN_H
#define JMC_TERM_SCREENS_REVIEW_SCREEN_H

#include "ai/brain.h"
#include "session/session.h"

typedef struct {
    Viewer side; /* VIEWER_PUBLIC for a person's side or, of two, the loser's */
    Limits limits;
    uint64_t seed;
} ReviewRequest;

void review_screen(const Session *session, const ReviewRequest *request);

#endif
