#include "base/text.h"

#include "base/utf8.h"
#include "base/western.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name; /* as iconv knows it */
    const char *mark;
    size_t unit;
    bool big_endian;
    const char *complaint;
} Encoding;

static const Encoding marked_encodings[] = {
    {"UTF-8", "\xEF\xBB\xBF", 1, false, "not valid UTF-8"},
    {"UTF-16LE", "\xFF\xFE", 2, false, "not valid UTF-16"},
    {"UTF-16BE", "\xFE\xFF", 2, true, "not valid UTF-16"},
};
static const Encoding plain_utf8 = {"UTF-8", "", 1, false, "not valid UTF-8"};
static const char unknown[] = "neither UTF-8 nor Shift_JIS nor Windows-1252";
static const Encoding shift_jis = {"CP932", "", 1, false, unknown};
static const Encoding windows_1252 = {"CP1252", "", 1, false, unknown};

typedef struct {
    size_t characters; /* beyond ASCII */
    size_t strays;     /* bytes that are part of none */
} Utf8Count;

static Utf8Count count_utf8(const uint8_t *bytes, size_t size)
{
    Utf8Count count = {0, 0};

    for (size_t at = 0; at < size;) {
        uint32_t code = 0;
        size_t length = utf8_decode((const char *)bytes + at, size - at, &code);

        count.characters += length > 1;
        count.strays += length == 0;
        at += length > 0 ? length : 1;
    }
    return count;
}

static bool can_decode(const Encoding *encoding, const uint8_t *bytes, size_t size)
{
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    char *in = (char *)bytes;
    bool valid = (intptr_t)converter != -1;

    while (valid && size > 0) {
        char discarded[MAX_LINE_BYTES];
        char *out = discarded;
        size_t room = sizeof discarded;

        valid = iconv(converter, &in, &size, &out, &room) != (size_t)-1 || errno == E2BIG;
    }
    if ((intptr_t)converter != -1) {
        iconv_close(converter);
    }
    return valid;
}

/* Nearly any bytes are Windows-1252, so a damaged file in another encoding must not pass for it. */
static const Encoding *guess(const uint8_t *bytes, size_t size)
{
    Utf8Count utf8 = count_utf8(bytes, size);

    if (utf8.strays == 0) {
        return &plain_utf8;
    }
    if (can_decode(&shift_jis, bytes, size)) {
        return reads_as_western(bytes, size) ? &windows_1252 : &shift_jis;
    }
    if (utf8.characters >= utf8.strays) {
        return &plain_utf8;
    }
    return can_decode(&windows_1252, bytes, size) && !has_shift_jis_kana(bytes, size)
               ? &windows_1252
               : &shift_jis;
}

static const Encoding *detect(const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < sizeof marked_encodings / sizeof marked_encodings[0]; ++i) {
        size_t length = strlen(marked_encodings[i].mark);

        if (size >= length && memcmp(bytes, marked_encodings[i].mark, length) == 0) {
            return &marked_encodings[i];
        }
    }
    return guess(bytes, size);
}

/* Checks the lines of the undecoded bytes, and leaves the last one's number in the text. */
static bool check_lines(Text *text, const Encoding *encoding, const uint8_t *bytes, size_t size,
                        Error *error)
{
    size_t length = 0;
    unsigned previous = 0;

    text->line_number = 1;
    for (size_t at = 0; at + encoding->unit <= size; at += encoding->unit) {
        unsigned unit = bytes[at];

        if (encoding->unit == 2) {
            unit = encoding->big_endian ? unit << 8 | bytes[at + 1]
                                        : (unsigned)bytes[at + 1] << 8 | unit;
        }
        if (unit == '\r' || unit == '\n') {
            text->line_number += unit == '\r' || previous != '\r';
            length = 0;
        } else if (unit == 0) {
            return error_at(error, text->name, text->line_number,
                            "a NUL byte: this is not text, or is UTF-16 with no byte-order mark");
        } else if ((length += encoding->unit) > MAX_LINE_BYTES) {
            return error_at(error, text->name, text->line_number,
                            "the line is longer than the limit of %d bytes", MAX_LINE_BYTES);
        }
        previous = unit;
    }
    return true;
}

static bool decode(Text *text, const Encoding *encoding, const uint8_t *bytes, size_t size,
                   Error *error)
{
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    char *in = (char *)bytes;
    size_t in_left = size;
    size_t out_left = 3 * size;

    if ((intptr_t)converter == -1) {
        return error_at(error, text->name, 1, "this system cannot decode %s", encoding->name);
    }
    text->decoded = calloc(out_left + 1, 1);

    char *out = text->decoded;
    bool converted = out != NULL && iconv(converter, &in, &in_left, &out, &out_left) != (size_t)-1;
    /* iconv lets through numbers beyond Unicode, which the folding must never meet. */
    converted =
        converted &&
        count_utf8((const uint8_t *)text->decoded, (size_t)(out - text->decoded)).strays == 0;
    iconv_close(converter);
    if (converted) {
        return true;
    }
    if (text->decoded == NULL) {
        return error_at(error, text->name, 1, "%s", strerror(ENOMEM));
    }
    text_close(text);
    check_lines(text, encoding, bytes, size - in_left, error);
    return error_at(error, text->name, text->line_number, "the text is %s", encoding->complaint);
}

bool text_open(Text *text, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    return text_open_up_to(MAX_FILE_BYTES, text, name, bytes, size, error);
}

bool text_open_up_to(size_t limit, Text *text, const char *name, const uint8_t *bytes, size_t size,
                     Error *error)
{
    *text = (Text){.name = name};
    if (size > limit) {
        return error_at(error, name, 1, "the file is larger than the limit of %zu bytes", limit);
    }

    const Encoding *encoding = detect(bytes, size);
    size_t mark = strlen(encoding->mark);
    if (!check_lines(text, encoding, bytes + mark, size - mark, error) ||
        !decode(text, encoding, bytes + mark, size - mark, error)) {
        return false;
    }
    text_rewind(text);
    return true;
}

void text_close(Text *text)
{
    free(text->decoded);
    text->decoded = NULL;
}

const char *text_next(Text *text)
{
    size_t length = strcspn(text->rest, "\r\n");
    const char *end = text->rest + length;

    if (*text->rest == '\0') {
        return NULL;
    }
    memcpy(text->line, text->rest, length);
    text->line[length] = '\0';
    text->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    ++text->line_number;
    return text->line;
}

void text_rewind(Text *text)
{
    text->rest = text->decoded;
    text->line_number = 0;
}
