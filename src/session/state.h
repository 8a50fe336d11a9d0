/* The inside of a Session, for the files of this folder alone. */
#ifndef JMC_SESSION_STATE_H
#define JMC_SESSION_STATE_H

#include "record/apply.h"
#include "record/record_file.h"
#include "session/local.h"
#include "session/thinker.h"

/* What a game that is not simply refereed here does differently. Any of these may be NULL, and none
 * may block. Each sets the session's `changed` if the record must be saved. */
typedef struct {
    /* Takes any action but ACTION_ARRANGE and ACTION_GUESS, which never leave this machine. */
    bool (*act)(Session *session, Action action);
    void (*wake)(const Session *session, Wake *wake);
    void (*receive)(Session *session);
    void (*send)(Session *session);     /* called after every save */
    void (*describe)(Session *session); /* fills in its part of the status */
    bool (*rematch)(Session *session, Error *error);
    void (*close)(Session *session);
} Backend;

struct Session {
    Record record;
    bool changed;
    Status status;

    const Backend *backend;
    void *backend_state; /* freed with the session */

    RecordFile file; /* with an empty path if the game has none */
    char kept[PATH_MAX];
    bool has_saved;  /* or has tried to */
    bool unattended; /* nobody would see a warning, so a failure to save is the end */

    Seating seating;
    Player *computers[SIDE_COUNT];
    bool begun[SIDE_COUNT];
    Thinker thinker;
    bool held;
};

/* session.c */

/* A game in its set-up, with no file and no players. */
void session_init(Session *session, Rules rules);
Session *session_new(Rules rules, Error *error);
/* Returns the session, ready for a front end, or else closes it and returns NULL. */
Session *session_opened(Session *session, bool succeeded);
/* Takes an action for any side, and so is not for a front end's. */
bool session_apply(Session *session, Action action);
/* Brings the status up to date with the record. */
void session_describe(Session *session);

/* computers.c. To seat a computer, put the player from computers_open into `computers`. */

Player *computers_open(Session *session, const char *spec, Error *error);
/* Applies an answer that is ready. */
void computers_collect(Session *session);
/* Has them set up, think or hear the result, as the game calls for. */
void computers_prompt(Session *session);
void computers_close(Session *session);

/* storage.c */

/* Locks the file and loads it, if it is there. NULL names a new game in the library. If the file
 * is not `required`, a game that has nowhere to be saved is still played, under a warning. */
bool storage_open(Session *session, const char *path, bool required, Error *error);
void storage_save(Session *session);
void storage_close(Session *session);

#endif
