/* Everything that one viewer has seen of a game. It is too big for the 6502. */
#ifndef JMC_CORE_HISTORY_H
#define JMC_CORE_HISTORY_H

#include "core/view.h"

/* A battle removes a piece, and comes at least once in QUIET_LIMIT moves. */
enum { MAX_PLIES = SIDE_COUNT * ARMY_SIZE * QUIET_LIMIT };

typedef struct {
    View start;
    View now;
    uint16_t plies;
    Move moves[MAX_PLIES];
} History;

void history_start(History *history, const View *start);

/* Follows a refereed move. A view cannot judge endings, so `now` stays in play. Returns false,
 * and changes nothing, if the move cannot have happened in what the viewer sees. */
bool history_add(History *history, Move move);

/* The same viewer's history after the first `plies` moves. Its `now` is in play. */
void history_until(const History *history, uint16_t plies, History *earlier);

/* Whether the viewer is a player whose army it shows. A guest's record lacks the host's. */
bool history_knows_own_army(const History *history);

/* Who makes the move at `ply`, counted from 0. */
Side history_mover(const History *history, uint16_t ply);

/* Where the piece that now stands on `square` started. */
Square history_origin(const History *history, Square square);

#endif
