#include "peer/armour.h"

#include <string.h>

static const char digits[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* U is no digit, so the marker cannot turn up inside a message. The rest keeps it out of prose. */
static const char marker[] = "JMCUQ1";

enum {
    MARKER_LENGTH = sizeof marker - 1,
    LINE_LENGTH = 60,
    /* The size and the checksum go first, and together make a whole number of digits. */
    CHECKSUM_SIZE = 3,
    PREFIX_SIZE = 2 + CHECKSUM_SIZE
};

size_t base32_encode(const uint8_t *bytes, size_t size, char *text)
{
    size_t length = 0;
    uint32_t bits = 0;
    unsigned held = 0;

    for (size_t i = 0; i < size; ++i) {
        bits = bits << 8 | bytes[i];
        for (held += 8; held >= 5; held -= 5) {
            text[length++] = digits[bits >> (held - 5) & 31];
        }
    }
    if (held > 0) {
        text[length++] = digits[bits << (5 - held) & 31];
    }
    return length;
}

/* The next letter or digit, as Crockford reads it, or 0 at the end. */
static char next_symbol(TextCursor *text)
{
    while (text->at < text->end) {
        char symbol = *text->at++;

        if (symbol >= 'a' && symbol <= 'z') {
            symbol = (char)(symbol - 'a' + 'A');
        }
        if (symbol == 'I' || symbol == 'L') {
            return '1';
        }
        if (symbol == 'O') {
            return '0';
        }
        if ((symbol >= 'A' && symbol <= 'Z') || (symbol >= '0' && symbol <= '9')) {
            return symbol;
        }
    }
    return 0;
}

bool base32_decode(TextCursor *text, uint8_t *bytes, size_t size)
{
    uint32_t bits = 0;
    unsigned held = 0;

    for (size_t i = 0; i < size; ++i) {
        for (; held < 8; held += 5) {
            const char *digit = memchr(digits, next_symbol(text), sizeof digits - 1);

            if (!digit) {
                return false;
            }
            bits = bits << 5 | (uint32_t)(digit - digits);
        }
        held -= 8;
        bytes[i] = (uint8_t)(bits >> held);
    }
    return (bits & ((1U << held) - 1)) == 0;
}

static void make_prefix(const Encoded *encoded, uint8_t *prefix)
{
    Hash checksum;

    HASH(checksum, NULL, "jmc checksum", {encoded->bytes, encoded->size});
    prefix[0] = (uint8_t)(encoded->size >> 8);
    prefix[1] = (uint8_t)encoded->size;
    memcpy(prefix + 2, checksum.bytes, CHECKSUM_SIZE);
}

void armour_print(FILE *out, const Encoded *encoded)
{
    char text[MARKER_LENGTH + 2 * (PREFIX_SIZE + MOST_MESSAGE_BYTES)];
    uint8_t prefix[PREFIX_SIZE];
    size_t length = MARKER_LENGTH;

    memcpy(text, marker, MARKER_LENGTH);
    make_prefix(encoded, prefix);
    length += base32_encode(prefix, PREFIX_SIZE, text + length);
    length += base32_encode(encoded->bytes, encoded->size, text + length);
    for (size_t at = 0; at < length; at += LINE_LENGTH) {
        fprintf(out, "%.*s\n", length - at < LINE_LENGTH ? (int)(length - at) : LINE_LENGTH,
                text + at);
    }
}

static bool pass_marker(TextCursor *text)
{
    size_t matched = 0;

    while (matched < MARKER_LENGTH) {
        char symbol = next_symbol(text);

        if (symbol == 0) {
            return false;
        }
        matched = symbol == marker[matched] ? matched + 1 : symbol == marker[0];
    }
    return true;
}

ArmourFind armour_next(TextCursor *text, Encoded *encoded)
{
    uint8_t prefix[PREFIX_SIZE];
    uint8_t expected[PREFIX_SIZE];

    if (!pass_marker(text)) {
        return ARMOUR_NO_MORE;
    }

    /* A message that was cut short runs into whatever follows, which may be another. */
    TextCursor rest = *text;
    if (!base32_decode(&rest, prefix, PREFIX_SIZE)) {
        return ARMOUR_DAMAGED;
    }
    encoded->size = (size_t)prefix[0] << 8 | prefix[1];
    if (encoded->size > MOST_MESSAGE_BYTES ||
        !base32_decode(&rest, encoded->bytes, encoded->size)) {
        return ARMOUR_DAMAGED;
    }
    make_prefix(encoded, expected);
    if (memcmp(prefix, expected, PREFIX_SIZE) != 0) {
        return ARMOUR_DAMAGED;
    }
    *text = rest;
    return ARMOUR_WHOLE;
}
