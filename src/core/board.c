#include "core/board.h"

Square square_of(Square cell)
{
    if (cell == RED_HQ + 1 || cell == BLUE_HQ + 1) {
        --cell;
    }
    return cell;
}

Square cell_beside(Square cell, Direction direction)
{
    static const uint8_t step[DIRECTION_COUNT] = {RANK_STEP, 0x100 - RANK_STEP, 0xFF, 1};

    cell += step[direction];
    if (cell >= BOARD_CELLS || FILE_OF(cell) >= FILE_COUNT) {
        return NO_SQUARE;
    }
    return cell;
}

bool is_square(Square square)
{
    return square < BOARD_CELLS && FILE_OF(square) < FILE_COUNT && square_of(square) == square;
}

bool is_bridge_end(Square square)
{
    return square == SQUARE(1, 3) || square == SQUARE(4, 3) || square == SQUARE(1, 4) ||
           square == SQUARE(4, 4);
}
