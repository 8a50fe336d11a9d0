#include "term/widgets/pixels.h"

#include "term/device/terminal.h"

enum { DOTS = 8, BLANK_BRAILLE = 0x2800 };

/* A lifted piece's icon is in the cursor's colour. */
static bool is_white(Ink ink)
{
    return ink == INK_BRIGHT || ink == INK_CURSOR || ink == INK_BBC + 7;
}

static int brightness(Ink ink)
{
    return is_white(ink) ? 2 : ink != INK_BBC && look.colours > 0;
}

static void paint_block(int row, int column, Ink upper, Ink lower)
{
    if (look.colours == 0) {
        paint_glyph(row, column, STYLE_TEXT,
                    (uint32_t)L" ▄▀█"[is_white(upper) * 2 + is_white(lower)]);
    } else if (upper == lower) {
        paint_glyph(row, column, STYLE(INK_MARK, upper, PLAIN), ' ');
    } else if (lower == INK_CLEAR) {
        paint_glyph(row, column, STYLE(upper, lower, NEGATIVE), L'▄');
    } else {
        paint_glyph(row, column, STYLE(lower, upper, PLAIN), L'▄');
    }
}

void paint_blocks(Area area, PixelSource *source, const void *picture)
{
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            paint_block(area.row + y, area.column + x, source(picture, x, 2 * y),
                        source(picture, x, 2 * y + 1));
        }
    }
}

/* Returns the ground that it used. */
static Ink paint_dotted_cell(int row, int column, const Ink *inks, Ink ground_beside)
{
    Ink ground = inks[0];
    Ink ink = inks[0];
    uint32_t pattern = 0;

    for (int dot = 1; dot < DOTS; ++dot) {
        ground = brightness(inks[dot]) < brightness(ground) ? inks[dot] : ground;
        ink = brightness(inks[dot]) > brightness(ink) ? inks[dot] : ink;
    }
    ground = is_white(ground) ? ground_beside : ground;
    for (int dot = 0; dot < DOTS && ink != ground; ++dot) {
        pattern |= (uint32_t)(inks[dot] == ink) << dot;
    }
    paint_glyph(row, column, STYLE(pattern != 0 ? ink : INK_MARK, ground, PLAIN),
                pattern != 0 ? BLANK_BRAILLE + pattern : ' ');
    return ground;
}

void paint_dots(Area area, PixelSource *source, const void *picture, Ink ground)
{
    /* Braille numbers six dots down its two columns, and then the bottom two. */
    static const int dot_x[DOTS] = {0, 0, 0, 1, 1, 1, 0, 1};
    static const int dot_y[DOTS] = {0, 1, 2, 0, 1, 2, 3, 3};
    Ink inks[DOTS];

    for (int y = 0; y < area.height; ++y) {
        Ink beside = ground;

        for (int x = 0; x < area.width; ++x) {
            for (int dot = 0; dot < DOTS; ++dot) {
                inks[dot] = source(picture, 2 * x + dot_x[dot], 4 * y + dot_y[dot]);
            }
            beside = paint_dotted_cell(area.row + y, area.column + x, inks, beside);
        }
    }
}
