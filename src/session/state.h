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

typedef struct {
    bool running;
    Side side;
    int64_t since_ms;
    bool unsaved;
    Viewer sitting; /* who has a hot seat's screen */
    bool stopped;   /* by a backend, while its link is down */
} Clocks;

struct Session {
    Record record;
    Status status;
    const Backend *backend;
    void *backend_state; /* freed with the session */
    Seating seating;
    Player *computers[SIDE_COUNT];
    Thinker thinker;
    Clocks clocks;
    RecordFile file; /* with an empty path if the game has none */
    char kept[PATH_MAX];

    bool changed;
    bool has_saved;            /* or has tried to */
    bool unattended;           /* nobody would see a warning, so a failure to save is the end */
    bool arranged[SIDE_COUNT]; /* has had an army of its own since the session began */
    bool begun[SIDE_COUNT];    /* its computer has been told of this game */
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
/* Takes the side's name from the seating, if that has one. */
void session_take_name(Session *session, Side side);
/* Makes the record a new game with the last one's rules and time control, and its names swapped. */
void session_start_return_game(Session *session, const Record *last);
/* Brings the status up to date with the record. */
void session_describe(Session *session);

/* computers.c. To seat a computer, put the player from computers_open into `computers`. */

Player *computers_open(Session *session, const char *spec, Error *error);
/* Applies an answer that is ready. */
void computers_collect(Session *session);
/* Has them set up, think or hear the result, as the game calls for. */
void computers_prompt(Session *session);
void computers_close(Session *session);

/* clocks.c. A remote player's clock is shown here, but only its own machine can end the game. */

/* Takes the time that has passed off the running clock, and acts if that has run out. */
void clocks_charge(Session *session);
/* Starts and stops them, as the game calls for. */
void clocks_switch(Session *session);
void clocks_wake(const Session *session, Wake *wake);
/* How long a computer can afford to think about a move, or 0 if there is no clock. */
uint32_t clocks_budget(const Session *session, Side side);

/* storage.c */

/* Locks the file and loads it, if it is there. NULL names a new game in the library. If the file
 * is not `required`, a game that has nowhere to be saved is still played, under a warning. */
bool storage_open(Session *session, const char *path, bool required, Error *error);
void storage_save(Session *session);
void storage_close(Session *session);

#endif
