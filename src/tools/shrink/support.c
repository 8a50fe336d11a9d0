#include "tools/shrink/support.h"

#include <ctype.h>
#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef union Block {
    union Block *previous;
    max_align_t alignment;
} Block;

typedef struct {
    void *meaning;
    char text[];
} Interned;

void fail(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    fputs("shrink: ", stderr);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void *allocate(int count, size_t size)
{
    /* Chained, so that a leak checker sees that nothing is lost. */
    static Block *newest;
    Block *block = calloc(1, sizeof(Block) + (size_t)count * size);

    if (!block) {
        fail("out of memory");
    }
    block->previous = newest;
    newest = block;
    return block + 1;
}

void *with_room(void *array, int count, size_t size)
{
    if (count == 0) {
        return allocate(1, size);
    }
    /* Arrays double, so only one whose length is a power of two can be full. */
    if (count & (count - 1)) {
        return array;
    }
    return memcpy(allocate(2 * count, size), array, (size_t)count * size);
}

static int compare_strings(const void *first, const void *second)
{
    return strcmp(first, second);
}

const char *intern(const char *format, ...)
{
    static void *tree;
    va_list arguments;
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);

    if (!stream) {
        fail("out of memory");
    }
    va_start(arguments, format);
    vfprintf(stream, format, arguments);
    va_end(arguments);
    if (fclose(stream) != 0) {
        fail("out of memory");
    }
    const char **found = tfind(text, &tree, compare_strings);
    if (!found) {
        Interned *interned = allocate(1, sizeof(Interned) + length + 1);

        memcpy(interned->text, text, length + 1);
        found = tsearch(interned->text, &tree, compare_strings);
    }
    free(text);
    if (!found) {
        fail("out of memory");
    }
    return *found;
}

void **meaning_of(const char *interned)
{
    return (void **)(interned - offsetof(Interned, text));
}

static bool is_in_word(char character)
{
    return isalnum((unsigned char)character) || character == '_' || character == '$' ||
           character == '.';
}

const char *next_name(const char **text)
{
    while (**text) {
        const char *start = *text;

        while (is_in_word(**text)) {
            ++*text;
        }
        if (isalpha((unsigned char)*start) || *start == '_') {
            return intern("%.*s", (int)(*text - start), start);
        }
        if (*text == start) {
            ++*text;
        }
    }
    return NULL;
}
