#include "record/outline.h"

#include "base/file.h"

#include <stdlib.h>
#include <string.h>

void outline_add(Outline *outline, OutlineLine line)
{
    if (outline->count == outline->room) {
        size_t room = 2 * outline->room + 64;
        OutlineLine *lines = realloc(outline->lines, room * sizeof *lines);

        if (lines == NULL) {
            outline->out_of_memory = true;
            return;
        }
        outline->lines = lines;
        outline->room = room;
    }
    outline->lines[outline->count++] = line;
}

void outline_free(Outline *outline)
{
    free(outline->decoded);
    free(outline->lines);
    *outline = (Outline){0};
}

typedef struct {
    const Outline *typed;
    const Outline *before;
    const Outline *after;
} Revision;

static const OutlineLine *find(const Outline *outline, Key key)
{
    for (size_t i = 0; i < outline->count; ++i) {
        if (outline->lines[i].first <= key && key <= outline->lines[i].last) {
            return &outline->lines[i];
        }
    }
    return NULL;
}

static bool is_changed(const Revision *revision, Key key)
{
    const OutlineLine *before = find(revision->before, key);
    const OutlineLine *after = find(revision->after, key);

    if (before == NULL || after == NULL) {
        return before != after;
    }
    return before->length != after->length || memcmp(before->text, after->text, after->length) != 0;
}

static void print_line(FILE *out, const OutlineLine *line)
{
    fprintf(out, "%.*s\n", line->length, line->text);
}

static void print_revised(FILE *out, const Revision *revision, const OutlineLine *line)
{
    bool has_comment = line->comment < line->length;
    Key changed = line->first;

    while (changed <= line->last && (changed == NO_KEY || !is_changed(revision, changed))) {
        ++changed;
    }
    if (changed > line->last) {
        print_line(out, line);
        return;
    }

    const OutlineLine *after = find(revision->after, line->first);
    if (has_comment && after != NULL && line->first < FIRST_LIST_KEY) {
        fprintf(out, "%.*s %.*s\n", after->length, after->text, line->length - line->comment,
                line->text + line->comment);
        return;
    }
    for (Key key = line->first; key <= line->last; ++key) {
        /* A comment on something that is gone keeps its subject, as part of the comment. */
        if (key == changed && has_comment) {
            int indent = (int)strspn(line->text, " \t");

            fprintf(out, "%.*s# %.*s\n", indent, line->text, line->length - indent,
                    line->text + indent);
        }
        after = find(revision->after, key);
        if (after != NULL) {
            print_line(out, after);
        }
    }
}

/* A new line of the header goes below the one that it follows in the clean form. */
static void print_new_below(FILE *out, const Revision *revision, Key key)
{
    const OutlineLine *line = find(revision->after, key);
    const OutlineLine *end = revision->after->lines + revision->after->count;

    while (line != NULL && ++line < end && line->first < FIRST_LIST_KEY &&
           find(revision->typed, line->first) == NULL) {
        print_line(out, line);
    }
}

/* A new line of a list goes as late as it can, so that comments keep their places among the old.
 * `*next` counts the clean lines that have been dealt with. */
static void print_new_above(FILE *out, const Revision *revision, Key key, size_t *next)
{
    const Outline *after = revision->after;

    for (; *next < after->count && after->lines[*next].first < key; ++*next) {
        const OutlineLine *line = &after->lines[*next];

        if (line->first >= FIRST_LIST_KEY && find(revision->typed, line->first) == NULL) {
            print_line(out, line);
        }
    }
}

static void print_revision(FILE *out, const void *thing)
{
    const Revision *revision = thing;
    size_t next = 0;

    for (size_t i = 0; i < revision->typed->count; ++i) {
        const OutlineLine *line = &revision->typed->lines[i];

        if (line->first >= FIRST_LIST_KEY) {
            print_new_above(out, revision, line->first, &next);
        }
        print_revised(out, revision, line);
        if (line->first != NO_KEY && line->first < FIRST_LIST_KEY) {
            print_new_below(out, revision, line->first);
        }
    }
    print_new_above(out, revision, UINT32_MAX, &next);
}

char *outline_revise(const Outline *typed, const Outline *before, const Outline *after)
{
    if (typed->out_of_memory || before->out_of_memory || after->out_of_memory) {
        return NULL;
    }
    return print_to_string(print_revision, &(Revision){typed, before, after});
}
