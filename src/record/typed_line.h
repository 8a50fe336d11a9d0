/* One line that a person types, read as a record's lines are: in either case and width. */
#ifndef JMC_RECORD_TYPED_LINE_H
#define JMC_RECORD_TYPED_LINE_H

#include "base/error.h"
#include "core/position.h"

#include <stddef.h>

enum { TYPED_WORDS = 3, TYPED_WORD_SIZE = 48 };

typedef struct {
    size_t count;                             /* of all its words, kept or not */
    char words[TYPED_WORDS][TYPED_WORD_SIZE]; /* safe to print; the unused ones are empty */
    bool is_move;                             /* the whole line is one */
    Move move;
} TypedLine;

bool typed_line_read(TypedLine *line, const char *bytes, size_t size, Error *error);

#endif
