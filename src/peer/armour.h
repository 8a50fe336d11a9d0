/* A message as text that survives chat and mail: a marker, and then Crockford's base 32. */
#ifndef JMC_PEER_ARMOUR_H
#define JMC_PEER_ARMOUR_H

#include "peer/message.h"

#include <stdio.h>

/* Writes no NUL, and returns the length: 8 characters for every 5 bytes, rounded up. */
size_t base32_encode(const uint8_t *bytes, size_t size, char *text);

typedef struct {
    const char *at;
    const char *end;
} TextCursor;

/* Reads the digits of `size` bytes, passing over whatever is not a letter or a digit. */
bool base32_decode(TextCursor *text, uint8_t *bytes, size_t size);

/* The marker and the digits, in lines. */
void armour_print(FILE *out, const Encoded *encoded);

typedef enum { ARMOUR_NO_MORE, ARMOUR_WHOLE, ARMOUR_DAMAGED } ArmourFind;

/* Finds the next message, and moves the cursor on. */
ArmourFind armour_next(TextCursor *text, Encoded *encoded);

#endif
