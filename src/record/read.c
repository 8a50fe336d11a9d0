/* Reads a record: its title, its header, then its moves. */
#include "base/file.h"
#include "record/formation.h"
#include "record/name.h"
#include "record/notation.h"
#include "record/read_keywords.h"
#include "record/read_moves.h"
#include "record/read_rows.h"

#include <stdlib.h>
#include <string.h>

/* The header's lines come in any order, so they are gathered before they are judged. */
typedef struct {
    unsigned line_of[KEYWORD_COUNT][SIDE_COUNT]; /* 0 if absent */
    KeywordLine given[KEYWORD_COUNT][SIDE_COUNT];
    unsigned line_of_guess[SIDE_COUNT][BOARD_CELLS];
    Rows rows;
} Header;

static bool is_version_line(const Reader *reader)
{
    return reader->count == 2 && reader_has(reader, 0, "jmc") &&
           reader->words[1][strspn(reader->words[1], "0123456789")] == '\0';
}

/* Passes any title and the `jmc N` line, and stops on the line after them. */
static bool read_version(Reader *reader)
{
    unsigned version_line = 0;
    unsigned stray_line = 0;
    uint64_t version = 0;

    if (reader->count == 0) {
        return reader_fail(reader, "the file is empty");
    }
    for (; reader->count > 0 && is_title(reader); reader_next(reader)) {
        if (is_version_line(reader)) {
            version_line = reader->number;
            stray_line = 0;
            version = UINT64_MAX;
            parse_number(reader->words[1], UINT64_MAX, &version);
        } else if (stray_line == 0) {
            stray_line = reader->number;
        }
    }
    if (version_line == 0) {
        return reader->count == 0
                   ? reader_fail_at(reader, 1, "not a game record: it has no \"jmc 1\" line")
                   : reader_fail(reader, "expected the header \"jmc 1\" above this line");
    }
    if (version != RECORD_VERSION) {
        return reader_fail_at(reader, version_line,
                              version == 0 ? "there is no format version 0; this jmc reads %d"
                                           : "written by a newer jmc: this one reads version %d",
                              RECORD_VERSION);
    }
    if (stray_line != 0) {
        /* It was no title, since no later header follows. Go back to it for its own complaint. */
        reader_return_to(reader, stray_line);
    }
    return true;
}

static bool read_name(Reader *reader, char *name)
{
    char typed[NAME_BUFFER];
    char line[MAX_LINE_BYTES + 1];

    name_read(reader->typed, typed);
    if (!name_write(reader->words[0], typed, line)) {
        return reader_fail(reader, "the name is too long for a line of %d bytes", MAX_LINE_BYTES);
    }
    memcpy(name, typed, strlen(typed) + 1);
    return true;
}

static bool read_rows_below(Reader *reader, Header *header, const KeywordLine *line)
{
    bool is_position = line->keyword == KEYWORD_POSITION;

    if (header->line_of[KEYWORD_POSITION][RED] &&
        (header->line_of[KEYWORD_ARMY][RED] || header->line_of[KEYWORD_ARMY][BLUE])) {
        return reader_fail(reader, "a record has either formations or a position, not both");
    }
    if (line->army == ARMY_UNKNOWN) {
        return header->given[KEYWORD_ARMY][OPPONENT(line->owner)].army != ARMY_UNKNOWN ||
               reader_fail(reader, "only one army can be unknown");
    }
    reader_next(reader);
    return is_position ? read_position_rows(reader, &header->rows)
                       : read_formation_rows(reader, line->owner, &header->rows);
}

