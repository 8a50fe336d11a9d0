/* One piece, shaped like its wooden original: it points at the enemy. */
#ifndef JMC_TERM_BOARD_TILE_H
#define JMC_TERM_BOARD_TILE_H

#include "term/board/layout.h"
#include "term/board/notes.h"

typedef struct {
    Piece piece;
    PieceType guess; /* pinned on a hidden piece, or HIDDEN */
    bool lifted;
    bool crowded; /* a piece of the same type is beside it, so their names could run together */
    PieceNotes notes;
} Tile;

/* As it is seen, or as the notebook has proved it, or else HIDDEN. */
PieceType tile_type(Tile tile);

/* Centres it on the area of a square. */
void tile_paint(const Layout *layout, Area square, Tile tile);

/* What an enemy piece bears once it has moved. */
const char *tile_moved_sign(void);

/* The row that leaves a column free on either side for a cursor, if long names have left one. */
enum { NO_ROW = -1 };
int tile_bracket_row(const Layout *layout, Area square, Tile tile);

/* The row of a square that the side's pieces have their label on. */
int tile_label_row(const Layout *layout, Area square, Side side);

#endif
