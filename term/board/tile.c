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
    Side side;
    bool points_up;
    PieceType type; /* as it is seen, or as the notebook has proved it */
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

PieceType tile_type(Tile tile)
{
    return TYPE_OF(tile.piece) != HIDDEN ? TYPE_OF(tile.piece) : notes_proved(tile.notes);
}

static bool has_won(PieceNotes notes)
{
    return notes.noted != NULL && notes.noted->best_beaten != HIDDEN;
}

static Shape shape_of(const Layout *layout, Area square, Tile tile)
{
    Side side = SIDE_OF(tile.piece);
    Area body = body_of(layout, square, side);
    Ink face = SIDE_INK(tile_type(tile) != HIDDEN ? INK_RED_FACE
                        : has_won(tile.notes)     ? INK_RED_VICTOR
                                                  : INK_RED_BACK,
                        side);

    return (Shape){
        .area = {square.row, body.column, square.height, body.width},
        .body = body,
        .side = side,
        .points_up = points_up(layout, side),
        .type = tile_type(tile),
        .face = tile.lifted ? INK_MARK : face,
        .ink = tile.lifted ? INK_CURSOR : INK_BRIGHT,
        .emphasis = tile.lifted ? BOLD | REVERSED : BOLD,
    };
}

static int point_row(const Shape *shape)
{
    return shape->points_up ? shape->area.row : shape->area.row + shape->body.height;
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
    int row = point_row(shape);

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

/* Centres text on a row of the body. What is too wide spreads over the gaps between pieces. */
static void paint_across(Area room, int row, Style style, const char *text)
{
    int width = text_width(text);

    paint_text(row, room.column + (room.width - width + (width <= room.width ? 0 : -1)) / 2, width,
               style, text);
}

/* A type's name between two signs, in the longest form that fits. */
static Phrase fitted(int room, const char *before, PieceType type, const char *after)
{
    Phrase text = phrase("%s%s%s", before, type_short(type), after);

    return text_width(text.text) <= room ? text
                                         : phrase("%s%s%s", before, type_narrow(type), after);
}

static Phrase label_of(const Layout *layout, Tile tile)
{
    if (tile_type(tile) != HIDDEN) {
        const char *label = type_label(tile_type(tile));

        return phrase("%s", tile.crowded && text_width(label) >= layout->square_width
                                ? type_narrow(tile_type(tile))
                                : label);
    }
    return tile.guess != HIDDEN ? fitted(layout->square_width, "", tile.guess, "?") : phrase("?");
}

const char *tile_moved_sign(void)
{
    static const char *const dots[] = {
        [GLYPHS_ASCII] = "o", [GLYPHS_UNAMBIGUOUS] = "⠶", [GLYPHS_ALL] = "•"};

    return dots[look.glyphs];
}

/* For the point: a dot once it has moved, and the best piece that it has beaten. */
static Phrase record_of(const Layout *layout, PieceNotes notes)
{
    const char *dot = notes.noted != NULL && notes.noted->moved ? tile_moved_sign() : "";

    if (!has_won(notes)) {
        return phrase("%s", dot);
    }
    PieceType beaten = notes.noted->best_beaten;
    Phrase text =
        phrase(_("%sbeat %s"), *dot != '\0' ? phrase("%s ", dot).text : "", type_short(beaten));

    return text_width(text.text) <= layout->square_width - 4
               ? text
               : fitted(layout->square_width, phrase("%s>", dot).text, beaten, "");
}

int tile_bracket_row(const Layout *layout, Area square, Tile tile)
{
    Shape shape = shape_of(layout, square, tile);

    if (text_width(label_of(layout, tile).text) <= square.width - 2) {
        return tile_label_row(layout, square, shape.side);
    }
    return text_width(record_of(layout, tile.notes).text) <= square.width - 2 ? point_row(&shape)
                                                                              : NO_ROW;
}

static void paint_record(const Layout *layout, const Shape *shape, PieceNotes notes)
{
    Phrase text = record_of(layout, notes);

    /* So that the point stays in the middle. */
    if (*text.text != '\0' && (shape->body.width - text_width(text.text)) % 2 > 0) {
        phrase_add(&text, " ");
    }
    paint_across(shape->body, point_row(shape),
                 has_won(notes) ? STYLE(INK_WARNING, shape->face, BOLD)
                                : STYLE(INK_BRIGHT, shape->face, PLAIN),
                 text.text);
}

/* A bar for each type, strongest on the left, as high as its share of the likeliest's chance. */
static void paint_histogram(Area line, Style style, PieceNotes notes)
{
    enum { TALLEST = 7 };
    float most = notes.chances[odds_likeliest(notes.chances, notes.noted->can_be)];

    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        uint32_t height = (uint32_t)(notes.chances[type] / most * (TALLEST - 1) + 0.5F);

        if (notes.noted->can_be & TYPE_SET(type)) {
            paint_glyph(line.row, line.column + (line.width - TYPE_COUNT) / 2 + type, style,
                        L'▁' + height);
        }
    }
}

/* Above the label, its range. Below, its likeliest types, for as long as there is room. */
static void paint_odds(const Layout *layout, const Shape *shape, int label_row, Style style,
                       PieceNotes notes)
{
    Area body = shape->body;
    TypeSet left = notes.noted->can_be;
    Phrase range = range_words(left, text_width(range_words(left, true).text) <= body.width);
    /* On a small piece, a range that excludes little is only clutter. */
    bool is_news = __builtin_popcount(left) <= TYPE_COUNT / 2 || has_won(notes);

    if (label_row > body.row && (layout->detail > DETAIL_INSIGNIA || is_news) &&
        text_width(range.text) <= layout->square_width) {
        paint_across(body, label_row - 1, is_news ? STYLE(INK_BRIGHT, shape->face, BOLD) : style,
                     range.text);
    }
    if (layout->detail == DETAIL_BLOCK_ICON) {
        paint_histogram((Area){label_row - 2, body.column, 1, body.width},
                        STYLE(SIDE_INK(INK_RED_TEXT, shape->side), shape->face, PLAIN), notes);
    }
    for (int row = label_row + 1; row < body.row + body.height && left != 0; ++row) {
        PieceType type = odds_likeliest(notes.chances, left);

        paint_across(body, row, style, chance_words(type, notes.chances[type]).text);
        left &= (TypeSet)~TYPE_SET(type);
    }
}

void tile_paint(const Layout *layout, Area square, Tile tile)
{
    Shape shape = shape_of(layout, square, tile);
    Style faint = STYLE(SIDE_INK(INK_RED_CAMP, shape.side), shape.face, PLAIN);
    Style style = STYLE(shape.ink, shape.face, shape.emphasis);
    int row = tile_label_row(layout, square, shape.side);
    Area room = shape.body;

    if (layout->detail == DETAIL_BLOCK_ICON) {
        paint_blocks(shape.area, block_pixel, &shape);
    } else {
        paint_point(&shape);
        paint_body(&shape);
    }
    if (shape.type != HIDDEN) {
        room = paint_emblem(layout, &shape);
    } else {
        style = tile.guess != HIDDEN ? STYLE(INK_ACCENT, shape.face, BOLD) : faint;
    }
    paint_across(room, row, style, label_of(layout, tile).text);
    paint_record(layout, &shape, tile.notes);
    if (tile.notes.noted != NULL && shape.type == HIDDEN) {
        paint_odds(layout, &shape, row, faint, tile.notes);
    }
}
