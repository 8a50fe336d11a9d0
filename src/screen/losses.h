/* The viewer's own fallen pieces, as icons in the panel. */
#ifndef JMC_SCREEN_LOSSES_H
#define JMC_SCREEN_LOSSES_H

#include "core/view.h"

/* How many of each type have fallen, and then of those that are not known. */
extern uint8_t losses[TYPE_COUNT + 1];

/* Fills all of `losses` but the last, and returns the sum: 0 unless the view shows that army. */
uint8_t losses_count(WITH(const View *view, Viewer side));

/* Says that the screen has been cleared. */
void losses_open(void);

/* Shows none unless the view is one player's. */
void losses_draw(TAKES(const View *view));

#endif
