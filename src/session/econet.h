/* A game over Econet or AUN, as its host, its referee or a guest. */
#ifndef JMC_SESSION_ECONET_H
#define JMC_SESSION_ECONET_H

#include "ai/brain.h"
#include "session/session.h"

/* What the user asked for. Any text may be NULL, for what the file says or else the default, and
 * must outlive the session. */
typedef struct {
    Role role;        /* ROLE_HOST resumes a referee's file too, and ROLE_NONE resumes any */
    const char *host; /* the address that a guest joins */
    const char *path;
    const char *bind;
    const char *code;
    const char *player;
    Rules rules;
    bool must_be_new;
    bool rewind; /* a guest gives up any moves that the host's record lacks */
    Limits limits;
    uint64_t seed;
} EconetRequest;

/* Finds, locks and reads the game's file, but writes and sends nothing. */
Session *econet_open(const EconetRequest *request, Error *error);

/* Whether the file holds a finished game that nobody else is still waiting to hear of. */
bool econet_is_history(const Session *session);

/* Whether a person plays at this end, and not a computer or a referee. */
bool econet_has_person(const Session *session);

/* Seats any computer, and opens the socket. With no screen to warn on, a failed save ends it. */
bool econet_start(Session *session, bool on_screen, Error *error);

/* A guest that was refused asks again, with another code. */
void econet_try_code(Session *session, const char *code);

/* A host's game that was left on purpose is resumed only by name. */
void econet_set_aside(Session *session);

#endif
