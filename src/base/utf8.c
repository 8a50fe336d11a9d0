#include "base/utf8.h"

static const uint32_t smallest_of_length[UTF8_LONGEST + 1] = {0, 0, 0x80, 0x800, 0x10000};
static const uint8_t lead_of_length[UTF8_LONGEST + 1] = {0, 0, 0xC0, 0xE0, 0xF0};

size_t utf8_decode(const char *text, size_t size, uint32_t *code)
{
    const uint8_t *bytes = (const uint8_t *)text;
    size_t length = UTF8_LONGEST;

    if (size == 0) {
        return 0;
    }
    if (bytes[0] < 0x80) {
        *code = bytes[0];
        return 1;
    }
    while (length > 1 && bytes[0] < lead_of_length[length]) {
        --length;
    }
    if (length == 1 || length > size) {
        return 0;
    }

    uint32_t value = (uint32_t)(bytes[0] - lead_of_length[length]);
    for (size_t i = 1; i < length; ++i) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        value = value << 6 | (bytes[i] & 0x3FU);
    }
    if (value < smallest_of_length[length] || value > 0x10FFFF ||
        (value >= 0xD800 && value <= 0xDFFF)) {
        return 0;
    }
    *code = value;
    return length;
}

size_t utf8_encode(uint32_t code, char *text)
{
    size_t length = UTF8_LONGEST;

    while (code < smallest_of_length[length]) {
        --length;
    }
    for (size_t i = length - 1; i > 0; --i) {
        text[i] = (char)(0x80 | (code & 0x3F));
        code >>= 6;
    }
    text[0] = (char)(lead_of_length[length] | code);
    return length;
}
