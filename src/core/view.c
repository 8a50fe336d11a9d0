#include "core/view.h"

FIXED_STORAGE(View, view);

uint8_t view_pieces(WITH(const View *view, Side side))
{
    Piece mark = side_mark[side];
    uint8_t pieces = 0;
    Square square;

    for (square = 0; square < BOARD_CELLS; ++square) {
        if (view->seen.board[square] & mark) {
            ++pieces;
        }
    }
    return pieces;
}

uint8_t view_losses(WITH(const View *view, Side side, PieceType type))
{
    Piece piece = PIECE(side, type);
    uint8_t lost = army_count[type];
    Square square;

    for (square = 0; square < BOARD_CELLS; ++square) {
        if (view->seen.board[square] == piece) {
            --lost;
        }
    }
    return lost;
}
