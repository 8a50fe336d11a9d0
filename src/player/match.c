#include "player/match.h"

#include "core/setup.h"

#include <pthread.h>
#include <stdlib.h>

/* What the tables share. The lock guards all that changes. */
typedef struct {
    const Match *match;
    pthread_mutex_t lock;
    uint64_t games_begun;
    bool failed;
    Error *error;
} Hall;

/* One thread, with two players of its own. */
typedef struct {
    Hall *hall;
    pthread_t thread;
    Player *players[2];
    MatchGame game;
    History history;
} Table;

static bool is_stopped(const Match *match)
{
    return match->limits.stop != NULL && atomic_load(match->limits.stop);
}

static Player *player_of(const Table *table, Side side)
{
    return table->players[side != table->game.first_side];
}

static const History *history_of(Table *table, Side side)
{
    record_history(&table->game.record, table->game.record.plies, side, &table->history);
    return &table->history;
}

static void set_up(Table *table)
{
    const Match *match = table->hall->match;
    MatchGame *game = &table->game;
    Winner winner = DRAW;

    record_init(&game->record, match->rules);
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        Player *player = player_of(table, side);
        PieceType formation[ARMY_SIZE];

        if (winner == DRAW && !player_begin(player, side, player_seed(game->seed, side),
                                            match->rules, formation, &game->forfeit)) {
            winner = OPPONENT(side);
        }
        /* A record needs two armies, even if the game was lost before there were any. */
        record_deploy(&game->record, side, winner == DRAW ? formation : stock_formations[0], true);
        parse_player(match->specs[side != game->first_side], &game->record.player[side]);
        snprintf(game->record.name[side], NAME_SIZE, "%s", player_name(player));
    }
    if (winner != DRAW) {
        record_end(&game->record, winner, REASON_FORFEIT);
    }
}

static void take_turn(Table *table)
{
    MatchGame *game = &table->game;
    Side side = game->record.now.truth.turn;
    Move move;
    PlayerAnswer answer =
        player_move(player_of(table, side), history_of(table, side), &move, &game->forfeit);

    if (answer == PLAYER_MOVED && !record_play(&game->record, move.from, move.to)) {
        error_set(&game->forfeit, "the referee refused its move");
        answer = PLAYER_FAILED;
    }
    if (answer != PLAYER_MOVED) {
        record_end(&game->record, OPPONENT(side),
                   answer == PLAYER_RESIGNED ? REASON_RESIGNATION : REASON_FORFEIT);
    }
}

static void play(Table *table)
{
    const Match *match = table->hall->match;

    set_up(table);
    while (table->game.record.now.truth.phase == PHASE_PLAY && !is_stopped(match)) {
        take_turn(table);
    }
    for (Side side = RED; side < SIDE_COUNT && !is_stopped(match); ++side) {
        player_finish(player_of(table, side), history_of(table, side));
    }
}

/* The lock must be held. */
static bool take_next_game(Hall *hall, MatchGame *game)
{
    if (hall->failed || is_stopped(hall->match) || hall->games_begun == hall->match->games) {
        return false;
    }
    game->seed = hall->match->seed + hall->games_begun++;
    game->first_side = game->seed % 2 == 0 ? RED : BLUE;
    return true;
}

static void *run_table(void *argument)
{
    Table *table = argument;
    Hall *hall = table->hall;
    const Match *match = hall->match;

    pthread_mutex_lock(&hall->lock);
    while (take_next_game(hall, &table->game)) {
        pthread_mutex_unlock(&hall->lock);
        play(table);
        pthread_mutex_lock(&hall->lock);
        if (!hall->failed && !is_stopped(match)) {
            hall->failed = !match->report(match->context, &table->game, hall->error);
        }
    }
    pthread_mutex_unlock(&hall->lock);
    return NULL;
}

static bool seat_players(Table *table, Hall *hall)
{
    table->hall = hall;
    for (size_t i = 0; i < 2; ++i) {
        table->players[i] = player_open(hall->match->specs[i], &hall->match->limits, hall->error);
        if (table->players[i] == NULL) {
            return false;
        }
    }
    return true;
}

/* This thread takes the first table, so the match is played even if no other can be started. */
static void run_tables(Table *tables, size_t count)
{
    size_t running = 1;

    while (running < count &&
           pthread_create(&tables[running].thread, NULL, run_table, &tables[running]) == 0) {
        ++running;
    }
    run_table(&tables[0]);
    while (--running > 0) {
        pthread_join(tables[running].thread, NULL);
    }
}

bool match_run(const Match *match, Error *error)
{
    Hall hall = {.match = match, .lock = PTHREAD_MUTEX_INITIALIZER, .error = error};
    size_t count = match->games > 0 && match->games < match->jobs ? match->games : match->jobs;
    Table *tables = calloc(count, sizeof *tables);

    if (tables == NULL) {
        return error_set(error, "out of memory");
    }
    for (size_t i = 0; i < count && !hall.failed; ++i) {
        hall.failed = !seat_players(&tables[i], &hall);
    }
    if (!hall.failed) {
        run_tables(tables, count);
    }
    for (size_t i = 0; i < count; ++i) {
        player_close(tables[i].players[0]);
        player_close(tables[i].players[1]);
    }
    free(tables);
    return !hall.failed;
}
