#include "record/peer_state.h"

#include <ctype.h>
#include <string.h>

#define HEADING "peer"

static bool is_valid_line(const char *line, size_t length)
{
    for (size_t i = 0; i < length; ++i) {
        if (line[i] < ' ' || line[i] > '~' || line[i] == '#') {
            return false;
        }
    }
    return length > 0 && length <= MAX_PEER_LINE && isalnum((uint8_t)line[0]) &&
           line[length - 1] != ' ';
}

bool peer_state_is_valid(const char *state)
{
    if (strlen(state) > MAX_PEER_RECORD_BYTES - 2 * MAX_FILE_BYTES) {
        return false;
    }
    while (*state != '\0') {
        size_t length = strcspn(state, "\n");

        if (state[length] != '\n' || !is_valid_line(state, length)) {
            return false;
        }
        state += length + 1;
    }
    return true;
}

bool peer_state_is_in(const uint8_t *bytes, size_t size)
{
    static const char start[] = "\n" HEADING;
    size_t length = sizeof start - 1;

    for (size_t at = 0; at + length < size; ++at) {
        if (memcmp(bytes + at, start, length) == 0 && isspace(bytes[at + length])) {
            return true;
        }
    }
    return false;
}

bool is_peer_heading(const Reader *reader)
{
    return reader->count == 1 && reader_has(reader, 0, HEADING);
}

bool peer_state_read(Reader *reader, FILE *out)
{
    while (reader_next(reader)) {
        size_t start = strspn(reader->typed, " \t");
        size_t end = reader->comment;

        while (end > start && isblank((uint8_t)reader->typed[end - 1])) {
            --end;
        }
        if (!is_valid_line(reader->typed + start, end - start)) {
            return reader_fail(reader, "this line of the \"" HEADING "\" part is damaged");
        }
        if (out != NULL) {
            fprintf(out, "%.*s\n", (int)(end - start), reader->typed + start);
        }
        reader_mark_next(reader);
    }
    return true;
}

void peer_state_print(FILE *out, const char *state)
{
    fprintf(out, HEADING "\n%s", state);
}
