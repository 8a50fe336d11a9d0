#include "term/board/bbc_view.h"

#include "preview/preview.h"
#include "term/board/layout.h"
#include "term/device/graphics.h"
#include "term/device/overlay.h"
#include "term/device/terminal.h"
#include "term/widgets/page.h"
#include "term/widgets/pixels.h"

#include <string.h>

/* In Braille. Half blocks take twice as many cells each way. */
enum { DOTTED_ROWS = SCREEN_HEIGHT / 4, DOTTED_COLUMNS = SCREEN_WIDTH / 2 };
enum { FEWEST_MESSAGE_ROWS = 2 };

static int whole_cells(int pixels, int cell)
{
    return (pixels + cell - 1) / cell;
}

/* It is as large as leaves two lines of messages, and has all four if they fit as well. */
static BbcView fit_picture(Area body)
{
    int scale = graphics_scale((PixelSize){SCREEN_WIDTH, SCREEN_HEIGHT},
                               body.height - FEWEST_MESSAGE_ROWS, body.width);

    if (scale == 0) {
        return (BbcView){.scale = 0};
    }
    int rows = whole_cells(SCREEN_HEIGHT * scale, abilities.cell.height);
    int columns = whole_cells(SCREEN_WIDTH * scale, abilities.cell.width);
    int spare = body.height - rows - MESSAGE_ROWS;
    int row = body.row + (spare > 0 ? spare / 2 : 0);

    return (BbcView){{row < GRAPHICS_LOWEST_START ? row : GRAPHICS_LOWEST_START,
                      (body.width - columns) / 2, rows, columns},
                     scale};
}

BbcView bbc_view_fit(Area body)
{
    BbcView view = fit_picture(body);

    for (int size = look.glyphs == GLYPHS_ALL ? 2 : 1; size > 0 && view.area.height == 0; --size) {
        int rows = size * DOTTED_ROWS;
        int columns = size * DOTTED_COLUMNS;

        if (look.glyphs != GLYPHS_ASCII && rows < body.height && columns <= body.width) {
            view.area = (Area){body.row + (body.height - 1 - rows) / 2, (body.width - columns) / 2,
                               rows, columns};
        }
    }
    return view;
}

bool bbc_view_works(void)
{
    return bbc_view_fit(page_body()).area.height > 0;
}

Phrase bbc_view_toggle(void)
{
    if (look.glyphs == GLYPHS_ASCII) {
        return phrase("%s", _("The BBC screen needs a terminal with Unicode."));
    }
    if (!bbc_view_works()) {
        return phrase(
            _("The BBC screen needs a terminal with sixel or kitty graphics, or of %dx%d."),
            DOTTED_COLUMNS, DOTTED_ROWS + 1 + PAGE_BARS);
    }
    look.bbc_screen = !look.bbc_screen;
    return phrase("%s", "");
}

static Ink bbc_pixel(const void *picture, int x, int y)
{
    Rgb rgb = preview_palette[preview_pixel(x, y)];

    (void)picture;
    return (Ink)(INK_BBC + (rgb.red > 0) + 2 * (rgb.green > 0) + 4 * (rgb.blue > 0));
}

typedef struct {
    int frames;
    int wanted;
    uint8_t screen[SCREEN_BYTES];
} Snapshot;

static void count_frame(void *context)
{
    Snapshot *snapshot = context;

    if (snapshot->frames++ == snapshot->wanted) {
        memcpy(snapshot->screen, preview_screen, SCREEN_BYTES);
    }
}

static void film_move(const History *history, const Seat *seat, Move move, Snapshot *snapshot)
{
    View after = history->now;

    position_advance(&after.seen, move.from, move.to, move.outcome);
    preview_draw_history(history, seat);
    snapshot->frames = 0;
    preview_watch(count_frame, snapshot);
    preview_move(&after);
    preview_watch(NULL, NULL);
}

/* The BBC plays a move straight through, in more frames than ours. It is played once to count
 * them, and again to keep the one that is as far along as the motion. */
static void draw_motion(const History *history, const Seat *seat, Motion motion)
{
    static Snapshot snapshot;

    film_move(history, seat, motion.move, &snapshot);
    snapshot.wanted = snapshot.frames * motion.frame / motion_frames(motion.move);
    film_move(history, seat, motion.move, &snapshot);
    memcpy(preview_screen, snapshot.screen, SCREEN_BYTES);
}

static void place_cursor(BbcView view, Square square)
{
    for (int row = view.area.row; row < view.area.row + view.area.height; ++row) {
        for (int column = view.area.column; column < view.area.column + view.area.width; ++column) {
            if (bbc_view_cell_at(view, row, column) == square) {
                overlay_cursor(row, column);
                return;
            }
        }
    }
}

void bbc_view_paint(BbcView view, const History *history, const Seat *seat, const Motion *motion)
{
    static Pen pixels[SCREEN_PIXELS];
    Area area = view.area;

    if (motion != NULL) {
        draw_motion(history, seat, *motion);
    } else {
        preview_draw_history(history, seat);
    }
    if (view.scale > 0) {
        image_capture(pixels);
        overlay_picture(area.row, area.column, area.height, pixels, view.scale);
    } else if (area.width == SCREEN_WIDTH) {
        paint_blocks(area, bbc_pixel, NULL);
    } else {
        paint_dots(area, bbc_pixel, NULL, INK_BBC);
    }
    if (seat != NULL) {
        place_cursor(view, square_of(seat->cursor[history->now.viewer]));
    }
}

/* By the pixel in the middle of the character. */
Square bbc_view_cell_at(BbcView view, int row, int column)
{
    Area area = view.area;
    PixelSize spanned = {SCREEN_WIDTH, SCREEN_HEIGHT};

    if (!area_holds(area, row, column)) {
        return NO_SQUARE;
    }
    if (view.scale > 0) {
        spanned = (PixelSize){area.width * abilities.cell.width / view.scale,
                              area.height * abilities.cell.height / view.scale};
    }
    return preview_square_at((2 * (column - area.column) + 1) * spanned.width / (2 * area.width),
                             (2 * (row - area.row) + 1) * spanned.height / (2 * area.height));
}
