/* What went wrong, in words for the user. */
#ifndef JMC_BASE_ERROR_H
#define JMC_BASE_ERROR_H

#include <stdbool.h>

typedef struct {
    char text[4608]; /* safe to print: it holds no control codes */
} Error;

/* Both return false, for `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* "FILE:LINE: cause" */
bool error_at(Error *error, const char *file, unsigned line, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* Turns control codes and broken UTF-8 into '?', in place. */
void text_make_safe(char *text);

#endif
