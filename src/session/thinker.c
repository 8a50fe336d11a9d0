#include "session/thinker.h"

#include "base/clock.h"
#include "base/descriptor.h"
#include "base/system.h"

#include <errno.h>
#include <unistd.h>

static void find_hint(Thinker *thinker)
{
    const History *history = &thinker->history;
    Analysis analysis;

    brain_analyse(LEVEL_HARD, player_seed(thinker->seed, thinker->side), history, NULL,
                  &thinker->limits, &analysis);
    thinker->answer.move = analysis.moves[0].move;
    thinker->motive = motive_of(&history->now.seen, &analysis, thinker->answer.move);
}

static void think(Thinker *thinker)
{
    static const ActionKind kinds[] = {[PLAYER_MOVED] = ACTION_MOVE,
                                       [PLAYER_RESIGNED] = ACTION_RESIGN,
                                       [PLAYER_FAILED] = ACTION_FORFEIT};
    const History *history = &thinker->history;
    Action *answer = &thinker->answer;

    *answer = (Action){.kind = ACTION_MOVE, .side = thinker->side};
    if (thinker->task == TASK_HINT) {
        find_hint(thinker);
    } else if (thinker->task == TASK_DRAW) {
        answer->kind =
            player_accepts_draw(thinker->player, history) ? ACTION_DRAW : ACTION_DECLINE_DRAW;
    } else {
        answer->kind = kinds[player_move(thinker->player, history, &answer->move, &thinker->error)];
    }
    thinker->answered_ms = clock_ms();
}

static void *think_and_signal(void *argument)
{
    Thinker *thinker = argument;

    think(thinker);
    while (write(thinker->done[WRITE_END], "", 1) < 0 && errno == EINTR) {
    }
    return NULL;
}

static void close_pipe(const Thinker *thinker)
{
    close(thinker->done[READ_END]);
    close(thinker->done[WRITE_END]);
}

static bool start_thread(Thinker *thinker)
{
    if (!pipe_open(thinker->done)) {
        return false;
    }
    if (!thread_start(&thinker->thread, think_and_signal, thinker)) {
        close_pipe(thinker);
        return false;
    }
    return true;
}

void thinker_start(Thinker *thinker, Task task, Player *player, const Record *record, Side side)
{
    thinker->task = task;
    thinker->side = side;
    thinker->player = player;
    record_history(record, record->plies, side, &thinker->history);
    thinker->threaded = !thinker->blocks && start_thread(thinker);
    if (!thinker->threaded) {
        think(thinker); /* a still screen is better than no game */
    }
}

void thinker_wake(const Thinker *thinker, Wake *wake)
{
    if (thinker->task != TASK_NONE && thinker->threaded) {
        wake_on(wake, thinker->done[READ_END], POLLIN);
    } else if (thinker->task != TASK_NONE) {
        wake_within(wake, 0);
    }
}

bool thinker_is_done(const Thinker *thinker)
{
    struct pollfd done = {.fd = thinker->done[READ_END], .events = POLLIN};

    return thinker->task != TASK_NONE && (!thinker->threaded || poll(&done, 1, 0) > 0);
}

Task thinker_finish(Thinker *thinker)
{
    Task task = thinker->task;

    if (thinker->threaded) {
        pthread_join(thinker->thread, NULL);
        close_pipe(thinker);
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
