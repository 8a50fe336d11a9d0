#include "screen/title.h"

#include "screen/pieces.h"

enum { LOGO_X = 64, LOGO_Y = 12, SHADOW = 2, NAME_COLUMN = 8, NAME_ROW = 8, RIVER_Y = 76 };
enum { GUARD_COUNT = 6 };

static void paint(uint16_t x, uint8_t y, const uint8_t *sprite, Pen pen)
{
    gfx_window(x, y);
    gfx_grab();
    gfx_draw(sprite, pen);
    gfx_blit();
}

static void draw_logo(uint8_t shift, Pen pen)
{
    uint8_t tile;

    for (tile = 0; tile < LOGO_ACROSS * LOGO_DOWN; ++tile) {
        paint((uint16_t)(LOGO_X + shift + tile % LOGO_ACROSS * WINDOW_SIZE),
              (uint8_t)(LOGO_Y + shift + tile / LOGO_ACROSS * WINDOW_SIZE), art_logo[tile], pen);
    }
}

static void draw_guard(void)
{
    static const uint16_t x[GUARD_COUNT] = {18, 5, 31, 278, 265, 291};
    static const uint8_t y[GUARD_COUNT] = {10, 35, 35, 35, 10, 10};
    static const Piece pieces[GUARD_COUNT] = {RED_MARK | GENERAL, RED_MARK | TANK,
                                              RED_MARK | PLANE,   BLUE_MARK | SPY,
                                              BLUE_MARK | MINE,   BLUE_MARK | CAVALRY};
    uint8_t i;

    for (i = 0; i < GUARD_COUNT; ++i) {
        gfx_window(x[i], y[i]);
        gfx_grab();
        piece_draw(pieces[i]);
        gfx_blit();
    }
}

/* Two of the tiles are bridges, as on the board. */
static void draw_river(void)
{
    uint16_t x;

    for (x = 4; x < WINDOW_LAST_X; x += WINDOW_SIZE) {
        paint(x, RIVER_Y, art_river, PEN_BLUE);
        paint(x, RIVER_Y, x == 76 || x == 220 ? art_bridge : art_ripples, PEN_WHITE);
    }
}

void title_emblem(Pen ink)
{
    draw_logo(SHADOW, PEN_RED);
    draw_logo(0, ink);
    draw_guard();
}

void title_draw(void)
{
    gfx_clear_screen();
    title_emblem(PEN_WHITE);
    draw_river();
    gfx_at(NAME_COLUMN, NAME_ROW);
    gfx_text(PAPER_BLACK INK_WHITE "JAPANESE MILITARY CHESS");
}
