#include "term/widgets/page.h"

#include "term/device/terminal.h"
#include "term/words/text.h"

static bool showing;
static Area last_body;

void page_keys(Area line, Ink ground, const KeyHint *keys)
{
    int end = line.column + line.width;

    for (int column = line.column; keys->name != NULL; ++keys) {
        int name_width = text_width(_(keys->name));
        int width = name_width + 1 + text_width(_(keys->meaning));

        if (column + width > end) {
            return;
        }
        paint_text(line.row, column, width, STYLE(INK_ACCENT, ground, BOLD), _(keys->name));
        paint_text(line.row, column + name_width + 1, width, STYLE(INK_TEXT, ground, PLAIN),
                   _(keys->meaning));
        paint_button((Area){line.row, column, 1, width}, keys->key);
        column += width + 2;
    }
}

bool page_begin(const char *title, const KeyHint *keys, Area *body)
{
    Area screen = paint_begin();

    showing = screen.height >= PAGE_ROWS && screen.width >= PAGE_COLUMNS;
    if (!showing) {
        Phrase notice = phrase(_("JMC needs %dx%d. This terminal is too small: %dx%d."),
                               PAGE_COLUMNS, PAGE_ROWS, screen.width, screen.height);

        paint_wrapped(&screen, STYLE_WARNING, notice.text);
        terminal_show();
        return false;
    }
    int last = screen.height - 1;

    paint_fill((Area){0, 0, 1, screen.width}, STYLE(INK_TEXT, INK_BAR, PLAIN), ' ');
    paint_text(0, 0, screen.width, STYLE(INK_BRIGHT, INK_RED_FACE, BOLD | REVERSED), " JMC ");
    paint_text(0, 6, screen.width - 7, STYLE(INK_BRIGHT, INK_BAR, BOLD), title);
    paint_fill((Area){last, 0, 1, screen.width}, STYLE(INK_TEXT, INK_BAR, PLAIN), ' ');
    *body = last_body = (Area){1, 0, screen.height - PAGE_BARS, screen.width};
    if (keys != NULL) {
        page_key_bar(keys);
    }
    return true;
}

void page_key_bar(const KeyHint *keys)
{
    page_keys((Area){last_body.row + last_body.height, 1, 1, last_body.width - 2}, INK_BAR, keys);
}

Area page_body(void)
{
    return last_body;
}

bool page_is_showing(void)
{
    return showing;
}

Area page_column(Area body)
{
    int width = PAGE_COLUMNS - 4;
    int margin = 1 + (body.height - (PAGE_ROWS - PAGE_BARS)) / 6;

    return (Area){body.row + margin, (body.width - width) / 2, body.height - margin, width};
}

void page_heading(Area *area, const char *text)
{
    Area line = area_take(area, 1);

    if (line.height > 0) {
        int used = paint_text(line.row, line.column, line.width, STYLE_HEADING, text) + 1;

        paint_fill((Area){line.row, line.column + used, 1, line.width - used}, STYLE_DIM,
                   look.glyphs == GLYPHS_ALL ? L'─' : '-');
    }
}
