/* Starting positions. */
#ifndef JMC_RECORD_POSITION_H
#define JMC_RECORD_POSITION_H

#include "base/error.h"
#include "core/position.h"

/* Whether a board has no more of a type than an army does, and its mines and flags where a set-up
 * could have put them. It takes any bytes. If not, it gives the cause and the square to blame. */
bool position_check(const Piece *board, Rules rules, Square *blame, Error *error);

#endif
