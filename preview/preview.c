#include "preview/preview.h"

#include "screen/panel.h"
#include "screen/screen.h"
#include "screen/squares.h"
#include "screen/two_players.h"

#include <assert.h>
#include <stddef.h>

enum { ROW_BYTES = 640, HIGH_BIT = 0x80, LOW_BIT = 0x08 };

uint8_t preview_screen[SCREEN_BYTES];

const Rgb preview_palette[COLOUR_COUNT] = {{0, 0, 0}, {255, 0, 0}, {0, 0, 255}, {255, 255, 255}};

/* The screen is a grid of cells, each one byte wide and eight lines high. */
uint8_t *preview_byte(int x, int y)
{
    assert(x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT);
    return &preview_screen[y / 8 * ROW_BYTES + x / 4 * 8 + y % 8];
}

Pen preview_pixel(int x, int y)
{
    int bits = *preview_byte(x, y) << x % 4;

    return (Pen)((bits & HIGH_BIT ? 2 : 0) | (bits & LOW_BIT ? 1 : 0));
}

void preview_plot(int x, int y, Pen colour)
{
    uint8_t *byte = preview_byte(x, y);
    int bits = (colour & 2 ? HIGH_BIT : 0) | (colour & 1 ? LOW_BIT : 0);

    *byte = (uint8_t)((*byte & ~((HIGH_BIT | LOW_BIT) >> x % 4)) | bits >> x % 4);
}

bool preview_icon_pixel(PieceType type, int x, int y)
{
    x += FACE_LEFT - FACE_ORIGIN;
    return (art_faces[(type * FACE_COLUMNS + x / 8) * FACE_SIZE + y] & 0x80 >> x % 8) != 0;
}

Square preview_square_at(int x, int y)
{
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        int wing = IS_HQ(square) ? WINDOW_SIZE / 2 : 0;

        if (is_square(square) && y >= square_y(square) && y < square_y(square) + WINDOW_SIZE &&
            x >= square_x(square) - wing && x < square_x(square) + WINDOW_SIZE + wing) {
            return square;
        }
    }
    return NO_SQUARE;
}

static void show(const View *view, const Seat *seat)
{
    Seat fresh;

    seat_init(&fresh);
    screen_alert = NULL;
    two_players_show(view, seat != NULL ? seat : &fresh);
}

void preview_draw(const View *view, const Seat *seat)
{
    panel_battle.fought = false;
    show(view, seat);
}

void preview_draw_history(const History *history, const Seat *seat)
{
    View passing = history->start;

    panel_battle.fought = false;
    for (uint16_t ply = 0; ply < history->plies; ++ply) {
        Move move = history->moves[ply];

        position_advance(&passing.seen, move.from, move.to, move.outcome);
        panel_note(&passing);
    }
    show(&history->now, seat);
}

void preview_move(const View *view)
{
    Seat fresh;

    seat_init(&fresh);
    screen_move(view);
    two_players_draw(view, &fresh);
}
