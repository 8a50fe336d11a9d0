/* All that a screen may know of the pieces. */
#ifndef JMC_SESSION_PLAYER_VIEW_H
#define JMC_SESSION_PLAYER_VIEW_H

#include "core/history.h"

typedef struct {
    History history;              /* `now` holds the result, once the game is over */
    PieceType guess[BOARD_CELLS]; /* the viewer's own, by the square that a piece started on */
} PlayerView;

#endif
