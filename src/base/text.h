/* A file's bytes as lines of UTF-8, whatever encoding and line ends it was saved with. */
#ifndef JMC_BASE_TEXT_H
#define JMC_BASE_TEXT_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

/* Both are measured before decoding. */
enum { MAX_FILE_BYTES = 1048576, MAX_LINE_BYTES = 4096 };

/* A byte of half-width kana, or a curly quote, becomes three. */
enum { MAX_DECODED_LINE = 3 * MAX_LINE_BYTES };

typedef struct {
    const char *name; /* what errors call the file */
    char *decoded;
    const char *rest;
    unsigned line_number; /* of the line last taken */
    char line[MAX_DECODED_LINE + 1];
} Text;

/* On success, close it with text_close. */
bool text_open(Text *text, const char *name, const uint8_t *bytes, size_t size, Error *error);
/* The same, for a kind of file that may be larger than MAX_FILE_BYTES. */
bool text_open_up_to(size_t limit, Text *text, const char *name, const uint8_t *bytes, size_t size,
                     Error *error);
void text_close(Text *text);

/* The next line without its ending, or NULL after the last. */
const char *text_next(Text *text);
void text_rewind(Text *text);

#endif
