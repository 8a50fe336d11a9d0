/* What the review screen has beside the board. */
#ifndef JMC_TERM_SCREENS_REVIEW_PANEL_H
#define JMC_TERM_SCREENS_REVIEW_PANEL_H

#include "review/review.h"
#include "term/screens/replay_state.h"

typedef struct {
    const Replay *replay;
    const Review *review;
    Side side;
    uint64_t seed;
    Square square; /* of the piece that is being asked about, or NO_SQUARE */
} ReviewPanel;

/* The graph, the turning points and the moves; or else what was known of one piece. A click on a
 * move gives PRESS_ITEM plus its number. `context` is a ReviewPanel. */
void review_panel_paint(Area area, const void *context);

#endif
