#include "term/screens/copy_page.h"

#include "term/device/terminal.h"
#include "term/widgets/events.h"
#include "term/widgets/page.h"
#include "term/words/text.h"

#include <string.h>

/* Lines of digits run on into one another, so that the longest message fits the smallest screen. */
static void paint_message(Area *area, const char *text)
{
    int column = 0;

    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        bool is_prose = memchr(text, ' ', length) != NULL;

        if (is_prose && column > 0) {
            area_take(area, 1);
            column = 0;
        }
        for (size_t i = 0; i < length && area->height > 0; ++i) {
            paint_glyph(area->row, area->column + column, is_prose ? STYLE_STRONG : STYLE_TEXT,
                        (uint8_t)text[i]);
            if (++column == area->width || (is_prose && i + 1 == length)) {
                area_take(area, 1);
                column = 0;
            }
        }
        text += length + (text[length] != '\0');
    }
    area_take(area, column > 0);
}

static void show(const char *title, const char *text, const char *advice)
{
    static const KeyHint keys[] = {
        {N_("Enter"), N_("done"), PRESS_RETURN}, {"c", N_("copy again"), 'c'}, {0}};
    Area area;

    if (page_begin(title, keys, &area)) {
        paint_message(&area, text);
        area_take(&area, area.height > wrapped_height(advice, area.width));
        paint_wrapped(&area, STYLE_HEADING, advice);
        terminal_show();
    }
}

void copy_page(const char *title, const char *text, const char *advice)
{
    Event event = {.key = 'c'};

    terminal_report_mouse(false);
    while (event.kind != EVENT_LEAVE && event.key != PRESS_RETURN && event.key != PRESS_ESCAPE &&
           event.key != 'q') {
        if (event.key == 'c') {
            terminal_copy(text);
        }
        show(title, text, advice);
        event = event_wait(NEVER);
    }
    terminal_report_mouse(true);
}
