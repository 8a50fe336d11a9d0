/* UTF-8, whatever the locale says. */
#ifndef JMC_BASE_UTF8_H
#define JMC_BASE_UTF8_H

#include <stddef.h>
#include <stdint.h>

enum { UTF8_LONGEST = 4 };

/* The length of the character at `text`, or 0 if the `size` bytes there do not start a valid one.
 */
size_t utf8_decode(const char *text, size_t size, uint32_t *code);

/* Writes no NUL, and returns the length. */
size_t utf8_encode(uint32_t code, char *text);

#endif
