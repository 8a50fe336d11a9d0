/* Reads a text as lines of folded words, passing over comments and empty lines. */
#ifndef JMC_RECORD_READER_H
#define JMC_RECORD_READER_H

#include "base/text.h"
#include "record/outline.h"

enum { MAX_WORDS = MAX_LINE_BYTES / 2 + 1 };

typedef struct {
    Text text;
    Error *error;
    const char *typed; /* the line before folding */
    size_t comment;    /* where in it a comment starts, or its length */
    Outline *outline;  /* NULL unless the caller wants one */
    Key key;           /* the last that was given out */
    unsigned number;   /* of this line; at the end, of the last that had words */
    size_t count;      /* 0 at the end of the text */
    const char *words[MAX_WORDS + 1];
    char folded[MAX_DECODED_LINE + 1];
} Reader;

/* What there is to read. */
typedef struct {
    const char *name; /* what errors call it */
    const uint8_t *bytes;
    size_t size;
    Outline *outline; /* to be filled, or NULL */
} Source;

/* Stands on the first line with words. On success, close it with reader_close. */
bool reader_open(Reader *reader, const Source *source, size_t limit, Error *error);
void reader_close(Reader *reader);

/* Returns false at the end of the text. */
bool reader_next(Reader *reader);

/* Notes in the outline that the present line gives this fact, or the one after the last. */
void reader_mark(Reader *reader, Key key);
void reader_mark_next(Reader *reader);

/* Goes back to an earlier line that had words. */
void reader_return_to(Reader *reader, unsigned number);

/* Whether the line has this word at this place. */
bool reader_has(const Reader *reader, size_t index, const char *word);

/* Blames a line, and returns false. */
#define reader_fail_at(reader, line, ...)                                                          \
    error_at((reader)->error, (reader)->text.name, line, __VA_ARGS__)
#define reader_fail(reader, ...) reader_fail_at(reader, (reader)->number, __VA_ARGS__)

#endif
