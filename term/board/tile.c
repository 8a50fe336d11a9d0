#include "term/board/tile.h"

#include "preview/preview.h"
#include "screen/art.h"
#include "term/device/terminal.h"
#include "term/widgets/pixels.h"
#include "term/words/words.h"

enum { DOTTED_ICON_COLUMNS = 6, DOTTED_ICON_ROWS = 3 };

typedef struct {
    Area area;
    Area body; /* all but the point */
    bool points_up;
    PieceType type;
    Ink face;
    Ink ink;
    unsigned emphasis;
} Shape;

static bool points_up(const Layout *layout, Side side)
{
    return (side == RED) != layout->flipped;
}

static Area body_of(const Layout *layout, Area square, Side side)
{
    int width = layout->square_width - 2;

    return (Area){square.row + points_up(layout, side), square.column + (square.width - width) / 2,
                  square.height - 1, width};
}

int tile_label_row(const Layout *layout, Area square, Side side)
{
    Area body = body_of(layout, square, side);

    return body.row + body.height / 2;
}

static Shape shape_of(const Layout *layout, Area square, Tile tile)
{
    Side side = SIDE_OF(tile.piece);
    Area body = body_of(layout, square, side);
    Ink face = SIDE_INK(TYPE_OF(tile.piece) == HIDDEN ? INK_RED_BACK : INK_RED_FACE, side);

    return (Shape){
        .area = {square.row, body.column, square.height, body.width},
        .body = body,
        .points_up = points_up(layout, side),
        .type = TYPE_OF(tile.piece),
        .face = tile.lifted ? INK_MARK : face,
        .ink = tile.lifted ? INK_CURSOR : INK_BRIGHT,
        .emphasis = tile.lifted ? BOLD | REVERSED : BOLD,
    };
}

/* A half block is of ambiguous width but a quadrant is not, so there the point is a tip. */
static void paint_tip(const Shape *shape, int row)
{
    paint_centred(row, shape->area.column, shape->area.width, STYLE(shape->face, INK_CLEAR, PLAIN),
                  shape->points_up ? "▗▖" : "▝▘");
}

static void paint_point(const Shape *shape)
{
    bool plain = look.colours == 0 || look.glyphs == GLYPHS_ASCII;
    /* Downward and then upward: the left end, the middle and the right end. Many fonts leave a
     * seam above an upper half block, so a lower one is cut out of the colour instead. */
    const wchar_t *glyphs = plain ? L" -  _ " : L"▙▄▟▗▄▖";
    Style style = STYLE(shape->face, INK_CLEAR, plain || shape->points_up ? PLAIN : NEGATIVE);
    int row = shape->points_up ? shape->area.row : shape->area.row + shape->body.height;

    if (!plain && look.glyphs == GLYPHS_UNAMBIGUOUS) {
        paint_tip(shape, row);
        return;
    }
    for (int i = 0; i < shape->area.width; ++i) {
        int part = i == 0 ? 0 : i < shape->area.width - 1 ? 1 : 2;

        paint_glyph(row, shape->area.column + i, style,
                    (uint32_t)glyphs[3 * shape->points_up + part]);
    }
}

static void paint_body(const Shape *shape)
{
    Style style = STYLE(shape->ink, shape->face, shape->emphasis & REVERSED);
    Area body = shape->body;

    paint_fill(body, style, ' ');
    for (int i = 0; look.colours == 0 && i < body.height; ++i) {
        bool shoulder = i == (shape->points_up ? 0 : body.height - 1);
        const char *edges = !shoulder ? "||" : shape->points_up ? "/\\" : "\\/";

        paint_glyph(body.row + i, body.column, style, (uint32_t)edges[0]);
        paint_glyph(body.row + i, body.column + body.width - 1, style, (uint32_t)edges[1]);
    }
}

static Ink dotted_pixel(const void *picture, int x, int y)
{
    const Shape *shape = picture;

    bool inside = shape->type != HIDDEN && x >= 0 && x < FACE_SIZE && y >= 0 && y < FACE_SIZE;

    return inside && preview_icon_pixel(shape->type, x, y) ? shape->ink : shape->face;
}

static int icon_margin(const Shape *shape)
{
    return shape->area.width > FACE_SIZE + 5 ? 2 : 1;
}

/* The whole piece in half blocks, with a pixel's gap in front of its point. */
static Ink block_pixel(const void *picture, int x, int y)
{
    const Shape *shape = picture;
    int height = 2 * shape->area.height;
    int from_point = shape->points_up ? y : height - 1 - y;
    int from_side = x < shape->area.width - 1 - x ? x : shape->area.width - 1 - x;
    int icon_top = (height - 1 - FACE_SIZE) / 2 + shape->points_up;

    if (from_point == 0 || from_point + from_side < 2) {
        return INK_CLEAR;
    }
    if (look.colours == 0 && from_side == 0) {
        return shape->ink;
    }
    return dotted_pixel(shape, x - icon_margin(shape), y - icon_top);
}

static const char *insignia(PieceType type)
{
    static const char *const marks[TYPE_COUNT] = {
        "***", "* *", "*", "-+-", "o=o", "===", "= =", "=",
        "---", "- -", "-", "U",   "T",   "o-o", "(!)", "|>",
    };

    return marks[type];
}

/* Paints whatever goes with the label, and returns the room that is left for it. */
static Area paint_emblem(const Layout *layout, const Shape *shape)
{
    Area room = shape->body;
    int taken = 0;

    if (shape->type == HIDDEN) {
        return room;
    }
    if (layout->detail == DETAIL_INSIGNIA) {
        paint_centred(room.row, room.column, room.width,
                      STYLE(INK_ACCENT, shape->face, shape->emphasis), insignia(shape->type));
    } else if (layout->detail == DETAIL_DOTTED_ICON) {
        paint_dots((Area){room.row + (room.height - DOTTED_ICON_ROWS + !shape->points_up) / 2,
                          room.column + 1, DOTTED_ICON_ROWS, DOTTED_ICON_COLUMNS},
                   dotted_pixel, shape, shape->face);
        taken = 1 + DOTTED_ICON_COLUMNS;
    } else if (layout->detail == DETAIL_BLOCK_ICON) {
        taken = icon_margin(shape) + FACE_SIZE;
    }
    room.column += taken;
    room.width -= taken;
    return room;
}

void tile_paint(const Layout *layout, Area square, Tile tile)
{
    Shape shape = shape_of(layout, square, tile);
    Style style = STYLE(shape.ink, shape.face, shape.emphasis);
    Phrase label = {"?"};

    if (layout->detail == DETAIL_BLOCK_ICON) {
        paint_blocks(shape.area, block_pixel, &shape);
    } else {
        paint_point(&shape);
        paint_body(&shape);
    }
    if (shape.type != HIDDEN) {
        label = phrase("%s", type_label(shape.type));
    } else if (tile.guess != HIDDEN) {
        label = phrase("%s?", type_short(tile.guess));
        style.ink = INK_ACCENT;
    } else {
        style = STYLE(SIDE_INK(INK_RED_CAMP, SIDE_OF(tile.piece)), shape.face, PLAIN);
    }
    Area room = paint_emblem(layout, &shape);

    paint_centred(tile_label_row(layout, square, SIDE_OF(tile.piece)), room.column, room.width,
                  style, label.text);
}
