/* One frame of a game. It is drawn from a PlayerView, so it cannot show what the viewer may not
 * know. */
#ifndef JMC_TERM_BOARD_FRAME_H
#define JMC_TERM_BOARD_FRAME_H

#include "ai/notebook/notebook.h"
#include "play/seat.h"
#include "session/player_view.h"
#include "session/status.h"
#include "term/board/layout.h"
#include "term/board/motion.h"
#include "term/widgets/page.h"
#include "term/words/text.h"

typedef struct {
    const PlayerView *view;
    const Notebook *notebook; /* NULL when playing from memory */
    const Seat *seat;         /* NULL when there is no cursor */
    const Motion *motion;     /* a move that is being made from the view's position, or NULL */
    Move hint;
    bool flipped;

    Phrase title;
    const Status *clocks; /* NULL for none */
    const char *note;
    Phrase prompt;
    Style prompt_style;
    const KeyHint *answers; /* after the prompt; may be NULL */
    const char *status;
    Style status_style;
    const KeyHint *keys;

    /* For a screen that studies a game. Each may be NULL. */
    const Square *pointer; /* a cursor, where there is no seat */
    const char *comment;   /* on the last move; it takes the room of the move before */
    void (*paint_panel)(Area area, const void *panel); /* in place of the usual one */
    const void *panel;
} Frame;

void frame_show(const Frame *frame);

/* The cell that the last frame had at a point, or NO_SQUARE. */
Square frame_cell_at(int row, int column);

/* Whether the last frame had Blue at the bottom. */
bool frame_is_flipped(void);

/* The square that the viewer's cursor is on, or NO_SQUARE. */
Square frame_cursor(const Frame *frame);

#endif
