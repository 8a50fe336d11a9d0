#include "record/read_moves.h"

#include "record/blame.h"
#include "record/notation.h"
#include "record/peer_state.h"

#include <string.h>

typedef enum { ITEM_END, ITEM_MOVE, ITEM_ENDING, ITEM_RESULT, ITEM_OFF_BOARD, ITEM_JUNK } ItemKind;

typedef struct {
    ItemKind kind;
    Move move; /* with the outcome that was written, if any */
    Winner winner;
    Reason reason;
    char square[4];   /* the one that is off the board */
    const char *junk; /* the word that could not be read */
} Item;

/* A place in a line. A move may span words, and a word may hold a number as well as a move. */
typedef struct {
    const Reader *reader;
    size_t word;
    const char *at;
} Scan;

static const char digits[] = "0123456789";

static const char *word_ahead(const Scan *scan, size_t ahead)
{
    return scan->word + ahead < scan->reader->count ? scan->reader->words[scan->word + ahead] : "";
}

static void skip_words(Scan *scan, size_t count)
{
    scan->word += count;
    scan->at = word_ahead(scan, 0);
}

static void skip_characters(Scan *scan, size_t count)
{
    scan->at += count;
    if (*scan->at == '\0') {
        skip_words(scan, 1);
    }
}

/* Whether nothing is left of a word but the stop that ends a sentence, or a verdict on a move. */
static bool is_punctuation(const char *rest)
{
    return rest[strspn(rest, ".!?")] == '\0';
}

static bool starts_phrase(const char *word, const char *phrase)
{
    size_t length = strcspn(phrase, " ");

    return strncmp(word, phrase, length) == 0 && is_punctuation(word + length);
}

static bool scan_square(Scan *scan, Item *item, Square *square)
{
    size_t length = *scan->at >= 'a' && *scan->at <= 'z' ? 1 + strspn(scan->at + 1, digits) : 0;

    if (length < 2 || length >= sizeof item->square) {
        return false;
    }
    memcpy(item->square, scan->at, length);
    item->square[length] = '\0';
    if (!parse_square(item->square, square)) {
        item->kind = ITEM_OFF_BOARD;
        return false;
    }
    scan->at += length;
    return true;
}

static void scan_outcome(Scan *scan, Move *move)
{
    for (Outcome outcome = NO_BATTLE + 1; outcome <= OUTCOME_BOTH; ++outcome) {
        if (starts_phrase(scan->at, outcome_word(outcome))) {
            move->outcome = outcome;
            skip_words(scan, 1);
            return;
        }
    }
}

static void scan_move(Scan *scan, Item *item)
{
    if (!scan_square(scan, item, &item->move.from)) {
        return;
    }
    skip_characters(scan, 0);
    if (*scan->at == '-' || *scan->at == 'x') {
        skip_characters(scan, 1);
    }
    if (scan_square(scan, item, &item->move.to) && is_punctuation(scan->at)) {
        skip_words(scan, 1);
        scan_outcome(scan, &item->move);
        item->kind = ITEM_MOVE;
    }
}

static bool scan_phrase(Scan *scan, const char *phrase)
{
    Scan ahead = *scan;

    while (*phrase != '\0') {
        if (!starts_phrase(ahead.at, phrase)) {
            return false;
        }
        skip_words(&ahead, 1);
        phrase += strcspn(phrase, " ");
        phrase += *phrase == ' ';
    }
    *scan = ahead;
    return true;
}

static bool scan_ending(Scan *scan, Item *item)
{
    for (item->reason = REASON_RESIGNATION; item->reason < REASON_COUNT; ++item->reason) {
        for (item->winner = RED; item->winner <= DRAW; ++item->winner) {
            const char *phrase = ending_words(item->winner, item->reason);

            if (phrase != NULL && scan_phrase(scan, phrase)) {
                return true;
            }
        }
    }
    return false;
}

