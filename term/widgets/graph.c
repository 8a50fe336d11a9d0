#include "term/widgets/graph.h"

#include "term/device/terminal.h"

#include <wchar.h>

enum { STEPS = 8 };

/* A cell that is so many eighths full. */
static uint32_t glyph_of(int eighths)
{
    static const wchar_t *const ramps[] = {
        [GLYPHS_ASCII] = L" _..::###",
        [GLYPHS_UNAMBIGUOUS] = L" ⣀⣀⣤⣤⣶⣶⣿⣿",
        [GLYPHS_ALL] = L" ▁▂▃▄▅▆▇█",
    };

    return (uint32_t)ramps[look.glyphs][eighths < STEPS ? eighths : STEPS];
}

void graph_paint_column(Area column, int percentage, Ink ink, Ink ground)
{
    int filled = (percentage * column.height * STEPS + 50) / 100;

    for (int level = 0; level < column.height; ++level) {
        int row = column.row + column.height - 1 - level;
        int eighths = filled - level * STEPS;

        if (eighths > 0) {
            paint_glyph(row, column.column, STYLE(ink, ground, PLAIN), glyph_of(eighths));
        } else {
            paint_glyph(row, column.column, STYLE(INK_DIM, ground, PLAIN),
                        level == column.height / 2 ? '-' : ' ');
        }
    }
}
