#include "term/board/layout.h"

#include "term/device/terminal.h"
#include "term/words/words.h"

enum { RANK_LABELS = 2, GUTTER = 2, NARROWEST_PANEL = 27, WIDEST_PANEL = 44 };

typedef struct {
    Detail detail;
    int height;
    int width; /* with a label of three letters */
    int kanji_width;
    int river;
    Glyphs needs;
} Scale;

/* Largest first. */
static const Scale scales[] = {
    {DETAIL_BLOCK_ICON, 7, 20, 24, 2, GLYPHS_ALL},
    {DETAIL_BLOCK_ICON, 6, 20, 24, 1, GLYPHS_ALL},
    {DETAIL_BLOCK_ICON, 6, 18, 22, 1, GLYPHS_ALL},
    {DETAIL_DOTTED_ICON, 5, 15, 18, 2, GLYPHS_UNAMBIGUOUS},
    {DETAIL_DOTTED_ICON, 4, 13, 18, 1, GLYPHS_UNAMBIGUOUS},
    {DETAIL_INSIGNIA, 3, 9, 10, 1, GLYPHS_ASCII},
    {DETAIL_LABEL, 2, 7, 8, 1, GLYPHS_ASCII},
};

static int square_width(const Scale *scale)
{
    return type_names_are_wide() ? scale->kanji_width : scale->width;
}

static int height_needed(const Scale *scale)
{
    return 1 + RANK_COUNT * scale->height + scale->river + MESSAGE_ROWS;
}

static int width_beside_panel(const Scale *scale)
{
    return RANK_LABELS + FILE_COUNT * square_width(scale) + GUTTER + 1;
}

Layout layout_fit(Area body, bool flipped)
{
    const Scale *scale = scales;

    while (scale->detail != DETAIL_LABEL &&
           (scale->needs > look.glyphs || height_needed(scale) > body.height ||
            width_beside_panel(scale) + NARROWEST_PANEL > body.width)) {
        ++scale;
    }
    int panel_width = body.width - width_beside_panel(scale);
    panel_width = panel_width < WIDEST_PANEL ? panel_width : WIDEST_PANEL;

    int spare_rows = body.height - height_needed(scale);
    int width = width_beside_panel(scale) + panel_width;
    int left = (body.width - width) / 2;
    Area board = {body.row + spare_rows / 2 + 1, left + RANK_LABELS,
                  RANK_COUNT * scale->height + scale->river, FILE_COUNT * square_width(scale)};

    return (Layout){
        .detail = scale->detail,
        .square_height = scale->height,
        .square_width = square_width(scale),
        .flipped = flipped,
        .board = board,
        .river = {board.row + RANK_COUNT / 2 * scale->height, board.column, scale->river,
                  board.width},
        .panel = {board.row - 1, board.column + board.width + GUTTER, board.height + 1,
                  panel_width},
        .messages = {board.row + board.height + (spare_rows > 0), left + 1, MESSAGE_ROWS,
                     width - 2},
    };
}

Area layout_cell(const Layout *layout, Square cell)
{
    int across = layout->flipped ? FILE_COUNT - 1 - FILE_OF(cell) : FILE_OF(cell);
    int down = layout->flipped ? RANK_OF(cell) : RANK_COUNT - 1 - RANK_OF(cell);
    int river = down >= RANK_COUNT / 2 ? layout->river.height : 0;

    return (Area){layout->board.row + down * layout->square_height + river,
                  layout->board.column + across * layout->square_width, layout->square_height,
                  layout->square_width};
}

Area layout_square(const Layout *layout, Square square)
{
    Area area = layout_cell(layout, square);

    if (IS_HQ(square)) {
        area.column -= layout->flipped ? area.width : 0;
        area.width *= 2;
    }
    return area;
}

Square layout_cell_at(const Layout *layout, int row, int column)
{
    for (Square cell = 0; cell < BOARD_CELLS; ++cell) {
        if (FILE_OF(cell) < FILE_COUNT && area_holds(layout_cell(layout, cell), row, column)) {
            return cell;
        }
    }
    return NO_SQUARE;
}
