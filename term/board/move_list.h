/* The moves of a game, one to a row, with the pieces that the viewer knows. */
#ifndef JMC_TERM_BOARD_MOVE_LIST_H
#define JMC_TERM_BOARD_MOVE_LIST_H

#include "core/history.h"
#include "term/widgets/paint.h"

/* Gives up to two characters to follow the move with a number, counted from 1. */
typedef const char *MoveMarker(const void *context, int move);

/* Under a heading, and ending on the history's last move. `marker` may be NULL. */
void move_list_paint(Area area, const History *history, MoveMarker *marker, const void *context);

#endif
