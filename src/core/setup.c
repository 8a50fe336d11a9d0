#include "core/setup.h"

Square setup_square(Side side, uint8_t index)
{
    static const Square red_squares[ARMY_SIZE] = {24, 25, 26, 27, 28, 29, 16, 17, 18, 19, 20, 21,
                                                  8,  9,  10, 11, 12, 13, 0,  1,  2,  4,  5};
    Square square = red_squares[index];

    /* Blue's half is Red's, turned about the centre. */
    return side == RED ? square : square_of((Square)(SQUARE(5, 7) - square));
}

void setup_deploy(Piece *board, Side side, const PieceType *formation)
{
    uint8_t index;

    for (index = 0; index < ARMY_SIZE; ++index) {
        Square square = setup_square(side, index);
        Piece piece = formation[index];

        piece |= side_mark[side];
        board[square] = piece;
    }
}

Placement setup_placement(Rules rules, PieceType type, Square square)
{
    if (!IS_MOBILE(type) && is_bridge_end(square)) {
        return PLACEMENT_ON_BRIDGE;
    }
    if (type == FLAG && (rules & RULE_NO_BACK_FLAG) &&
        (square < SQUARE(0, 1) || square >= SQUARE(0, 7))) {
        return PLACEMENT_ON_BACK_RANK;
    }
    return PLACEMENT_OK;
}

Placement setup_swap(Piece *board, Rules rules, Square first, Square second)
{
    Piece from_first = board[first];
    Piece from_second = board[second];
    Placement placement = setup_placement(rules, TYPE_OF(from_first), second);

    if (placement == PLACEMENT_OK) {
        placement = setup_placement(rules, TYPE_OF(from_second), first);
    }
    if (placement == PLACEMENT_OK) {
        board[first] = from_second;
        board[second] = from_first;
    }
    return placement;
}

/* A refused swap leaves the set-up as it was, so in the long run every valid one is as likely. */
void setup_shuffle(WITH(Random *rng, Piece *board, Rules rules, Side side))
{
    enum { SWAPS = 128 };
    uint8_t swap;

    for (swap = 0; swap < SWAPS; ++swap) {
        /* Drawn in two statements, since compilers differ in the order of arguments. */
        Square first = setup_square(side, random_below(WITH(rng, ARMY_SIZE)));
        Square second = setup_square(side, random_below(WITH(rng, ARMY_SIZE)));

        setup_swap(board, rules, first, second);
    }
}
