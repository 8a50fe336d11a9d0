#include "record/typed_line.h"

#include "record/read_moves.h"

bool typed_line_read(TypedLine *line, const char *bytes, size_t size, Error *error)
{
    static Reader reader;
    const Source source = {.name = "input", .bytes = (const uint8_t *)bytes, .size = size};

    *line = (TypedLine){0};
    if (!reader_open(&reader, &source, MAX_FILE_BYTES, error)) {
        return false;
    }
    line->count = reader.count;
    for (size_t i = 0; i < reader.count && i < TYPED_WORDS; ++i) {
        snprintf(line->words[i], TYPED_WORD_SIZE, "%s", reader.words[i]);
        text_make_safe(line->words[i]);
    }
    line->is_move = read_lone_move(&reader, &line->move);
    reader_close(&reader);
    return true;
}
