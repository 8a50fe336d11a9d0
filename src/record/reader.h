/* Reads a text as lines of folded words, passing over comments and empty lines. */
#ifndef JMC_RECORD_READER_H
#define JMC_RECORD_READER_H

#include "base/text.h"

enum { MAX_WORDS = MAX_LINE_BYTES / 2 + 1 };

typedef struct {
    Text text;
    Error *error;
    const char *typed; /* the line before folding */
    unsigned number;   /* of this line; at the end, of the last that had words */
    size_t count;      /* 0 at the end of the text */
    const char *words[MAX_WORDS + 1];
    char folded[MAX_DECODED_LINE + 1];
} Reader;

/* Stands on the first line with words. On success, close it with reader_close. */
bool reader_open(Reader *reader, const char *name, const uint8_t *bytes, size_t size, Error *error);
void reader_close(Reader *reader);

/* Returns false at the end of the text. */
bool reader_next(Reader *reader);

/* Goes back to an earlier line that had words. */
void reader_return_to(Reader *reader, unsigned number);

/* Whether the line has this word at this place. */
bool reader_has(const Reader *reader, size_t index, const char *word);

/* Blames a line, and returns false. */
#define reader_fail_at(reader, line, ...)                                                          \
    error_at((reader)->error, (reader)->text.name, line, __VA_ARGS__)
#define reader_fail(reader, ...) reader_fail_at(reader, (reader)->number, __VA_ARGS__)

#endif
