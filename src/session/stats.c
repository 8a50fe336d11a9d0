#include "session/stats.h"

#include "record/library.h"
#include "session/summary.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *player;
    PlayerKind opponent;
    const char *opponent_name;
} Pairing;

static int rank_of(PlayerKind kind)
{
    return kind == PLAYER_HUMAN ? PLAYER_KIND_COUNT : (int)kind;
}

static int compare(Pairing pairing, const Score *score)
{
    int order = strcmp(pairing.player, score->player);

    order = order != 0 ? order : rank_of(pairing.opponent) - rank_of(score->opponent);
    return order != 0 ? order : strcmp(pairing.opponent_name, score->opponent_name);
}

/* Adds it if need be. NULL if memory runs out. */
static Score *score_of(Stats *stats, Pairing pairing)
{
    int at = 0;

    while (at < stats->count && compare(pairing, &stats->scores[at]) > 0) {
        ++at;
    }
    if (at < stats->count && compare(pairing, &stats->scores[at]) == 0) {
        return &stats->scores[at];
    }
    Score score = {.player = strdup(pairing.player),
                   .opponent = pairing.opponent,
                   .opponent_name = strdup(pairing.opponent_name)};
    Score *scores = score.player != NULL && score.opponent_name != NULL
                        ? realloc(stats->scores, ((size_t)stats->count + 1) * sizeof *scores)
                        : NULL;

    if (scores == NULL) {
        free(score.player);
        free(score.opponent_name);
        return NULL;
    }
    memmove(scores + at + 1, scores + at, (size_t)(stats->count++ - at) * sizeof *scores);
    scores[at] = score;
    stats->scores = scores;
    return &scores[at];
}

/* The only person at this machine is the user, unless the record names somebody else. */
static bool is_known_person(const Players *players, Side side)
{
    return players->kind[side] == PLAYER_HUMAN &&
           (*players->name[side] != '\0' || players->kind[OPPONENT(side)] != PLAYER_HUMAN);
}

static Pairing pairing_of(const Stats *stats, const Players *players, Side side)
{
    const char *name = players->name[side];
    const char *other = players->name[OPPONENT(side)];
    PlayerKind kind = players->kind[OPPONENT(side)];
    bool is_level = kind >= PLAYER_RANDOM && kind <= PLAYER_HARD;

    /* A person is the same person at this screen and across a network. */
    return (Pairing){strcmp(name, stats->user) == 0 ? "" : name,
                     kind == PLAYER_REMOTE && *other != '\0' ? PLAYER_HUMAN : kind,
                     is_level ? "" : other};
}

static bool count_side(Stats *stats, const Summary *game, Side side)
{
    Score *score = score_of(stats, pairing_of(stats, &game->players, side));
    bool won = game->seen.winner == side;

    if (score != NULL) {
        score->won += won;
        score->drawn += game->seen.winner == DRAW;
        score->lost += game->seen.winner == OPPONENT(side);
        score->with_hints += game->used_hints[side];
        score->with_take_backs += game->took_back[side];
        score->won_unaided += won && !game->used_hints[side] && !game->took_back[side];
    }
    return score != NULL;
}

static bool count_game(Stats *stats, const Summary *game)
{
    const Players *players = &game->players;

    if (game->seen.phase != PHASE_OVER || game->is_unaudited) {
        ++stats->unfinished;
        return true;
    }
    stats->anonymous += !is_known_person(players, RED) && !is_known_person(players, BLUE);
    return (!is_known_person(players, RED) || count_side(stats, game, RED)) &&
           (!is_known_person(players, BLUE) || count_side(stats, game, BLUE));
}

static void count_failure(Stats *stats, const Error *error)
{
    ++stats->unreadable;
    if (stats->errors != NULL) {
        fprintf(stats->errors, "%s\n", error->text);
    }
}

void stats_add_file(Stats *stats, const char *path)
{
    Summary game;
    Error error;

    if (!summary_load(&game, path, &error) ||
        !(count_game(stats, &game) || error_set(&error, "%s: out of memory", path))) {
        count_failure(stats, &error);
    }
}

void stats_add_library(Stats *stats)
{
    int count = 0;
    ShelfItem *items = library_list(SHELF_GAMES, &count);
    char path[PATH_MAX];
    Error error;

    for (int i = 0; i < count; ++i) {
        if (library_path(SHELF_GAMES, items[i].name, path, &error)) {
            stats_add_file(stats, path);
        } else {
            count_failure(stats, &error);
        }
    }
    free(items);
}

void stats_free(Stats *stats)
{
    for (int i = 0; i < stats->count; ++i) {
        free(stats->scores[i].player);
        free(stats->scores[i].opponent_name);
    }
    free(stats->scores);
}
