#include "record/fold.h"

#include "base/utf8.h"

#include <string.h>

enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E, HALF_WIDTH_KANA_FIRST = 0xFF66 };

static const uint_least32_t full_width_kana[] =
    U"ヲァィゥェォャュョッーアイウエオカキクケコサシスセソタチツテト"
    U"ナニヌネノハヒフヘホマミムメモヤユヨラリルレロワン";

static const struct {
    uint_least32_t folded;
    const uint_least32_t *typed;
} alike[] = {
    {' ', U"\t\u00A0\u2002\u2003\u2007\u2009\u202F\u3000\uFEFF"},
    {'-', U"\u2010\u2011\u2012\u2013\u2014\u2015\u2043\u2212\u2500\u2501\u30FC\uFE58\uFE63"},
    {'"', U"\u201C\u201D"},
    {',', U";|\u3001\uFF64"},
    {'x', U"\u00D7"},
};

static bool includes(const uint_least32_t *codes, uint32_t code)
{
    while (*codes != 0 && *codes != code) {
        ++codes;
    }
    return *codes != 0;
}

static Folded decode(const char *text)
{
    Folded next = {0, 0};

    if (*text != '\0') {
        next.length = utf8_decode(text, strnlen(text, UTF8_LONGEST), &next.code);
    }
    return next;
}

Folded fold_next(const char *text)
{
    /* Most of any file is already in its folded form. */
    if ((*text >= 'a' && *text <= 'z') || (*text >= '0' && *text <= '9')) {
        return (Folded){(uint32_t)*text, 1};
    }

    Folded next = decode(text);
    uint32_t kana = next.code - HALF_WIDTH_KANA_FIRST;

    if (next.code >= FULL_WIDTH_FIRST && next.code <= FULL_WIDTH_LAST) {
        next.code -= FULL_WIDTH_FIRST - '!';
    } else if (kana < sizeof full_width_kana / sizeof full_width_kana[0] - 1) {
        next.code = full_width_kana[kana];
    }
    if (next.code >= 'A' && next.code <= 'Z') {
        next.code += 'a' - 'A';
    }
    for (size_t i = 0; i < sizeof alike / sizeof alike[0]; ++i) {
        if (includes(alike[i].typed, next.code)) {
            next.code = alike[i].folded;
        }
    }
    /* Half-width and decomposed text write the ring of the spy's パ as a character of its own. */
    if (includes(U"ハヒフヘホ", next.code)) {
        Folded ring = decode(text + next.length);

        if (includes(U"\u309A\u309C\uFF9F", ring.code)) {
            next.code += U'パ' - U'ハ';
            next.length += ring.length;
        }
    }
    return next;
}

bool is_gap(uint32_t code)
{
    return code == ' ' || code == ',' || code == '"';
}

bool is_kana(uint32_t code)
{
    return code >= U'ァ' && code <= U'ヺ';
}
