#include "record/reader.h"

#include "base/utf8.h"
#include "record/fold.h"

#include <string.h>

bool reader_open(Reader *reader, const Source *source, size_t limit, Error *error)
{
    reader->error = error;
    reader->outline = source->outline;
    reader->key = NO_KEY;
    reader->number = 1;
    if (!text_open_up_to(limit, &reader->text, source->name, source->bytes, source->size, error)) {
        return false;
    }
    reader_next(reader);
    return true;
}

void reader_close(Reader *reader)
{
    if (reader->outline != NULL) {
        reader->outline->decoded = reader->text.decoded;
        reader->text.decoded = NULL;
    }
    text_close(&reader->text);
}

/* Copies out the word at `*typed`, moves past it, and returns the end of the copy. */
static char *fold_word(const char **typed, char *out)
{
    uint32_t previous = 0;

    for (Folded next = fold_next(*typed); next.code != 0 && next.code != '#' && !is_gap(next.code);
         next = fold_next(*typed)) {
        out +=
            utf8_encode(next.code == '-' && is_kana(previous) ? LONG_VOWEL_MARK : next.code, out);
        previous = next.code;
        *typed += next.length;
    }
    *out = '\0';
    return out + 1;
}

static void split(Reader *reader)
{
    const char *typed = reader->typed;
    char *out = reader->folded;

    for (Folded next = fold_next(typed); next.code != 0 && next.code != '#';
         next = fold_next(typed)) {
        if (is_gap(next.code)) {
            typed += next.length;
        } else {
            reader->words[reader->count++] = out;
            out = fold_word(&typed, out);
        }
    }
    reader->comment = (size_t)(typed - reader->typed);
}

static bool take_line(Reader *reader)
{
    const char *start = reader->text.rest;

    reader->typed = text_next(&reader->text);
    if (reader->typed == NULL) {
        return false;
    }
    split(reader);
    /* After reader_return_to, lines come a second time. */
    if (reader->outline != NULL && reader->outline->count < reader->text.line_number) {
        outline_add(reader->outline, (OutlineLine){.text = start,
                                                   .length = (uint16_t)strlen(reader->typed),
                                                   .comment = (uint16_t)reader->comment});
    }
    return true;
}

bool reader_next(Reader *reader)
{
    reader->count = 0;
    while (reader->count == 0 && take_line(reader)) {
    }
    reader->words[reader->count] = "";
    if (reader->count > 0) {
        reader->number = reader->text.line_number;
    }
    return reader->count > 0;
}

void reader_mark(Reader *reader, Key key)
{
    reader->key = key;
    if (reader->outline != NULL && reader->number <= reader->outline->count) {
        OutlineLine *line = &reader->outline->lines[reader->number - 1];

        line->first = line->first == NO_KEY ? key : line->first;
        line->last = key;
        line->comment = (uint16_t)reader->comment;
    }
}

void reader_mark_next(Reader *reader)
{
    reader_mark(reader, reader->key + 1);
}

void reader_return_to(Reader *reader, unsigned number)
{
    text_rewind(&reader->text);
    while (reader_next(reader) && reader->number < number) {
    }
}

bool reader_has(const Reader *reader, size_t index, const char *word)
{
    return index < reader->count && strcmp(reader->words[index], word) == 0;
}
