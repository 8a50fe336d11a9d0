#include "term/widgets/dialog.h"

#include "base/utf8.h"
#include "term/device/overlay.h"
#include "term/device/terminal.h"
#include "term/widgets/events.h"
#include "term/widgets/page.h"
#include "term/words/text.h"

#include <string.h>

/* Starts a frame with the text at its top, and gives the room below. */
static bool begin(const char *title, const char *text, const KeyHint *keys, Area *rest)
{
    if (!page_begin(title, keys, rest)) {
        return false;
    }
    *rest = page_column(*rest);
    paint_wrapped(rest, STYLE_TEXT, text);
    area_take(rest, *text != '\0');
    return true;
}

static bool gives_up(Event event)
{
    return event.kind == EVENT_LEAVE || event.key == PRESS_ESCAPE;
}

int dialog_choose(const char *title, const char *text, const char *const *items, int count,
                  int first)
{
    return dialog_choose_from(title, text, items, (List){.count = count, .chosen = first});
}

int dialog_choose_from(const char *title, const char *text, const char *const *items, List list)
{
    static const KeyHint keys[] = {
        {N_("Enter"), N_("choose"), PRESS_RETURN}, {N_("Esc"), N_("back"), PRESS_ESCAPE}, {0}};
    Area area;

    for (;;) {
        if (begin(title, text, keys, &area)) {
            list_paint(&list, area, items);
            terminal_show();
        }
        Event event = event_next();
        if (gives_up(event) || event.key == 'q') {
            return DIALOG_CANCELLED;
        }
        if (page_is_showing() && list_key(&list, event.key)) {
            return list.chosen;
        }
    }
}

static void edit(char *answer, size_t size, Key character)
{
    enum { CTRL_U = 0x15, FIRST_PRINTABLE_ABOVE_ASCII = 0xA0 };
    size_t length = strlen(answer);
    char bytes[UTF8_LONGEST];

    if (character == CTRL_U) {
        length = 0;
    } else if (character == PRESS_BACKSPACE) {
        while (length > 0 && (answer[--length] & 0xC0) == 0x80) {
        }
    } else if ((character >= ' ' && character <= '~') ||
               (character >= FIRST_PRINTABLE_ABOVE_ASCII && character < PRESS_LEFT)) {
        size_t added = utf8_encode(character, bytes);

        if (length + added < size) {
            memcpy(answer + length, bytes, added);
            length += added;
        }
    }
    answer[length] = '\0';
}

static void paint_answer(Area line, const char *answer)
{
    Style style = STYLE(INK_BRIGHT, INK_BAR, BOLD);

    /* The end of a long answer is the part that is being typed. */
    while (text_width(answer) > line.width - 4 || (*answer & 0xC0) == 0x80) {
        ++answer;
    }
    paint_fill(line, style, ' ');
    paint_glyph(line.row, line.column, STYLE(INK_ACCENT, INK_BAR, BOLD), '>');
    int used = paint_text(line.row, line.column + 2, line.width, style, answer);
    overlay_cursor(line.row, line.column + 2 + used);
}

bool dialog_ask(const char *title, const char *text, char *answer, size_t size)
{
    static const KeyHint keys[] = {
        {N_("Enter"), N_("done"), PRESS_RETURN}, {N_("Esc"), N_("back"), PRESS_ESCAPE}, {0}};
    Area area;

    for (;;) {
        if (begin(title, text, keys, &area)) {
            paint_answer(area_take(&area, 1), answer);
            terminal_show();
        }
        Event event = event_wait(NEVER);
        if (gives_up(event) || event.key == PRESS_RETURN) {
            return event.key == PRESS_RETURN;
        }
        edit(answer, size, event.character);
    }
}

void dialog_show(const char *title, const char *text)
{
    Area area;

    if (begin(title, text, NULL, &area)) {
        terminal_show();
    }
}

bool dialog_wait(const char *title, const char *text)
{
    static const KeyHint keys[] = {{N_("Esc"), N_("back"), PRESS_ESCAPE}, {0}};
    Area area;

    if (begin(title, text, keys, &area)) {
        terminal_show();
    }
    Event event = event_wait(NEVER);

    return !gives_up(event) && event.key != 'q';
}

void dialog_tell(const char *title, const char *text)
{
    static const KeyHint keys[] = {{N_("Enter"), N_("done"), PRESS_RETURN}, {0}};
    Event event;
    Area area;

    do {
        if (begin(title, text, keys, &area)) {
            terminal_show();
        }
        event = event_next();
    } while (!gives_up(event) && event.key != PRESS_RETURN && event.key != 'q');
}
