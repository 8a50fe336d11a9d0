#include "term/screens/title_page.h"

#include "term/board/board.h"
#include "term/board/tile.h"
#include "term/device/terminal.h"
#include "term/preferences.h"
#include "term/screens/help.h"
#include "term/widgets/events.h"
#include "term/widgets/page.h"
#include "term/words/text.h"

enum { LIST_WIDTH = 44, TEXT_ROWS = 6 };

/* Two ranks face each other across the river, as they do in a game. */
static void paint_banner(Area *area, Area body, int rows_below)
{
    static const PieceType rank[FILE_COUNT] = {SPY, TANK, GENERAL, PLANE, ENGINEER, FLAG};
    Layout layout = layout_fit(body, false);
    int height = 2 * layout.square_height + layout.river.height;

    area_take(area, (area->height - height - rows_below) / 2 + 1);
    layout.board.column = layout.river.column = (body.width - layout.board.width) / 2;
    layout.river.row = area_take(area, height).row + layout.square_height;
    layout.board.row = layout.river.row - RANK_COUNT / 2 * layout.square_height;
    board_paint_river(&layout);
    for (uint8_t file = 0; file < FILE_COUNT; ++file) {
        for (Side side = RED; side < SIDE_COUNT; ++side) {
            Square square = SQUARE(file, RANK_COUNT / 2 - 1 + side);
            Area cell = layout_cell(&layout, square);

            paint_fill(cell, STYLE(INK_MARK, board_ground(square), PLAIN), ' ');
            tile_paint(
                &layout, cell,
                (Tile){.piece = PIECE(side, side == RED ? rank[file] : HIDDEN), .guess = HIDDEN});
        }
    }
}

static void show(List *list, const char *const *items)
{
    static const KeyHint keys[] = {{N_("Enter"), N_("choose"), PRESS_RETURN},
                                   {"?", N_("help"), '?'},
                                   {"q", N_("quit"), 'q'},
                                   {0}};
    Area body;

    if (!page_begin(_("Japanese Military Chess"), keys, &body)) {
        return;
    }
    Area area = body;

    paint_banner(&area, body, TEXT_ROWS + list->count);
    area_take(&area, 1);
    paint_centred(area_take(&area, 1).row, 0, area.width, STYLE_STRONG,
                  _("Japanese Military Chess"));
    paint_centred(area_take(&area, 2).row, 0, area.width, STYLE_DIM,
                  _("Two hidden armies, and a referee who tells only who won."));

    Area menu = area_take(&area, list->count);
    list_paint(list, (Area){menu.row, (menu.width - LIST_WIDTH) / 2, menu.height, LIST_WIDTH},
               items);
    if (preferences.rules != 0) {
        paint_centred(area.row + (area.height > 1), 0, area.width, STYLE_WARNING,
                      setting_value(SETTING_RULES).text);
    }
    terminal_show();
}

bool title_page(List *list, const char *const *items)
{
    for (;;) {
        show(list, items);

        Event event = event_next();
        if (event.kind == EVENT_LEAVE || event.key == 'q') {
            return false;
        }
        if (page_is_showing() && event.key == '?') {
            help_pages(preferences.rules);
        } else if (page_is_showing() && list_key(list, event.key)) {
            return true;
        }
    }
}
