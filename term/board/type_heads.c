#include "term/board/type_heads.h"

#include "term/words/words.h"

void type_heads_paint(Area *area, int column, int step, PieceType count, Style style)
{
    Area heads = area_take(area, type_names_are_wide() ? text_width(type_short(PLANE)) / 2 : 1);

    for (PieceType type = 0; type < count; ++type, column += step) {
        Style own = type % 2 ? STYLE_TEXT : style;

        if (type_names_are_wide()) {
            paint_downward(heads.row + heads.height - text_width(type_short(type)) / 2, column, own,
                           type_short(type));
        } else {
            paint_text(heads.row, column, step, own, type_short(type));
        }
    }
}
