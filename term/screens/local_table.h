/* The driver for a game that is refereed here: a hot seat, or a computer on either side or both. */
#ifndef JMC_TERM_SCREENS_LOCAL_TABLE_H
#define JMC_TERM_SCREENS_LOCAL_TABLE_H

#include "term/screens/table.h"
#include "term/screens/thinker.h"

typedef struct {
    const char *spec[SIDE_COUNT]; /* for player_open, or NULL for a human */
    Limits limits;
    uint64_t seed;
} Seating;

typedef struct {
    Table table;
    Player *computer[SIDE_COUNT];
    Player *adviser;
    Thinker thinker;
    int ticks; /* of the dots that show it is thinking */
} LocalTable;

/* Seats the computers and sets up their armies. It saves nothing. */
bool local_table_open(LocalTable *local, Record *record, const char *path, const Seating *seating,
                      Error *error);
void local_table_close(LocalTable *local);

#endif
