/* A text as it was typed, with what each line says, so that a save can change only the lines that
 * it must. The reader gives each fact a key: a header line, a row of pieces, a move. */
#ifndef JMC_RECORD_OUTLINE_H
#define JMC_RECORD_OUTLINE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef uint32_t Key;
enum {
    NO_KEY = 0,
    /* Keys from here on are for lists, such as the moves, whose order is that of their keys. */
    FIRST_LIST_KEY = 1 << 30
};

typedef struct {
    const char *text; /* in the outline's own copy, and not ended by a NUL */
    uint16_t length;
    uint16_t comment; /* where it starts, or `length` */
    Key first;        /* NO_KEY for a title, a comment or a blank line */
    Key last;         /* a line may hold several moves */
} OutlineLine;

typedef struct {
    char *decoded;
    OutlineLine *lines;
    size_t count;
    size_t room;
    bool out_of_memory;
} Outline;

/* An outline starts as all zeros. */
void outline_add(Outline *outline, OutlineLine line);
void outline_free(Outline *outline);

/* `before` is the clean form of `typed`. Gives `typed` with the changes that lead from `before` to
 * `after`, and all of its comments. The caller frees it. NULL if memory runs out. */
char *outline_revise(const Outline *typed, const Outline *before, const Outline *after);

#endif
