#include "screen/title.h"
#include "screen/full/pages.h"

enum { RIVER_TOP = 82, NAME_LEFT = 24, NAME_Y = 66 };

void full_title_draw(void)
{
    static const uint8_t paper[] = {BLOCK(0, 0, SCREEN_WIDTH, RIVER_TOP - 1, PEN_WHITE),
                                    BLOCK(0, RIVER_TOP, SCREEN_WIDTH, 15, PEN_BLUE), 0};
    uint16_t x;

    gfx_clear_screen();
    gfx_fill(paper);
    title_emblem(PEN_BLACK);
    for (x = 4; x < WINDOW_LAST_X; x += WINDOW_SIZE) {
        river_draw(x, RIVER_TOP - 4, x == 76 || x == 220);
    }
    full_page_at(NAME_LEFT, NAME_Y);
    gfx_text(PAPER_WHITE INK_BLACK "Japanese Military Chess");
}
