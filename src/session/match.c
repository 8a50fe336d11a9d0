#include "session/match.h"

#include "base/system.h"
#include "session/state.h"

#include <stdlib.h>

/* What the workers share. The lock guards all that changes. */
typedef struct {
    const Match *match;
    pthread_mutex_t lock;
    uint64_t games_begun;
    bool failed;
    Error *error;
} MatchState;

/* One thread, with two players of its own, which outlast each game. */
typedef struct {
    MatchState *state;
    pthread_t thread;
    Player *players[2];
    Session session;
    MatchGame game;
} Worker;

static bool is_stopped(const Match *match)
{
    return match->limits.stop != NULL && atomic_load(match->limits.stop);
}

static void play(Worker *worker)
{
    const Match *match = worker->state->match;
    Session *session = &worker->session;
    MatchGame *game = &worker->game;

    session_init(session, match->rules);
    session->seating.seed = game->seed;
    session->thinker.blocks = true;
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        session->computers[side] = worker->players[side != game->first_side];
        parse_player(match->specs[side != game->first_side], &session->record.player[side]);
        snprintf(session->record.name[side], NAME_SIZE, "%s",
                 player_name(session->computers[side]));
    }
    do {
        session_work(session);
    } while (session->status.seen.phase != PHASE_OVER && !is_stopped(match));
    game->record = &session->record;
    game->forfeit = &session->status.error;
}

/* The lock must be held. */
static bool take_next_game(MatchState *state, MatchGame *game)
{
    if (state->failed || is_stopped(state->match) || state->games_begun == state->match->games) {
        return false;
    }
    game->seed = state->match->seed + state->games_begun++;
    game->first_side = game->seed % 2 == 0 ? RED : BLUE;
    return true;
}

static void *run_worker(void *argument)
{
    Worker *worker = argument;
    MatchState *state = worker->state;
    const Match *match = state->match;

    pthread_mutex_lock(&state->lock);
    while (take_next_game(state, &worker->game)) {
        pthread_mutex_unlock(&state->lock);
        play(worker);
        pthread_mutex_lock(&state->lock);
        if (!state->failed && !is_stopped(match)) {
            state->failed = !match->report(match->context, &worker->game, state->error);
        }
    }
    pthread_mutex_unlock(&state->lock);
    return NULL;
}

static bool seat_players(Worker *worker, MatchState *state)
{
    worker->state = state;
    for (size_t i = 0; i < 2; ++i) {
        worker->players[i] =
            player_open(state->match->specs[i], &state->match->limits, state->error);
        if (worker->players[i] == NULL) {
            return false;
        }
    }
    return true;
}

/* This thread is the first worker, so the match is played even if no other can be started. */
static void run_workers(Worker *workers, size_t count)
{
    size_t running = 1;

    while (running < count &&
           thread_start(&workers[running].thread, run_worker, &workers[running])) {
        ++running;
    }
    run_worker(&workers[0]);
    while (--running > 0) {
        pthread_join(workers[running].thread, NULL);
    }
}

bool match_run(const Match *match, Error *error)
{
    MatchState state = {.match = match, .lock = PTHREAD_MUTEX_INITIALIZER, .error = error};
    size_t count =
        match->games > 0 && match->games < match->jobs ? (size_t)match->games : match->jobs;
    Worker *workers = calloc(count, sizeof *workers);

    if (workers == NULL) {
        return error_set(error, "out of memory");
    }
    for (size_t i = 0; i < count && !state.failed; ++i) {
        state.failed = !seat_players(&workers[i], &state);
    }
    if (!state.failed) {
        run_workers(workers, count);
    }
    for (size_t i = 0; i < count; ++i) {
        player_close(workers[i].players[0]);
        player_close(workers[i].players[1]);
    }
    free(workers);
    return !state.failed;
}
