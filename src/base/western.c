#include "base/western.h"

#include <string.h>

/* In Windows-1252. */
enum { APOSTROPHE = 0x92, FIRST_SYMBOL = 0xA0, DEGREE = 0xB0, TIMES = 0xD7, FIRST_SMALL = 0xE0 };
static const char openers[] = "\x84\x91\x93\x95"; /* „‘“• */
/* ‚ƒ†‡ˆ‰‹˜›Ÿ¢¤¥¦¨¬¯¶¸ and the five codes that stand for nothing. */
static const char unusual[] = "\x82\x83\x86\x87\x88\x89\x8B\x98\x9B\x9F\xA2\xA4\xA5\xA6\xA8\xAC\xAF"
                              "\xB6\xB8\x81\x8D\x8F\x90\x9D";

/* A stretch of Shift_JIS with no ASCII character in it, and the bytes on either side. */
typedef struct {
    uint8_t before;
    const uint8_t *bytes;
    size_t size;
    uint8_t after;
} Stretch;

static bool is_among(uint8_t byte, const char *set)
{
    return byte != 0 && strchr(set, byte) != NULL;
}

static bool is_small(uint8_t byte)
{
    return byte >= 'a' && byte <= 'z';
}

static bool is_capital(uint8_t byte)
{
    return (byte >= 'A' && byte <= 'Z') || (byte >= 0xC0 && byte <= 0xDE && byte != TIMES) ||
           is_among(byte, "\x8A\x8C\x8E");
}

static bool is_alphanumeric(uint8_t byte)
{
    return is_small(byte) || is_capital(byte) || (byte >= '0' && byte <= '9');
}

static bool may_follow(uint8_t previous, uint8_t byte)
{
    if (byte < 0x80) {
        return is_alphanumeric(byte) || (previous >= FIRST_SMALL && is_among(byte, "]_|"));
    }
    return !is_among(byte, unusual) &&
           !(is_small(previous) && (is_capital(byte) || is_among(byte, openers)));
}

/* Japanese seldom runs into Latin letters, or has one half-width kana or rare kanji by itself. */
static bool is_placed_as_western(Stretch stretch)
{
    uint8_t first = stretch.bytes[0];

    if (first >= FIRST_SYMBOL && stretch.size == 1) {
        return first != DEGREE || !is_small(stretch.after); /* b4ｰb5 */
    }
    if (stretch.size == 2 && is_small(stretch.bytes[1]) &&
        (first >= FIRST_SYMBOL || (first == APOSTROPHE && is_alphanumeric(stretch.before)))) {
        return true; /* ça, I’m */
    }
    bool goes_on =
        is_alphanumeric(stretch.after) || (first >= FIRST_SMALL && is_small(stretch.bytes[1]));
    return is_small(stretch.before) || is_small(stretch.after) ||
           (is_alphanumeric(stretch.before) && goes_on); /* O’NEIL, Dépôt */
}

static bool is_western(Stretch stretch)
{
    for (size_t i = 0; i < stretch.size; ++i) {
        if (!may_follow(i > 0 ? stretch.bytes[i - 1] : stretch.before, stretch.bytes[i])) {
            return false;
        }
    }
    return is_placed_as_western(stretch);
}

bool reads_as_western(const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at < size; ++at) {
        size_t start = at;

        while (at < size && bytes[at] >= 0x80) {
            bool is_half_width = bytes[at] >= 0xA0 && bytes[at] < 0xE0;

            at += is_half_width || at + 1 == size ? 1 : 2;
        }
        if (at > start && !is_western((Stretch){start > 0 ? bytes[start - 1] : 0, bytes + start,
                                                at - start, at < size ? bytes[at] : 0})) {
            return false;
        }
    }
    return true;
}

bool has_shift_jis_kana(const uint8_t *bytes, size_t size)
{
    for (size_t at = 0; at + 1 < size; ++at) {
        if ((bytes[at] == 0x82 && bytes[at + 1] >= 0x9F) ||
            (bytes[at] == 0x83 && bytes[at + 1] >= 0x40)) {
            return true;
        }
    }
    return false;
}
