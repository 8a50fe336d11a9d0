#include "term/widgets/columns.h"

#include "term/widgets/paint.h"

#include <string.h>

Phrase column_fit(const char *text, int width)
{
    static const char ellipsis[] = "..";
    Phrase cut = phrase("%s", text);
    size_t length = strlen(cut.text);

    if (text_width(text) <= width) {
        return cut;
    }
    while (length > 0 && text_width(cut.text) + text_width(ellipsis) > width) {
        while (--length > 0 && (cut.text[length] & 0xC0) == 0x80) {
        }
        cut.text[length] = '\0';
    }
    return phrase("%s%s", cut.text, ellipsis);
}

void column_add_left(Phrase *line, const char *text, int width)
{
    Phrase cut = column_fit(text, width - 1);

    phrase_add(line, "%s%*s", cut.text, width - text_width(cut.text), "");
}

void column_add_right(Phrase *line, const char *text, int width)
{
    Phrase cut = column_fit(text, width - 1);

    phrase_add(line, "%*s%s", width - text_width(cut.text), "", cut.text);
}
