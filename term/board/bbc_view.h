/* The BBC Micro's own screen, pixel for pixel, from the preview buffer. */
#ifndef JMC_TERM_BOARD_BBC_VIEW_H
#define JMC_TERM_BOARD_BBC_VIEW_H

#include "core/history.h"
#include "play/seat.h"
#include "term/board/motion.h"
#include "term/widgets/paint.h"
#include "term/words/text.h"

/* Turns it on or off. If this terminal cannot show it, returns why. */
Phrase bbc_view_toggle(void);

/* Where it goes in a page's body, leaving a line below. The height is 0 if it does not fit. */
Area bbc_view_fit(Area body);

/* `seat` and `motion` may be NULL. */
void bbc_view_paint(Area area, const History *history, const Seat *seat, const Motion *motion);

/* The board's cell at a point, or NO_SQUARE. */
Square bbc_view_cell_at(Area area, int row, int column);

#endif
