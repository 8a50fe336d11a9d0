/* Games that are refereed on this machine: a hot seat, or a computer on either side or both. */
#ifndef JMC_SESSION_LOCAL_H
#define JMC_SESSION_LOCAL_H

#include "ai/brain.h"
#include "record/notation.h"
#include "session/session.h"

/* Whatever is NULL is left as the record has it. The texts must outlive the session. */
typedef struct {
    const char *spec[SIDE_COUNT]; /* "human", a level or "cmd:PROGRAM" */
    const char *name[SIDE_COUNT];
    const PieceType *formation[SIDE_COUNT]; /* in place of that side's set-up */
    TimeControl clock;                      /* for a new game */
    Limits limits;
    uint64_t seed;
} Seating;

/* Locks the file, and loads it or starts a new game under the rules. With a NULL `path`, the game
 * is a new one in the library. Nothing is written before the first session_work. */
Session *local_open(const char *path, Rules rules, Error *error);

/* Whether the file holds an unfinished game with another machine, which cannot be seated here. */
bool local_is_network_game(const Session *session);

bool local_seat(Session *session, const Seating *seating, Error *error);

#endif
