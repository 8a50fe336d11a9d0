/* Reads a record: its title, its header, then its moves. */
#include "base/file.h"
#include "record/formation.h"
#include "record/name.h"
#include "record/notation.h"
#include "record/peer_state.h"
#include "record/read_keywords.h"
#include "record/read_moves.h"
#include "record/read_rows.h"
#include "record/record_text.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

/* The keys of an outline. Each keyword has a block of them, for its rows, squares or settings. */
enum {
    VERSION_KEY = 1,
    KEYS_PER_KEYWORD = 256,
    MOVES_KEY = FIRST_LIST_KEY,
    PEER_KEY = MOVES_KEY + 2 * MAX_PLIES
};

/* The header's lines come in any order, so they are gathered before they are judged. */
typedef struct {
    unsigned line_of[KEYWORD_COUNT][SIDE_COUNT]; /* 0 if absent */
    KeywordLine given[KEYWORD_COUNT][SIDE_COUNT];
    unsigned line_of_guess[SIDE_COUNT][BOARD_CELLS];
    Rows rows;
    uint64_t version;
    unsigned version_line;
    uint8_t net_settings;
} Header;

static bool is_version_line(const Reader *reader)
{
    return reader->count == 2 && reader_has(reader, 0, "jmc") &&
           reader->words[1][strspn(reader->words[1], "0123456789")] == '\0';
}

/* Passes any title and the `jmc N` line, and stops on the line after them. */
static bool read_version(Reader *reader, Header *header)
{
    if (reader->count == 0) {
        return reader_fail(reader, "the file is empty");
    }
    for (; reader->count > 0 && is_title(reader); reader_next(reader)) {
        if (is_version_line(reader)) {
            header->version_line = reader->number;
            header->version = UINT64_MAX;
            parse_number(reader->words[1], UINT64_MAX, &header->version);
        }
    }
    if (header->version_line == 0) {
        return reader->count == 0
                   ? reader_fail_at(reader, 1, "not a game record: it has no \"jmc 1\" line")
                   : reader_fail(reader, "expected the header \"jmc 1\" above this line");
    }
    if (header->version == 0 || header->version > RECORD_VERSION) {
        return reader_fail_at(reader, header->version_line, "%s: this one reads versions 1 to %d",
                              header->version == 0 ? "written by no jmc" : "written by a newer jmc",
                              RECORD_VERSION);
    }
    /* What followed the last such line was no title after all. */
    reader_return_to(reader, header->version_line);
    reader_mark(reader, VERSION_KEY);
    reader_next(reader);
    return true;
}

static bool read_name(Reader *reader, char *name)
{
    char typed[NAME_BUFFER];
    char line[MAX_LINE_BYTES + 1];

    reader->comment = name_read(reader->typed, typed);
    reader_mark(reader, reader->key);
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

static Key key_of(const KeywordLine *line, const Header *header)
{
    Key block = (1 + (Key)line->keyword * SIDE_COUNT + line->owner) * KEYS_PER_KEYWORD;

    if (line->keyword == KEYWORD_MOVES) {
        return MOVES_KEY;
    }
    return block + (line->keyword == KEYWORD_NET ? header->net_settings : line->square);
}

static bool read_header_line(Reader *reader, Header *header, Record *record)
{
    KeywordLine line;

    if (!read_keyword_line(reader, &line)) {
        return false;
    }
    reader_mark(reader, key_of(&line, header));
    if (line.keyword == KEYWORD_NET) {
        ++header->net_settings;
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
    case KEYWORD_DATE:
        memcpy(record->date, line.date, DATE_SIZE);
        return true;
    case KEYWORD_AUDIT:
        record->audit = line.audit;
        return true;
    case KEYWORD_HINTS:
        record->hints[line.owner] = line.numbers[0];
        return true;
    case KEYWORD_TAKE_BACKS:
        record->take_backs[line.owner] = line.numbers[0];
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

static bool set_clock(Reader *reader, const Header *header, RecordClock *clock)
{
    clock->initial_ms = header->given[KEYWORD_CLOCK][RED].numbers[0];
    clock->increment_ms = header->given[KEYWORD_CLOCK][RED].numbers[1];
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        unsigned line = header->line_of[KEYWORD_TIME][side];

        if (line != 0 && clock->initial_ms == 0) {
            return reader_fail_at(reader, line, "a time needs a \"clock\" line");
        }
        clock->remaining_ms[side] =
            line != 0 ? header->given[KEYWORD_TIME][side].numbers[0] : clock->initial_ms;
    }
    return true;
}

static bool start_game(Reader *reader, const Header *header, Record *record)
{
    Position position = {.rules = header->given[KEYWORD_RULES][RED].rules,
                         .turn = header->given[KEYWORD_TURN][RED].side,
                         .quiet = (uint8_t)header->given[KEYWORD_QUIET][RED].numbers[0]};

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

static bool read_record(Reader *reader, Record *record, FILE *peer)
{
    Header header = {0};

    if (!read_version(reader, &header)) {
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
    if (header.version > 1 && !header.line_of[KEYWORD_VARIANT][RED]) {
        return reader_fail_at(reader, header.version_line,
                              "version 2 needs the line \"variant " RECORD_VARIANT
                              "\": was this written by a newer jmc?");
    }
    if (!start_game(reader, &header, record) || !check_guesses(reader, &header, record) ||
        !set_clock(reader, &header, &record->clock) || !read_moves(reader, record)) {
        return false;
    }
    if (header.line_of[KEYWORD_DRAW_OFFER][RED] && record->now.truth.phase != PHASE_OVER) {
        record->offers_draw[header.given[KEYWORD_DRAW_OFFER][RED].side] = true;
    }
    if (reader->count > 0) {
        reader_mark(reader, PEER_KEY);
    }
    return peer_state_read(reader, peer);
}

static bool read_source(Record *record, FILE *peer, const Source *source, Error *error)
{
    bool is_long = source->size > MAX_FILE_BYTES && peer_state_is_in(source->bytes, source->size);
    Reader reader;

    if (!reader_open(&reader, source, is_long ? MAX_PEER_RECORD_BYTES : MAX_FILE_BYTES, error)) {
        return false;
    }

    bool ok = read_record(&reader, record, peer);
    reader_close(&reader);
    return ok;
}

bool record_from_text(Record *record, char **peer, const Source *source, Error *error)
{
    size_t size = 0;
    FILE *out = open_memstream(peer, &size);

    if (out == NULL) {
        return error_set(error, "%s: %s", source->name, strerror(errno));
    }

    bool ok = read_source(record, out, source, error);
    bool copied = !ferror(out);
    if ((fclose(out) != 0 || !copied) && ok) {
        ok = error_set(error, "%s: %s", source->name, strerror(ENOMEM));
    }
    if (!ok) {
        free(*peer);
        *peer = NULL;
    }
    return ok;
}

bool record_parse(Record *record, const char *name, const uint8_t *bytes, size_t size, Error *error)
{
    return read_source(record, NULL, &(Source){name, bytes, size, NULL}, error);
}

bool record_load(Record *record, const char *path, Error *error)
{
    uint8_t *bytes = NULL;
    size_t size = 0;
    bool ok = file_read(path, MAX_PEER_RECORD_BYTES, &bytes, &size, error) &&
              record_parse(record, path, bytes, size, error);

    free(bytes);
    return ok;
}