static Item scan_item(Scan *scan)
{
    Item item = {.kind = ITEM_JUNK};
    size_t number = strspn(scan->at, digits);
    size_t stop = strspn(scan->at + number, ".):");

    /* A spreadsheet takes "12." for a number, and saves it without the stop. */
    if (number > 0 && (stop > 0 || (scan->at[number] == '\0' && *word_ahead(scan, 1) != '\0'))) {
        skip_characters(scan, number + stop);
    }

    const char *first = word_ahead(scan, 0);
    const char *second = word_ahead(scan, 1);
    if (*scan->at == '\0') {
        item.kind = ITEM_END;
    } else if (scan_ending(scan, &item)) {
        item.kind = ITEM_ENDING;
    } else if (strcmp(scan->at, "result") == 0 && parse_winner(second, &item.winner) &&
               parse_reason(word_ahead(scan, 2), &item.reason)) {
        item.kind = ITEM_RESULT;
        skip_words(scan, 3);
    } else if (parse_winner(first, &item.winner) && *second != '\0') {
        item.junk = second;
    } else {
        scan_move(scan, &item);
        item.junk = *word_ahead(scan, 0) != '\0' ? word_ahead(scan, 0) : first;
    }
    return item;
}

bool looks_like_moves(const Reader *reader)
{
    Scan scan = {reader, 0, reader->words[0]};
    ItemKind kind = scan_item(&scan).kind;

    if (kind == ITEM_END) {
        return false;
    }
    while (kind != ITEM_END && kind < ITEM_OFF_BOARD) {
        kind = scan_item(&scan).kind;
    }
    return kind == ITEM_END;
}

bool read_lone_move(const Reader *reader, Move *move)
{
    Scan scan = {reader, 0, reader->words[0]};
    Item item = scan_item(&scan);

    *move = item.move;
    return item.kind == ITEM_MOVE && scan_item(&scan).kind == ITEM_END;
}

/* Why a move cannot be made, as far as anyone at the table could tell; or NULL. */
static const char *public_objection(const Position *now, Move move)
{
    if (now->phase != PHASE_PLAY) {
        return now->phase == PHASE_OVER ? "the game is over" : "the set-up is not finished";
    }
    if (now->board[move.from] == EMPTY) {
        return "there is no piece to move";
    }
    if (!BELONGS_TO(now->board[move.from], now->turn)) {
        return now->turn == RED ? "it is Red's turn" : "it is Blue's turn";
    }
    if (now->board[move.to] == EMPTY && move.outcome != NO_BATTLE) {
        return "there was no battle, so there is no outcome";
    }
    return NULL;
}

static bool apply_move(Reader *reader, Record *record, Move move)
{
    const Position *now = &record->now.truth;
    const char *objection = public_objection(now, move);
    bool partial = record_is_partial(record);

    if (objection == NULL && partial && now->board[move.to] != EMPTY && move.outcome == NO_BATTLE) {
        objection = "with an army unknown, a battle needs its outcome";
    }
    if (objection == NULL &&
        !(partial ? record_follow(record, move) : record_play(record, move.from, move.to))) {
        objection = "not a legal move";
    }
    if (objection != NULL) {
        return reader_fail(reader, "%s: %s", move_text(move).text, objection);
    }
    return move.outcome == NO_BATTLE || move.outcome == now->last.outcome ||
           reader_fail(reader, "%s: the outcome was \"%s\", not \"%s\"", move_text(move).text,
                       outcome_word(now->last.outcome), outcome_word(move.outcome));
}

static bool apply(Reader *reader, Record *record, const Item *item)
{
    if (item->kind == ITEM_MOVE) {
        return apply_move(reader, record, item->move);
    }
    if (item->kind == ITEM_OFF_BOARD) {
        return reader_fail(reader, "no such square: %s", item->square);
    }
    if (item->kind == ITEM_JUNK) {
        reader_fail(reader, "expected a move such as \"b4-b5\" or \"b4-b5 won\", or an ending such "
                            "as \"red resigns\"");
        return blame_word(reader, item->junk);
    }
    if (item->kind == ITEM_RESULT && !record_is_partial(record)) {
        return reader_fail(reader, "\"result\" is only for a record with an unknown army");
    }
    if (record->now.truth.phase == PHASE_OVER) {
        return reader_fail(reader, "the game is already over");
    }
    record_end(record, item->winner, item->reason);
    return true;
}

bool read_moves(Reader *reader, Record *record)
{
    while (reader_next(reader) && !is_peer_heading(reader)) {
        Scan scan = {reader, 0, reader->words[0]};

        for (Item item = scan_item(&scan); item.kind != ITEM_END; item = scan_item(&scan)) {
            if (!apply(reader, record, &item)) {
                return false;
            }
            reader_mark_next(reader);
        }
    }
    return true;
}
