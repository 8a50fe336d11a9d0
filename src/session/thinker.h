/* Asks a computer one question, on a thread of its own so that screens and links stay alive. */
#ifndef JMC_SESSION_THINKER_H
#define JMC_SESSION_THINKER_H

#include "base/wake.h"
#include "player/player.h"
#include "record/record.h"
#include "session/status.h"

#include <pthread.h>

/* All zeros is an idle one. */
typedef struct {
    atomic_bool stop;
    Limits limits; /* for a hint, with its seed */
    uint64_t seed;
    bool blocks; /* it thinks on the caller's thread */
    Task task;
    Side side;

    /* The thread's own, between thinker_start and thinker_finish. */
    Player *player;
    History history;
    Action answer;
    int64_t answered_ms;
    Motive motive; /* of a hint */
    Error error;   /* the cause of a forfeit */

    bool threaded;
    pthread_t thread;
    int done[2]; /* a pipe: it can be read once the answer is ready */
} Thinker;

/* The computer is shown the side's own history, and no more. A hint needs no `player`. */
void thinker_start(Thinker *thinker, Task task, Player *player, const Record *record, Side side);

void thinker_wake(const Thinker *thinker, Wake *wake);
bool thinker_is_done(const Thinker *thinker);

/* Waits for the answer, and returns which task it was for. */
Task thinker_finish(Thinker *thinker);

/* Abandons any task at once. */
void thinker_cancel(Thinker *thinker);

#endif
