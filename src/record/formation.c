#include "record/formation.h"

#include "base/file.h"
#include "record/document.h"
#include "record/notation.h"
#include "record/position.h"
#include "record/read_keywords.h"
#include "record/read_rows.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool formation_check(const PieceType *formation, Rules rules, Error *error)
{
    Piece board[BOARD_CELLS] = {EMPTY};
    Square blame = 0;

    for (uint8_t i = 0; i < ARMY_SIZE; ++i) {
        if (formation[i] >= TYPE_COUNT) {
            return error_set(error, "no such piece");
        }
    }
    setup_deploy(board, RED, formation);
    return position_check(board, rules, &blame, error);
}

void formation_of(const Piece *board, Side side, PieceType *formation)
{
    for (uint8_t i = 0; i < ARMY_SIZE; ++i) {
        formation[i] = TYPE_OF(board[setup_square(side, i)]);
    }
}

int formation_stock(const Piece *board, Side side)
{
    PieceType formation[ARMY_SIZE];
    int stock = 0;

    formation_of(board, side, formation);
    while (stock < STOCK_COUNT && memcmp(formation, stock_formations[stock], ARMY_SIZE) != 0) {
        ++stock;
    }
    return stock;
}

static bool read_formation(Reader *reader, PieceType *formation, Rules rules)
{
    Rows rows = {0};

    if (reader->count == 0) {
        return reader_fail(reader, "the file is empty");
    }
    while (reader->count > 0 && is_title(reader)) {
        reader_next(reader);
    }
    if (!looks_like_row(reader)) {
        return reader_fail(reader,
                           "expected a formation: four rows of pieces, the front row first");
    }
    if (!read_formation_rows(reader, RED, &rows) || !check_rows(reader, &rows, rules)) {
        return false;
    }
    if (reader_next(reader)) {
        return reader_fail(reader, "a formation ends after its fourth row");
    }
    formation_of(rows.board, RED, formation);
    return true;
}

static bool read_source(PieceType *formation, const Source *source, Rules rules, Error *error)
{
    Reader reader;

    if (!reader_open(&reader, source, MAX_FILE_BYTES, error)) {
        return false;
    }

    bool ok = read_formation(&reader, formation, rules);
    reader_close(&reader);
    return ok;
}

bool formation_parse(PieceType *formation, const char *name, const uint8_t *bytes, size_t size,
                     Rules rules, Error *error)
{
    return read_source(formation, &(Source){name, bytes, size, NULL}, rules, error);
}

bool formation_load(PieceType *formation, const char *path, Rules rules, Error *error)
{
    uint8_t *bytes = NULL;
    size_t size = 0;
    bool ok = file_read(path, MAX_FILE_BYTES, &bytes, &size, error) &&
              formation_parse(formation, path, bytes, size, rules, error);

    free(bytes);
    return ok;
}

void formation_print(FILE *out, const PieceType *formation, const char *indent)
{
    for (uint8_t i = 0; i < ARMY_SIZE; ++i) {
        bool ends_row = i % FILE_COUNT == FILE_COUNT - 1 || i == ARMY_SIZE - 1;

        fprintf(out, "%s%s%c", i % FILE_COUNT == 0 ? indent : "", type_id(formation[i]),
                ends_row ? '\n' : ' ');
    }
}

static void print_formation(FILE *out, const void *formation)
{
    formation_print(out, formation, "");
}

static char *read_document(const uint8_t *bytes, size_t size, Outline *outline)
{
    PieceType formation[ARMY_SIZE];
    Error ignored;

    return read_source(formation, &(Source){"", bytes, size, outline}, 0, &ignored)
               ? print_to_string(print_formation, formation)
               : NULL;
}

/* An old file whose words cannot be carried over is kept beside the new. */
static bool save_locked(const char *clean, const char *path, Error *error)
{
    uint8_t *old = NULL;
    size_t size = 0;
    char *revised = file_read(path, MAX_FILE_BYTES, &old, &size, error)
                        ? document_revise(read_document, old, size, clean)
                        : NULL;
    const char *text = revised != NULL ? revised : clean;
    FileGuard guard = {.expected = revised != NULL ? old : NULL, .expected_size = size};
    bool ok = file_replace_guarded(path, text, strlen(text), FILE_SECRET, &guard, error);

    free(old);
    free(revised);
    return ok;
}

bool formation_save(const PieceType *formation, const char *path, Error *error)
{
    char *clean = print_to_string(print_formation, formation);
    FileLock lock;

    if (clean == NULL) {
        return error_set(error, "%s: %s", path, strerror(ENOMEM));
    }

    bool ok = file_lock_to_write(&lock, path, error) && save_locked(clean, path, error);
    file_unlock(&lock);
    free(clean);
    return ok;
}
