/* Each person's score against each opponent, counted from saved games. */
#ifndef JMC_SESSION_STATS_H
#define JMC_SESSION_STATS_H

#include "session/status.h"

#include <stdio.h>

typedef struct {
    char *player; /* empty for the user */
    PlayerKind opponent;
    char *opponent_name; /* empty for a level, or a person who gave none */
    int won;
    int drawn;
    int lost;
    int with_hints; /* games in which the player had any */
    int with_take_backs;
    int won_unaided;
} Score;

/* Start with all zeros but for the first two. */
typedef struct {
    const char *user; /* the user's own name, or empty */
    FILE *errors;     /* told of each file that cannot be read; may be NULL */

    Score *scores; /* the user's first; for each player, levels come before people */
    int count;
    int unfinished;
    int anonymous; /* finished, but by no person whom we can tell */
    int unreadable;
} Stats;

void stats_add_file(Stats *stats, const char *path);
void stats_add_library(Stats *stats);
void stats_free(Stats *stats);

#endif
