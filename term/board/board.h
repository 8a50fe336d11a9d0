#ifndef JMC_TERM_BOARD_BOARD_H
#define JMC_TERM_BOARD_BOARD_H

#include "term/board/frame.h"
#include "term/board/notes.h"

/* The ground, the pieces, the marks on squares, and a move that is under way. */
void board_paint(const Layout *layout, const Frame *frame, const Notes *notes);

void board_paint_river(const Layout *layout);

/* The colour of an unmarked square. */
Ink board_ground(Square square);

#endif