static bool read_header_line(Reader *reader, Header *header, Record *record)
{
    KeywordLine line;

    if (!read_keyword_line(reader, &line)) {
        return false;
    }
    if (line.keyword == KEYWORD_NET) {
        return (record_net(record, reader->words[1]) == NULL &&
                record_set_net(record, reader->words[1], reader->words[2])) ||
               reader_fail(reader, "a repeated or malformed network setting, or too many");
    }

    unsigned *seen_on = line.keyword == KEYWORD_GUESS
                            ? &header->line_of_guess[line.owner][line.square]
                            : &header->line_of[line.keyword][line.owner];
    if (*seen_on != 0) {
        return reader_fail(reader, "\"%s\" was already given on line %u", reader->words[0],
                           *seen_on);
    }
    *seen_on = reader->number;
    header->given[line.keyword][line.owner] = line;

    switch (line.keyword) {
    case KEYWORD_NAME:
        return read_name(reader, record->name[line.owner]);
    case KEYWORD_PLAYER:
        record->player[line.owner] = line.player;
        return true;
    case KEYWORD_GUESS:
        record->guess[line.owner][line.square] = line.type;
        return true;
    case KEYWORD_ARMY:
    case KEYWORD_POSITION:
        return read_rows_below(reader, header, &line);
    default:
        return true;
    }
}

static bool start_from_formations(Reader *reader, const Header *header, Record *record)
{
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        ArmyState army = header->given[KEYWORD_ARMY][side].army;
        PieceType formation[ARMY_SIZE];

        if (!header->line_of[KEYWORD_ARMY][side]) {
            return reader_fail(reader, "%s's formation is missing", side_title(side));
        }
        if (army == ARMY_UNKNOWN) {
            record_conceal(record, side);
        } else {
            formation_of(header->rows.board, side, formation);
            record_deploy(record, side, formation, army == ARMY_READY);
        }
    }

    unsigned turn = header->line_of[KEYWORD_TURN][RED];
    unsigned quiet = header->line_of[KEYWORD_QUIET][RED];
    return (turn == 0 && quiet == 0) ||
           reader_fail_at(reader, turn ? turn : quiet, "\"%s\" is only for a position",
                          turn ? "turn" : "quiet");
}

static bool check_guesses(Reader *reader, const Header *header, const Record *record)
{
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        for (Square square = 0; square < BOARD_CELLS; ++square) {
            if (header->line_of_guess[side][square] &&
                !BELONGS_TO(record->start.truth.board[square], OPPONENT(side))) {
                return reader_fail_at(reader, header->line_of_guess[side][square],
                                      "no enemy piece started on that square");
            }
        }
    }
    return true;
}

static bool start_game(Reader *reader, const Header *header, Record *record)
{
    Position position = {.rules = header->given[KEYWORD_RULES][RED].rules,
                         .turn = header->given[KEYWORD_TURN][RED].side,
                         .quiet = header->given[KEYWORD_QUIET][RED].quiet};

    if (!check_rows(reader, &header->rows, position.rules)) {
        return false;
    }
    if (header->line_of[KEYWORD_POSITION][RED]) {
        memcpy(position.board, header->rows.board, BOARD_CELLS);
        record_place(record, &position);
        return true;
    }
    record->start.truth.rules = position.rules;
    return start_from_formations(reader, header, record);
}

static bool read_record(Reader *reader, Record *record)
{
    Header header = {0};

    if (!read_version(reader)) {
        return false;
    }
    record_init(record, 0);
    while (reader->count > 0) {
        if (!read_header_line(reader, &header, record)) {
            return false;
        }
        if (header.line_of[KEYWORD_MOVES][RED]) {
            break;
        }
        reader_next(reader);
    }
    if (!start_game(reader, &header, record) || !check_guesses(reader, &header, record) ||
        !read_moves(reader, record)) {
        return false;
    }
    if (header.line_of[KEYWORD_DRAW_OFFER][RED] && record->now.truth.phase != PHASE_OVER) {
        record->offers_draw[header.given[KEYWORD_DRAW_OFFER][RED].side] = true;
    }
    return true;
}

bool record_parse(Record *record, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    Reader reader;

    if (!reader_open(&reader, name, bytes, size, error)) {
        return false;
    }

    bool ok = read_record(&reader, record);
    reader_close(&reader);
    return ok;
}

bool record_load(Record *record, const char *path, Error *error)
{
    uint8_t *bytes = NULL;
    size_t size = 0;
    bool ok = file_read(path, MAX_FILE_BYTES, &bytes, &size, error) &&
              record_parse(record, path, bytes, size, error);

    free(bytes);
    return ok;
}
