/* Asks a computer player one question on a thread of its own, so that the screen stays alive. */
#ifndef JMC_TERM_SCREENS_THINKER_H
#define JMC_TERM_SCREENS_THINKER_H

#include "player/player.h"

#include <pthread.h>

typedef enum { TASK_NONE, TASK_MOVE, TASK_DRAW, TASK_HINT } Task;

typedef struct {
    atomic_bool stop; /* for the Limits of every player that is asked */
    int done[2];      /* a pipe: done[0] can be read once the answer is ready */
    Task task;

    /* The thread's own, between thinker_start and thinker_finish. */
    Player *player;
    History history;
    PlayerAnswer answer;
    Move move;
    bool accepts;
    Error error;

    pthread_t thread;
    bool threaded;
} Thinker;

bool thinker_open(Thinker *thinker, Error *error);
void thinker_close(Thinker *thinker);

/* Fill in `history` first. */
void thinker_start(Thinker *thinker, Task task, Player *player);

/* Waits for the answer, and returns which task it was for. */
Task thinker_finish(Thinker *thinker);

/* Abandons any task at once. */
void thinker_cancel(Thinker *thinker);

#endif
