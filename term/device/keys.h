/* The bytes that a terminal sends, as keys and clicks.
 *
 * ncurses has a decoder, but it merges quick clicks, and hands on any sequence that terminfo does
 * not list a byte at a time. Many end in a seat key: a button's release in `m`, Shift-Tab in `Z`.
 */
#ifndef JMC_TERM_DEVICE_KEYS_H
#define JMC_TERM_DEVICE_KEYS_H

#include "play/input.h"

#include <stddef.h>

/* A character, or one of these. */
typedef uint32_t Key;
enum {
    PRESS_NOTHING,
    PRESS_TAB = '\t',
    PRESS_RETURN = INPUT_RETURN,
    PRESS_ESCAPE = INPUT_ESCAPE,
    PRESS_BACKSPACE = 0x7F,
    PRESS_LEFT = 0x110000, /* above Unicode; the four arrows are in the order of Input's */
    PRESS_RIGHT,
    PRESS_DOWN,
    PRESS_UP,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
    PRESS_CLICK,
    PRESS_RELEASE,
    PRESS_PASTE_START,
    PRESS_PASTE_END,
    PRESS_REPLY, /* the terminal answers a question */
    PRESS_ITEM   /* plus the index of a list's item that was clicked */
};

typedef struct {
    Key key; /* PRESS_NOTHING for a sequence that means nothing to us */
    int row; /* of a click or a release, from 0 */
    int column;
} Press;

/* Decodes the first press in `bytes`, and returns its length, or 0 if the rest is yet to come.
 * With `no_more`, it makes what it can of an unfinished one. */
size_t press_decode(const uint8_t *bytes, size_t size, bool no_more, Press *press);

/* The key as a command: in lower case, with hjkl as arrows, and a Japanese keyboard's full-width
 * forms as ASCII. */
Key key_command(Key key);

#endif
