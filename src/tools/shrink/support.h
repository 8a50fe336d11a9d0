/* Memory, strings and errors for a tool that runs briefly and frees nothing. */
#ifndef JMC_TOOLS_SHRINK_SUPPORT_H
#define JMC_TOOLS_SHRINK_SUPPORT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdnoreturn.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Zeroed. */
void *allocate(int count, size_t size);

/* Returns `array`, or a larger copy, with room for one more element after the first `count`. */
void *with_room(void *array, int count, size_t size);

/* Formats a string. Equal strings are the same pointer, so `==` compares them. */
const char *intern(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* A pointer, at first NULL, that is the caller's to keep with an interned string. */
void **meaning_of(const char *interned);

/* The next name in a line of assembly, or NULL. Moves `*text` to just after it. */
const char *next_name(const char **text);

#endif
