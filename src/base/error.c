#include "base/error.h"

#include "base/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* Controls, and the marks that reorder or break a line of text. */
static bool is_unsafe(uint32_t code)
{
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

void text_make_safe(char *text)
{
    const char *from = text;
    const char *end = text + strlen(text);

    while (from < end) {
        uint32_t code = 0;
        size_t length = utf8_decode(from, (size_t)(end - from), &code);

        if (length == 0 || is_unsafe(code)) {
            *text++ = '?';
        } else {
            memmove(text, from, length);
            text += length;
        }
        from += length == 0 ? 1 : length;
    }
    *text = '\0';
}

bool error_set(Error *error, const char *format, ...)
{
    /* Built apart, so that an argument may be the error's own text. */
    Error built;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(built.text, sizeof built.text, format, arguments);
    va_end(arguments);
    text_make_safe(built.text);
    *error = built;
    return false;
}

bool error_at(Error *error, const char *file, unsigned line, const char *format, ...)
{
    Error cause;
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return error_set(error, "%s:%u: %s", file, line, cause.text);
}
