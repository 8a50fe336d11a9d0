#include "record/reader.h"

#include "base/utf8.h"
#include "record/fold.h"

#include <string.h>

bool reader_open(Reader *reader, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    reader->error = error;
    reader->number = 1;
    if (!text_open(&reader->text, name, bytes, size, error)) {
        return false;
    }
    reader_next(reader);
    return true;
}

void reader_close(Reader *reader)
{
    text_close(&reader->text);
}

/* Copies out the word at `*typed`, moves past it, and returns the end of the copy. */
static char *fold_word(const char **typed, char *out)
{
    uint32_t previous = 0;

    for (Folded next = fold_next(*typed); next.code != 0 && !is_gap(next.code);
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

    for (Folded next = fold_next(typed); next.code != 0; next = fold_next(typed)) {
        if (is_gap(next.code)) {
            typed += next.length;
            continue;
        }

        const char *word = out;
        out = fold_word(&typed, out);
        if (word[0] == '#' && (reader->count == 0 || word[1] == '\0')) {
            break;
        }
        reader->words[reader->count++] = word;
    }
}

bool reader_next(Reader *reader)
{
    reader->count = 0;
    while (reader->count == 0 && (reader->typed = text_next(&reader->text)) != NULL) {
        split(reader);
    }
    reader->words[reader->count] = "";
    if (reader->count > 0) {
        reader->number = reader->text.line_number;
    }
    return reader->count > 0;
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
