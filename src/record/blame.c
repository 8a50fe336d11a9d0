#include "record/blame.h"

#include "base/utf8.h"
#include "record/notation.h"

#include <string.h>

static bool is_same(const char *typed, size_t length, const char *name)
{
    return strlen(name) == length && memcmp(typed, name, length) == 0;
}

/* Whether they start alike, and differ by at most a letter changed, added, dropped or swapped. */
static bool is_slip_for(const char *typed, size_t length, const char *name)
{
    size_t same = 0;

    while (same < length && typed[same] == name[same]) {
        ++same;
    }
    typed += same;
    name += same;
    length -= same;
    if (same == 0 || length == 0 || *name == '\0') {
        return same > 0 && length + strlen(name) <= 1;
    }
    return is_same(typed + 1, length - 1, name + 1) || is_same(typed + 1, length - 1, name) ||
           is_same(typed, length, name + 1) ||
           (length > 1 && typed[0] == name[1] && typed[1] == name[0] &&
            is_same(typed + 2, length - 2, name + 2));
}

static bool has_latin_name(const char *word, const char *name)
{
    for (const char *at = word; *at != '\0';) {
        size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz0123456789");

        if (is_slip_for(at, length, name)) {
            return true;
        }
        at += length > 0 ? length : 1;
    }
    return strstr(word, name) != NULL;
}

static bool shares_a_character(const char *word, const char *name)
{
    while (*name != '\0') {
        char character[UTF8_LONGEST + 1] = "";
        uint32_t code = 0;
        size_t length = utf8_decode(name, strlen(name), &code);

        utf8_encode(code, character);
        if (strstr(word, character) != NULL) {
            return true;
        }
        name += length;
    }
    return false;
}

static bool hints_at_piece(const char *word)
{
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        const char *english = type_english(type);
        const char *space = strchr(english, ' ');

        if (has_latin_name(word, type_id(type)) ||
            has_latin_name(word, space != NULL ? space + 1 : english) ||
            shares_a_character(word, type_kanji(type)) ||
            shares_a_character(word, type_kana(type))) {
            return true;
        }
    }
    return false;
}

bool blame_word(Reader *reader, const char *word)
{
    return *word != '\0' && !hints_at_piece(word) &&
           error_set(reader->error, "%s, not \"%.40s\"", reader->error->text, word);
}
