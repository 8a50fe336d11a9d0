/* Standard input, a line at a time and without blocking. */
#ifndef JMC_TERM_LINE_INPUT_H
#define JMC_TERM_LINE_INPUT_H

#include "base/text.h"

typedef struct {
    char bytes[MAX_LINE_BYTES + 2];
    size_t size;
    bool skipping; /* the rest of a line that was too long */
    bool ended;
} LineInput;

/* Reads once. Standard input must be ready, and there must be no line waiting. */
void line_input_fill(LineInput *input);

/* The size of the line at the start of `bytes`, with its ending, or 0 if it is not all there. */
size_t line_input_peek(const LineInput *input);
void line_input_drop(LineInput *input);

#endif
