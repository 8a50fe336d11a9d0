#include "term/screens/thinker.h"

#include "base/descriptor.h"
#include "base/system.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

bool thinker_open(Thinker *thinker, Error *error)
{
    atomic_init(&thinker->stop, false);
    thinker->task = TASK_NONE;
    return pipe_open(thinker->done) || error_set(error, "jmc: %s", strerror(errno));
}

void thinker_close(Thinker *thinker)
{
    thinker_cancel(thinker);
    close(thinker->done[0]);
    close(thinker->done[1]);
}

static void *think(void *argument)
{
    Thinker *thinker = argument;

    if (thinker->task == TASK_DRAW) {
        thinker->accepts = player_accepts_draw(thinker->player, &thinker->history);
    } else {
        thinker->answer =
            player_move(thinker->player, &thinker->history, &thinker->move, &thinker->error);
    }
    while (write(thinker->done[1], "", 1) < 0 && errno == EINTR) {
    }
    return NULL;
}

void thinker_start(Thinker *thinker, Task task, Player *player)
{
    thinker->task = task;
    thinker->player = player;
    thinker->threaded = thread_start(&thinker->thread, think, thinker);
    if (!thinker->threaded) {
        think(thinker); /* a still screen is better than no game */
    }
}

Task thinker_finish(Thinker *thinker)
{
    Task task = thinker->task;
    char byte = 0;

    if (thinker->threaded) {
        pthread_join(thinker->thread, NULL);
    }
    while (read(thinker->done[0], &byte, 1) < 0 && errno == EINTR) {
    }
    thinker->task = TASK_NONE;
    return task;
}

void thinker_cancel(Thinker *thinker)
{
    if (thinker->task != TASK_NONE) {
        atomic_store(&thinker->stop, true);
        thinker_finish(thinker);
        atomic_store(&thinker->stop, false);
    }
}
