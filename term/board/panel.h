#ifndef JMC_TERM_BOARD_PANEL_H
#define JMC_TERM_BOARD_PANEL_H

#include "term/board/frame.h"
#include "term/board/notes.h"

/* Beside the board: a note, the piece under the cursor, the losses and the moves. */
void panel_paint(Area area, const Frame *frame, const Notes *notes);

#endif
