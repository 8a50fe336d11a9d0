#include "record/read_keywords.h"

#include "record/blame.h"
#include "record/notation.h"
#include "record/read_moves.h"
#include "record/read_rows.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *word;
    Keyword keyword;
    Side owner;
} keywords[] = {
    {"red-name", KEYWORD_NAME, RED},
    {"blue-name", KEYWORD_NAME, BLUE},
    {"red-player", KEYWORD_PLAYER, RED},
    {"blue-player", KEYWORD_PLAYER, BLUE},
    {"red-guess", KEYWORD_GUESS, RED},
    {"blue-guess", KEYWORD_GUESS, BLUE},
    {"red", KEYWORD_ARMY, RED},
    {"blue", KEYWORD_ARMY, BLUE},
    {"rules", KEYWORD_RULES, RED},
    {"position", KEYWORD_POSITION, RED},
    {"turn", KEYWORD_TURN, RED},
    {"quiet", KEYWORD_QUIET, RED},
    {"net", KEYWORD_NET, RED},
    {"draw-offer", KEYWORD_DRAW_OFFER, RED},
    {"moves", KEYWORD_MOVES, RED},
    {"audit", KEYWORD_AUDIT, RED},
    {"variant", KEYWORD_VARIANT, RED},
    {"date", KEYWORD_DATE, RED},
    {"clock", KEYWORD_CLOCK, RED},
    {"red-time", KEYWORD_TIME, RED},
    {"blue-time", KEYWORD_TIME, BLUE},
    {"red-hints", KEYWORD_HINTS, RED},
    {"blue-hints", KEYWORD_HINTS, BLUE},
    {"red-take-backs", KEYWORD_TAKE_BACKS, RED},
    {"blue-take-backs", KEYWORD_TAKE_BACKS, BLUE},
};

static bool expected(Reader *reader, const char *what)
{
    reader_fail(reader, "\"%s\" takes %s", reader->words[0], what);
    return reader->count == 2 && blame_word(reader, reader->words[1]);
}

/* With or without a colon. */
static bool is_keyword(const char *word, const char *keyword)
{
    size_t length = strlen(keyword);

    return strncmp(word, keyword, length) == 0 && word[length + (word[length] == ':')] == '\0';
}

static bool read_rules(Reader *reader, Rules *rules)
{
    for (size_t i = 1; i < reader->count; ++i) {
        Rules rule = 0;

        if (!parse_rule(reader->words[i], &rule)) {
            return reader_fail(reader, "no house rule \"%.40s\": there are %s, %s, %s and %s",
                               reader->words[i], rule_word(0), rule_word(1), rule_word(2),
                               rule_word(3));
        }
        *rules |= rule;
    }
    return true;
}

static bool read_numbers(const Reader *reader, size_t count, uint32_t most, uint32_t *numbers)
{
    for (size_t i = 0; i < count; ++i) {
        uint64_t number = 0;

        if (reader->count != count + 1 || !parse_number(reader->words[i + 1], most, &number)) {
            return false;
        }
        numbers[i] = (uint32_t)number;
    }
    return true;
}

static bool read_audit(const Reader *reader, PeerAudit *audit)
{
    const char *cause = reader->count == 3 ? reader->words[2] : "";
    size_t length = strspn(cause, "abcdefghijklmnopqrstuvwxyz0123456789-");

    if (reader->count > 3 || cause[length] != '\0' || length >= sizeof audit->cause) {
        return false;
    }
    memcpy(audit->cause, cause, length + 1);
    for (audit->state = PEER_AUDIT_PENDING; audit->state < PEER_AUDIT_FAILED; ++audit->state) {
        if (reader_has(reader, 1, peer_audit_word(audit->state))) {
            return length == 0;
        }
    }
    return reader_has(reader, 1, peer_audit_word(PEER_AUDIT_FAILED));
}

