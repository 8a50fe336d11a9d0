/* One piece, shaped like its wooden original: it points at the enemy. */
#ifndef JMC_TERM_BOARD_TILE_H
#define JMC_TERM_BOARD_TILE_H

#include "term/board/layout.h"

typedef struct {
    Piece piece;
    PieceType guess; /* pinned on a hidden piece, or HIDDEN */
    bool lifted;
} Tile;

/* Centres it on the area of a square. */
void tile_paint(const Layout *layout, Area square, Tile tile);

/* The row of a square that the side's pieces have their label on. */
int tile_label_row(const Layout *layout, Area square, Side side);

#endif
