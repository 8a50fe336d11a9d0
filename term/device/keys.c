#include "term/device/keys.h"

#include "base/utf8.h"

#include <string.h>

enum { MOST_PARAMETERS = 3, LARGEST_PARAMETER = 9999 };

/* The bits of a mouse report's first number. */
enum { BUTTON_BITS = 3, BUTTON_RIGHT = 2, BUTTON_NONE = 3, BUTTON_MOTION = 32, BUTTON_WHEEL = 64 };

static Press mouse_press(int button, int column, int row, bool released)
{
    Press press = {PRESS_NOTHING, row - 1, column - 1};
    int which = button & BUTTON_BITS;

    if (button < 0 || button >= 2 * BUTTON_WHEEL || button & BUTTON_MOTION) {
        return press;
    }
    if (button & BUTTON_WHEEL) {
        press.key = which == 0 ? PRESS_WHEEL_UP : which == 1 ? PRESS_WHEEL_DOWN : PRESS_NOTHING;
    } else if (released || which == BUTTON_NONE) {
        press.key = PRESS_RELEASE;
    } else if (which == 0) {
        press.key = PRESS_CLICK;
    } else if (which == BUTTON_RIGHT) {
        press.key = PRESS_ESCAPE;
    }
    return press;
}

static Key numbered_key(int number)
{
    switch (number) {
    case 1:
    case 7:
        return PRESS_HOME;
    case 4:
    case 8:
        return PRESS_END;
    case 5:
        return PRESS_PAGE_UP;
    case 6:
        return PRESS_PAGE_DOWN;
    case 200:
        return PRESS_PASTE_START;
    case 201:
        return PRESS_PASTE_END;
    default:
        return PRESS_NOTHING;
    }
}

static Key lettered_key(uint8_t letter)
{
    switch (letter) {
    case 'A':
        return PRESS_UP;
    case 'B':
        return PRESS_DOWN;
    case 'C':
        return PRESS_RIGHT;
    case 'D':
        return PRESS_LEFT;
    case 'H':
        return PRESS_HOME;
    case 'F':
        return PRESS_END;
    default:
        return PRESS_NOTHING;
    }
}

/* ESC, then [ or O, then numbers, then one byte from @ to ~. */
static size_t decode_sequence(const uint8_t *bytes, size_t size, Press *press)
{
    int numbers[MOST_PARAMETERS] = {0};
    int count = 0;
    size_t end = 2;

    for (; end < size && bytes[end] >= ' ' && bytes[end] < '@'; ++end) {
        if (bytes[end] == ';') {
            ++count;
        } else if (bytes[end] >= '0' && bytes[end] <= '9' && count < MOST_PARAMETERS &&
                   numbers[count] <= LARGEST_PARAMETER) {
            numbers[count] = numbers[count] * 10 + bytes[end] - '0';
        }
    }
    if (end == size) {
        return 0;
    }
    if (bytes[end] < ' ') {
        return end;
    }
    if (bytes[2] == '<') {
        *press = mouse_press(numbers[0], numbers[1], numbers[2], bytes[end] == 'm');
    } else if (bytes[1] == '[' && end > 2 && strchr("cSty", bytes[end]) != NULL) {
        press->key = PRESS_REPLY;
    } else {
        press->key = bytes[end] == '~' ? numbered_key(numbers[0]) : lettered_key(bytes[end]);
    }
    return end + 1;
}

/* ESC _ G, then text, then ESC and a backslash. */
static size_t decode_graphics_reply(const uint8_t *bytes, size_t size, Press *press)
{
    const uint8_t *end = memchr(bytes + 1, PRESS_ESCAPE, size - 1);

    if (end == NULL || end + 1 == bytes + size) {
        return 0;
    }
    press->key = PRESS_REPLY;
    return (size_t)(end - bytes) + (end[1] == '\\' ? 2 : 0);
}

static size_t decode_escape(const uint8_t *bytes, size_t size, Press *press)
{
    if (size == 1) {
        return 0;
    }
    if (bytes[1] == '_' && (size == 2 || bytes[2] == 'G')) {
        return decode_graphics_reply(bytes, size, press);
    }
    if (bytes[1] != '[' && bytes[1] != 'O') {
        press->key = PRESS_ESCAPE;
        return 1;
    }
    if (size > 2 && bytes[1] == '[' && bytes[2] == 'M') { /* the older form of mouse report */
        if (size < 6) {
            return 0;
        }
        *press = mouse_press(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ', false);
        return 6;
    }
    if (size > 2 && bytes[2] == '[') { /* a function key on the Linux console */
        return size < 4 ? 0 : 4;
    }
    if (size > 2 && bytes[2] == 'M') { /* the keypad's Enter */
        press->key = PRESS_RETURN;
        return 3;
    }
    return decode_sequence(bytes, size, press);
}

static size_t decode_character(const uint8_t *bytes, size_t size, Press *press)
{
    size_t length = utf8_decode((const char *)bytes, size, &press->key);

    if (length == 0) {
        press->key = PRESS_NOTHING;
        return bytes[0] >= 0xC2 && size < UTF8_LONGEST ? 0 : 1;
    }
    if (press->key == '\n') {
        press->key = PRESS_RETURN;
    } else if (press->key == '\b') {
        press->key = PRESS_BACKSPACE;
    }
    return length;
}

size_t press_decode(const uint8_t *bytes, size_t size, bool no_more, Press *press)
{
    *press = (Press){PRESS_NOTHING, 0, 0};
    if (size == 0) {
        return 0;
    }
    size_t length = bytes[0] == PRESS_ESCAPE ? decode_escape(bytes, size, press)
                                             : decode_character(bytes, size, press);
    if (length > 0 || !no_more) {
        return length;
    }
    if (bytes[0] != PRESS_ESCAPE) {
        return 1;
    }
    press->key = size == 1 ? PRESS_ESCAPE : PRESS_NOTHING;
    return size;
}

Key key_command(Key key)
{
    enum { WIDE_SPACE = 0x3000, WIDE_FIRST = 0xFF01, WIDE_LAST = 0xFF5E };

    if (key >= WIDE_FIRST && key <= WIDE_LAST) {
        key -= WIDE_FIRST - '!';
    }
    if (key >= 'A' && key <= 'Z') {
        key += 'a' - 'A';
    }
    switch (key) {
    case WIDE_SPACE:
        return ' ';
    case 'h':
        return PRESS_LEFT;
    case 'j':
        return PRESS_DOWN;
    case 'k':
        return PRESS_UP;
    case 'l':
        return PRESS_RIGHT;
    default:
        return key;
    }
}
