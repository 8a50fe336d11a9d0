/* "Try again from here": a finished game, taken up again against the computer. */
#ifndef JMC_SESSION_RETRY_H
#define JMC_SESSION_RETRY_H

#include "session/session.h"

/* Where the side would take over: the last position, up to `ply`, in which it had a move to make,
 * or else the start. Returns false if the game cannot be played on, or is not over. */
bool retry_point(const Session *game, Side side, uint16_t *ply);

/* A new game in the library, with the same armies and the first `ply` moves, so that each side
 * knows what it knew then. `ply` is from retry_point, and `level` is a built-in one. */
Session *retry_open(const Session *game, Side side, uint16_t ply, PlayerKind level, Error *error);

#endif
