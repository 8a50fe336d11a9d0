#include "term/board/bbc_view.h"

#include "preview/preview.h"
#include "term/device/terminal.h"
#include "term/widgets/page.h"
#include "term/widgets/pixels.h"

#include <string.h>

/* In Braille. Half blocks take twice as many cells each way. */
enum { DOTTED_ROWS = SCREEN_HEIGHT / 4, DOTTED_COLUMNS = SCREEN_WIDTH / 2 };

Area bbc_view_fit(Area body)
{
    for (int scale = look.glyphs == GLYPHS_ALL ? 2 : 1; scale > 0; --scale) {
        int rows = scale * DOTTED_ROWS;
        int columns = scale * DOTTED_COLUMNS;

        if (rows < body.height && columns <= body.width) {
            return (Area){body.row + (body.height - 1 - rows) / 2, (body.width - columns) / 2, rows,
                          columns};
        }
    }
    return (Area){0};
}

Phrase bbc_view_toggle(void)
{
    if (look.glyphs == GLYPHS_ASCII) {
        return phrase("%s", _("The BBC screen needs a terminal with Unicode."));
    }
    if (bbc_view_fit(page_body()).height == 0) {
        return phrase(_("The BBC screen needs a terminal of %dx%d: try a smaller font."),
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

void bbc_view_paint(Area area, const History *history, const Seat *seat, const Motion *motion)
{
    if (motion != NULL) {
        draw_motion(history, seat, *motion);
    } else {
        preview_draw_history(history, seat);
    }
    if (area.width == SCREEN_WIDTH) {
        paint_blocks(area, bbc_pixel, NULL);
    } else {
        paint_dots(area, bbc_pixel, NULL, INK_BBC);
    }
}

Square bbc_view_cell_at(Area area, int row, int column)
{
    return area_holds(area, row, column)
               ? preview_square_at((column - area.column) * SCREEN_WIDTH / area.width,
                                   (row - area.row) * SCREEN_HEIGHT / area.height)
               : NO_SQUARE;
}
