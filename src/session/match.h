/* Many games between two computers, several at a time. */
#ifndef JMC_SESSION_MATCH_H
#define JMC_SESSION_MATCH_H

#include "player/player.h"
#include "record/record.h"

enum { MOST_JOBS = 256 };

/* A game depends on its seed alone, colours included, so a match can be split at any seed. */
typedef struct {
    uint64_t seed;
    Side first_side; /* the first player's: Red if the seed is even */
    const Record *record;
    const Error *forfeit; /* the cause, if the game ended in one */
} MatchGame;

typedef struct {
    const char *specs[2]; /* as for player_open */
    Limits limits;        /* once its `stop` is set, the games under way are dropped */
    Rules rules;
    uint64_t seed; /* game i, from 0, uses seed + i */
    uint64_t games;
    unsigned jobs; /* games at a time, from 1 to MOST_JOBS */
    /* Called for one finished game at a time, in no fixed order. False ends the match. */
    bool (*report)(void *context, const MatchGame *game, Error *error);
    void *context;
} Match;

/* Returns false if a player cannot be started at all, or a report fails. */
bool match_run(const Match *match, Error *error);

#endif
