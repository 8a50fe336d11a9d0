#include "record/name.h"

#include "record/fold.h"

#include <stdio.h>
#include <string.h>

/* Passes the keyword and the gap after it. Sets `quoted` if the name is inside a quoted cell. */
static const char *skip_keyword(const char *text, bool *quoted)
{
    bool in_keyword = false;
    bool past_keyword = false;

    *quoted = false;
    for (Folded next = fold_next(text); next.code != 0; next = fold_next(text)) {
        if (past_keyword && (!is_gap(next.code) || (next.code == '"' && *text != '"'))) {
            break;
        }
        if (past_keyword && *text == '"' && !*quoted) {
            break;
        }
        in_keyword = in_keyword || !is_gap(next.code);
        past_keyword = in_keyword && is_gap(next.code);
        *quoted ^= *text == '"';
        text += next.length;
    }
    return text;
}

static bool starts_comment(uint32_t before, const char *text)
{
    Folded hash = fold_next(text);
    uint32_t after = fold_next(text + hash.length).code;

    return hash.code == '#' && before == ' ' && (after == ' ' || after == 0);
}

/* Copies text up to a comment, less the empty cells that end it. Returns the rest. */
static const char *read_bare(const char *text, char *name)
{
    size_t at = 0;
    size_t kept = 0;
    uint32_t previous = ' ';

    while (text[at] != '\0' && !starts_comment(previous, text + at)) {
        Folded next = fold_next(text + at);
        bool empty_cell = previous == ',' && text[at] == '"' && text[at + 1] == '"';

        at += empty_cell ? 2 : next.length;
        if (!empty_cell && next.code != ' ' && next.code != ',') {
            kept = at;
        }
        previous = next.code;
    }
    memcpy(name, text, kept);
    name[kept] = '\0';
    return text + at;
}

/* Joins quoted cells with spaces. Returns the rest, or NULL if the text is anything else. */
static const char *read_cells(const char *text, bool quoted, char *name)
{
    char *out = name;
    bool new_cell = false;
    uint32_t previous = 0;

    while (*text != '\0' && (quoted || !starts_comment(previous, text))) {
        Folded next = fold_next(text);

        if (*text == '"' && (!quoted || text[1] != '"')) {
            quoted = !quoted;
            new_cell = out != name;
        } else if (quoted) {
            if (new_cell) {
                *out++ = ' ';
            }
            new_cell = false;
            text += *text == '"';
            memcpy(out, text, next.length);
            out += next.length;
        } else if (!is_gap(next.code)) {
            return NULL;
        }
        previous = next.code;
        text += next.length;
    }
    *out = '\0';
    return quoted ? NULL : text;
}

size_t name_read(const char *line, char *name)
{
    bool quoted = false;
    const char *text = skip_keyword(line, &quoted);
    const char *rest = read_cells(text, quoted, name);

    if (rest == NULL) {
        rest = read_bare(text, name);
    }
    for (char *tab = strchr(name, '\t'); tab != NULL; tab = strchr(tab, '\t')) {
        *tab = ' ';
    }
    text_make_safe(name);
    return (size_t)(rest - line);
}

bool name_write(const char *keyword, const char *name, char *line)
{
    char safe[NAME_BUFFER];
    char read_back[NAME_BUFFER];

    snprintf(safe, sizeof safe, "%s", name);
    text_make_safe(safe);
    if (snprintf(line, MAX_LINE_BYTES + 1, "%s %s", keyword, safe) > MAX_LINE_BYTES) {
        return false;
    }
    name_read(line, read_back);
    if (strcmp(read_back, safe) == 0) {
        return true;
    }

    size_t length = strlen(keyword) + 1;
    line[length++] = '"';
    for (const char *from = safe; *from != '\0'; ++from) {
        if (length + 3 > MAX_LINE_BYTES) {
            return false;
        }
        if (*from == '"') {
            line[length++] = '"';
        }
        line[length++] = *from;
    }
    memcpy(line + length, "\"", 2);
    return true;
}