static bool read_values(Reader *reader, KeywordLine *line)
{
    const char *const *words = reader->words;
    size_t values = reader->count - 1;

    switch (line->keyword) {
    case KEYWORD_NAME:
        return true;
    case KEYWORD_PLAYER:
        return (parse_player(words[1], &line->player) &&
                (values == 1 || line->player == PLAYER_ENGINE)) ||
               expected(reader, "human, random, easy, bbc, normal, hard, engine or remote");
    case KEYWORD_GUESS:
        return (values == 2 && parse_square(words[1], &line->square) &&
                parse_type(words[2], &line->type)) ||
               expected(reader, "a square and a piece");
    case KEYWORD_ARMY:
        line->army = reader_has(reader, 1, "arranging") ? ARMY_ARRANGING
                     : reader_has(reader, 1, "unknown") ? ARMY_UNKNOWN
                                                        : ARMY_READY;
        return values == (line->army != ARMY_READY) ||
               expected(reader, "its formation on the four lines below it");
    case KEYWORD_RULES:
        return read_rules(reader, &line->rules);
    case KEYWORD_TURN:
    case KEYWORD_DRAW_OFFER:
        return (values == 1 && parse_side(words[1], &line->side)) ||
               expected(reader, "red or blue");
    case KEYWORD_QUIET:
        return read_numbers(reader, 1, QUIET_LIMIT, line->numbers) ||
               expected(reader, "a number from 0 to 100");
    case KEYWORD_VARIANT:
        return (values == 1 && strcmp(words[1], RECORD_VARIANT) == 0) ||
               reader_fail(reader, "this jmc plays only \"variant " RECORD_VARIANT "\"");
    case KEYWORD_DATE:
        return (values == 1 && parse_date(words[1], line->date)) ||
               expected(reader, "a day as year-month-day, such as 2026-12-31");
    case KEYWORD_AUDIT:
        return read_audit(reader, &line->audit) ||
               expected(reader, "pending, passed, or failed and a cause");
    case KEYWORD_CLOCK:
        return (read_numbers(reader, 2, UINT32_MAX, line->numbers) && line->numbers[0] > 0) ||
               expected(reader, "the starting time and the increment, in milliseconds");
    case KEYWORD_TIME:
    case KEYWORD_HINTS:
    case KEYWORD_TAKE_BACKS:
        return read_numbers(reader, 1, UINT32_MAX, line->numbers) ||
               expected(reader, "a whole number");
    case KEYWORD_NET:
        return values == 2 || expected(reader, "a key and a value");
    default:
        return values == 0 || expected(reader, "a line of its own");
    }
}

bool read_keyword_line(Reader *reader, KeywordLine *line)
{
    for (size_t i = 0; i < sizeof keywords / sizeof keywords[0]; ++i) {
        if (is_keyword(reader->words[0], keywords[i].word)) {
            *line = (KeywordLine){.keyword = keywords[i].keyword, .owner = keywords[i].owner};
            return read_values(reader, line);
        }
    }
    if (looks_like_row(reader)) {
        return reader_fail(reader, "a row of pieces where none belongs");
    }
    if (looks_like_moves(reader)) {
        return reader_fail(reader, "moves belong below a \"moves\" line");
    }
    reader_fail(reader, "expected a keyword such as rules, red, blue, position or moves");
    return blame_word(reader, reader->words[0]);
}

bool is_title(Reader *reader)
{
    KeywordLine line;

    /* "Net game one", "Date 2026-12-31", "Position #3" and "Red:" are likelier titles than strays.
     */
    const char *comment = reader->typed + reader->comment;
    bool is_numbered = comment[0] == '#' && isdigit((uint8_t)comment[1]);
    bool is_caption = reader->count == 1 && (is_numbered || strchr(reader->words[0], ':') != NULL);
    bool is_header = read_keyword_line(reader, &line) && line.keyword != KEYWORD_NET &&
                     line.keyword < KEYWORD_VARIANT && !is_caption;

    return !is_header && !looks_like_row(reader) && !looks_like_moves(reader);
}
