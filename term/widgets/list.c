#include "term/widgets/list.h"

#include "term/device/overlay.h"

#include <string.h>

enum { PAGE_STEP = 10 };

static const char *keys_of(const List *list)
{
    return list->keys != NULL ? list->keys : "123456789";
}

int list_scroll(List *list, int height)
{
    if (list->top > list->chosen) {
        list->top = list->chosen;
    }
    if (list->top <= list->chosen - height) {
        list->top = list->chosen - height + 1;
    }
    return list->top + height < list->count ? list->top + height : list->count;
}

void list_paint_with(List *list, Area area, ItemText *text_of, const void *context)
{
    int end = list_scroll(list, area.height);

    for (int i = list->top; i < end; ++i) {
        Area line = area_take(&area, 1);
        bool chosen = i == list->chosen;
        bool more = (i == list->top && i > 0) || (i == end - 1 && end < list->count);
        Style style = chosen ? STYLE_CHOSEN : STYLE_TEXT;

        paint_fill(line, style, ' ');
        paint_glyph(line.row, line.column, style, chosen ? '>' : ' ');
        if (i < (int)strlen(keys_of(list))) {
            paint_glyph(line.row, line.column + 2, chosen ? style : STYLE_HEADING,
                        (uint32_t)keys_of(list)[i]);
        }
        paint_text(line.row, line.column + 5, line.width - 7, style, text_of(context, i).text);
        if (more) {
            paint_glyph(line.row, line.column + line.width - 1, style, i == list->top ? '^' : 'v');
        }
        if (chosen) {
            overlay_cursor(line.row, line.column);
        }
        paint_button(line, (Key)(PRESS_ITEM + i));
    }
}

static Phrase text_in_array(const void *items, int index)
{
    return phrase("%s", ((const char *const *)items)[index]);
}

void list_paint(List *list, Area area, const char *const *items)
{
    list_paint_with(list, area, text_in_array, (const void *)items);
}

static int step_of(Key key, int count)
{
    switch (key) {
    case PRESS_UP:
    case PRESS_WHEEL_UP:
        return -1;
    case PRESS_DOWN:
    case PRESS_WHEEL_DOWN:
    case PRESS_TAB:
        return 1;
    case PRESS_PAGE_UP:
        return -PAGE_STEP;
    case PRESS_PAGE_DOWN:
        return PAGE_STEP;
    case PRESS_HOME:
        return -count;
    case PRESS_END:
        return count;
    default:
        return 0;
    }
}

bool list_key(List *list, Key key)
{
    const char *own = key > ' ' && key <= '~' ? strchr(keys_of(list), (int)key) : NULL;
    int picked = key >= PRESS_ITEM     ? (int)(key - PRESS_ITEM)
                 : own != NULL         ? (int)(own - keys_of(list))
                 : key == PRESS_RETURN ? list->chosen
                                       : list->count;

    if (picked < list->count) {
        list->chosen = picked;
        return true;
    }
    list->chosen += step_of(key, list->count);
    list->chosen = list->chosen >= list->count ? list->count - 1 : list->chosen;
    list->chosen = list->chosen < 0 ? 0 : list->chosen;
    return false;
}
