/* All that a screen may know of the pieces. */
#ifndef JMC_SESSION_PLAYER_VIEW_H
#define JMC_SESSION_PLAYER_VIEW_H

#include "core/history.h"

typedef struct {
    History history;              /* `now` holds the result, once the game is over */
    PieceType guess[BOARD_CELLS]; /* the viewer's own, by the square that a piece started on */
} PlayerView;

/* The viewer's guess at the piece on a square, or HIDDEN. */
static inline PieceType player_view_guess(const PlayerView *view, Square square)
{
    return TYPE_OF(view->history.now.seen.board[square]) == HIDDEN
               ? view->guess[history_origin(&view->history, square)]
               : HIDDEN;
}

#endif
