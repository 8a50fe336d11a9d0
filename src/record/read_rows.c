#include "record/read_rows.h"

#include "core/setup.h"
#include "record/notation.h"
#include "record/position.h"

#include <string.h>

enum { FORMATION_ROWS = RANK_COUNT / 2 };

static bool parse_entry(const char *word, Piece *piece)
{
    PieceType type = 0;

    if (strcmp(word, ".") == 0) {
        *piece = EMPTY;
        return true;
    }
    if ((word[0] != 'r' && word[0] != 'b') || word[1] != ':' || !parse_type(word + 2, &type)) {
        return false;
    }
    *piece = PIECE(word[0] == 'r' ? RED : BLUE, type);
    return true;
}

static bool check_width(Reader *reader, bool has_hq, const char *things)
{
    size_t width = has_hq ? FILE_COUNT - 1 : FILE_COUNT;

    return reader->count == width ||
           reader_fail(reader, "this row needs %zu %s%s, but has %zu", width, things,
                       has_hq ? " (the headquarters is one square)" : "", reader->count);
}

bool read_formation_rows(Reader *reader, Side side, Rows *rows)
{
    uint8_t index = 0;

    for (unsigned row = 0; row < FORMATION_ROWS; ++row) {
        if (row > 0) {
            reader_next(reader);
        }
        if (reader->count == 0 || reader_has(reader, 0, "red") || reader_has(reader, 0, "blue") ||
            reader_has(reader, 0, "moves")) {
            return reader_fail(reader, "the formation is incomplete: it has %u of its %d rows", row,
                               FORMATION_ROWS);
        }

        PieceType types[FILE_COUNT] = {0};
        for (size_t i = 0; i < reader->count && i < FILE_COUNT; ++i) {
            if (!parse_type(reader->words[i], &types[i])) {
                return reader_fail(reader, "no such piece: \"%.40s\"", reader->words[i]);
            }
        }
        if (!check_width(reader, row == FORMATION_ROWS - 1, "pieces")) {
            return false;
        }
        reader_mark_next(reader);
        rows->line_of_rank[RANK_OF(setup_square(side, index))] = reader->number;
        for (size_t i = 0; i < reader->count; ++i) {
            rows->board[setup_square(side, index++)] = PIECE(side, types[i]);
        }
    }
    return true;
}

bool read_position_rows(Reader *reader, Rows *rows)
{
    for (unsigned row = 0; row < RANK_COUNT; ++row) {
        unsigned rank = RANK_COUNT - 1 - row;
        Square square = SQUARE(0, rank);

        if (row > 0) {
            reader_next(reader);
        }
        if (reader->count == 0 || reader_has(reader, 0, "turn") || reader_has(reader, 0, "quiet") ||
            reader_has(reader, 0, "moves")) {
            return reader_fail(reader, "the position is incomplete: it has %u of its %d rows", row,
                               RANK_COUNT);
        }
        if (!check_width(reader, row == 0 || rank == 0, "entries")) {
            return false;
        }
        reader_mark_next(reader);
        rows->line_of_rank[rank] = reader->number;
        for (size_t i = 0; i < reader->count; ++i) {
            if (!parse_entry(reader->words[i], &rows->board[square])) {
                return reader_fail(reader, "\"%.40s\" is not \".\", \"r:PIECE\" or \"b:PIECE\"",
                                   reader->words[i]);
            }
            square = (Square)(square + (IS_HQ(square) ? 2 : 1));
        }
    }
    return true;
}

bool check_rows(Reader *reader, const Rows *rows, Rules rules)
{
    Square blame = 0;

    return position_check(rows->board, rules, &blame, reader->error) ||
           reader_fail_at(reader, rows->line_of_rank[RANK_OF(blame)], "%s", reader->error->text);
}

static bool joins_prose(const char *word)
{
    static const char *const words[] = {"a",   "and",    "&",    "or",   "the",   "v",  "vs",
                                        "vs.", "versus", "with", "then", "beats", "と", "対"};

    for (size_t i = 0; i < sizeof words / sizeof words[0]; ++i) {
        if (strcmp(word, words[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool looks_like_row(const Reader *reader)
{
    size_t pieces = 0;
    size_t ids = 0; /* prose gives a piece its name in full */
    size_t entries = 0;
    bool is_prose = false;

    for (size_t i = 0; i < reader->count; ++i) {
        const char *word = reader->words[i];
        PieceType type = 0;
        Piece piece = EMPTY;
        bool is_named = parse_type(word, &type);

        entries += parse_entry(word, &piece);
        pieces += piece != EMPTY || is_named;
        ids += piece != EMPTY || (is_named && type != SPY && strcmp(word, type_id(type)) == 0);
        is_prose = is_prose || joins_prose(word);
    }
    if (entries == reader->count && (entries == FILE_COUNT || entries == FILE_COUNT - 1)) {
        return true;
    }
    if (pieces < 3 || (is_prose && ids <= 3)) {
        return false;
    }
    return pieces >= FILE_COUNT - 1 || pieces + 1 >= reader->count ||
           (ids >= 2 && reader->count <= 2 * pieces);
}
