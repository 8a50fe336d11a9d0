#ifndef JMC_TERM_BOARD_PANEL_H
#define JMC_TERM_BOARD_PANEL_H

#include "term/board/frame.h"
#include "term/board/notes.h"

/* Beside the board: a note, the piece under the cursor, the losses and the moves. */
void panel_paint(Area area, const Frame *frame, const Notes *notes);

/* What an enemy piece can be, and why. With no chances, the odds are left out. */
void panel_paint_notes(Area *area, PieceNotes notes);

#endif
