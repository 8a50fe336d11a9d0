#include "screen/losses.h"

#include "screen/gfx.h"
#include "screen/panel.h"

#include <string.h>

enum { ACROSS = 9, PITCH_X = 16, PITCH_Y = 14 };
enum { LEFT = PANEL_COLUMN * CHARACTER_SIZE - FACE_ORIGIN };
enum { TOP = (LOSSES_ROW + 1) * CHARACTER_SIZE + 2 - FACE_TOP };

uint8_t losses[TYPE_COUNT + 1];
static uint8_t shown_total;

void losses_open(void)
{
    shown_total = 0;
}

/* It takes one pass over the board, where asking view_losses for each type would take sixteen. */
uint8_t losses_count(WITH(const View *view, Viewer side))
{
    uint8_t total = ARMY_SIZE;
    Piece mark;
    Square square;

    if (side >= SIDE_COUNT) {
        return 0;
    }
    mark = side_mark[side];
    memcpy(losses, army_count, TYPE_COUNT);
    for (square = 0; square < BOARD_CELLS; ++square) {
        PieceType type = view->seen.board[square] ^ mark;

        /* A network guest's record does not know the host's army. */
        if (type == HIDDEN) {
            return 0;
        }
        /* An impossible army, from a damaged packet, must not run off the panel. */
        if (type < TYPE_COUNT && losses[type] != 0) {
            --losses[type];
            --total;
        }
    }
    return total;
}

void losses_draw(TAKES(const View *view))
{
    uint8_t total = losses_count(WITH(view, view->viewer));
    uint8_t across = 0;
    uint8_t y = TOP;
    PieceType type = 0;

    if (total == shown_total) {
        return;
    }
    if (shown_total != 0) {
        panel_at(LOSSES_ROW);
        gfx_text("\n\n\n\n\n\n\n");
    }
    shown_total = total;
    if (total != 0) {
        panel_at(LOSSES_ROW);
        gfx_text("YOUR LOSSES");
    }
    for (; total != 0 && type < TYPE_COUNT; ++type) {
        for (; losses[type] != 0; --losses[type]) {
            gfx_window((uint16_t)(LEFT + across), y);
            gfx_stamp(type, PEN_WHITE);
            across += PITCH_X;
            if (across == ACROSS * PITCH_X) {
                across = 0;
                y += PITCH_Y;
            }
        }
    }
}
