/* Games between the two worlds: a record on the host, and a save in a slot of a BBC disc. */
#ifndef JMC_DISC_SAVED_GAME_H
#define JMC_DISC_SAVED_GAME_H

#include "disc/dfs.h"
#include "record/record.h"

enum { FIRST_SLOT = 1, LAST_SLOT = 9 };

/* NULL if the slot is empty. */
const DfsFile *saved_game_file(const Disc *disc, unsigned slot);

/* Errors give the cause alone. A save of version 1 has no moves, so its record starts from the
 * position. */
bool saved_game_get(const Disc *disc, unsigned slot, Record *record, Error *error);

/* `seed` is for the computer, if it has a seat. */
bool saved_game_put(Disc *disc, unsigned slot, const Record *record, uint32_t seed, Error *error);

#endif
