/* A key, as every front end hands it to a seat: a character in either case, or one of these. */
#ifndef JMC_PLAY_INPUT_H
#define JMC_PLAY_INPUT_H

#include "core/platform.h"

/* The arrows have the BBC's own codes, so that machine translates nothing. */
typedef uint8_t Input;
enum {
    INPUT_RETURN = 0x0D,
    INPUT_ESCAPE = 0x1B,
    INPUT_DELETE = 0x7F,
    INPUT_LEFT = 0x88,
    INPUT_RIGHT,
    INPUT_DOWN,
    INPUT_UP
};

#endif
