/* The guided first game: a position, the learner's moves, and Blue's replies. */
#ifndef JMC_SESSION_TUTORIAL_H
#define JMC_SESSION_TUTORIAL_H

#include "session/session.h"

enum { TUTORIAL_LESSONS = 6 };

/* Lesson n is the learner's move after 2n plies, and the status has it as the hint. */
Session *tutorial_open(Error *error);

#endif
