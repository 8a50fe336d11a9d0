#include "ai/easy.h"

#include <string.h>

/* The full edition's lies in its scoresheet. */
#ifndef FULL_EDITION
FIXED_STORAGE(Easy, easy);
#endif

void easy_start(WITH(Easy *easy, uint8_t seed))
{
    memset(easy->notes, MINE, BOARD_CELLS);
    easy->stirred = 0;
    easy->luck = seed;
}

void easy_observe(WITH(Easy *easy, WITH(const View *view, Square from, Square to, Outcome outcome)))
{
    /* Copies, because cc65 reaches a local in half the bytes of an argument. */
    Square origin = from;
    Square target = to;
    Note note = easy->notes[target];
    PieceType victim = TYPE_OF(view->seen.board[origin]);
    Note shown = NO_MINE;

    easy->luck += 59;
    if (victim == HIDDEN) {
        note = easy->notes[origin];
        victim = outcome == OUTCOME_WON ? TYPE_OF(view->seen.board[target]) : MINE;
    } else if (view->seen.rules & RULE_MINE_SURVIVES || outcome != OUTCOME_LOST) {
        shown = 0;
    }
    if (shown > note) {
        ++easy->stirred;
    }
    shown |= note & NO_MINE;
    note &= TYPE_BITS;
    if (victim < note) {
        note = victim;
    }
    /* If the enemy piece is gone, this note is never read. */
    note |= shown;
    easy->notes[target] = note;
}
