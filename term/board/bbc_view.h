/* The BBC Micro's own screen, pixel for pixel, from the preview buffer. */
#ifndef JMC_TERM_BOARD_BBC_VIEW_H
#define JMC_TERM_BOARD_BBC_VIEW_H

#include "core/history.h"
#include "play/seat.h"
#include "term/board/motion.h"
#include "term/widgets/paint.h"
#include "term/words/text.h"

typedef struct {
    Area area; /* its height is 0 if the terminal cannot show it */
    int scale; /* of a real picture, or 0 for one made of characters */
} BbcView;

/* Where it goes in a page's body, leaving at least a line below. */
BbcView bbc_view_fit(Area body);

/* Whether the last page had room for it. */
bool bbc_view_works(void);

/* Turns it on or off. If this terminal cannot show it, returns why. */
Phrase bbc_view_toggle(void);

/* `seat` and `motion` may be NULL. */
void bbc_view_paint(BbcView view, const History *history, const Seat *seat, const Motion *motion);

/* The board's cell at a point, or NO_SQUARE. */
Square bbc_view_cell_at(BbcView view, int row, int column);

#endif
