#include "term/line/input.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

void line_input_fill(LineInput *input)
{
    ssize_t got = read(STDIN_FILENO, input->bytes + input->size, sizeof input->bytes - input->size);

    if (got > 0) {
        input->size += (size_t)got;
    } else if (got == 0 || (errno != EINTR && errno != EAGAIN)) {
        input->ended = true;
    }
    if (input->skipping) {
        line_input_drop(input);
    }
}

size_t line_input_peek(const LineInput *input)
{
    const char *end = memchr(input->bytes, '\n', input->size);

    if (end != NULL) {
        return (size_t)(end - input->bytes) + 1;
    }
    return input->ended || input->size == sizeof input->bytes ? input->size : 0;
}

void line_input_drop(LineInput *input)
{
    const char *end = memchr(input->bytes, '\n', input->size);
    size_t size = end != NULL ? (size_t)(end - input->bytes) + 1 : input->size;

    input->skipping = end == NULL;
    input->size -= size;
    memmove(input->bytes, input->bytes + size, input->size);
}
