/* The words that records, commands and the engine protocol share. They are never translated. */
#ifndef JMC_RECORD_NOTATION_H
#define JMC_RECORD_NOTATION_H

#include "core/view.h"

#include <stdio.h>

const char *type_id(PieceType type);      /* "ltg", or "?" for HIDDEN */
const char *type_english(PieceType type); /* "lieutenant general" */
const char *type_kanji(PieceType type);   /* "中将" */
const char *type_kana(PieceType type);    /* "タンク", or "" */
const char *side_word(Viewer side);       /* "red", "blue", "public", "all" */
const char *side_title(Side side);        /* "Red", "Blue" */
const char *winner_word(Winner winner);   /* "red", "blue", "draw" */
const char *reason_word(Reason reason);
/* "red resigns" and the other endings that players call; else NULL. */
const char *ending_words(Winner winner, Reason reason);
const char *outcome_word(Outcome outcome); /* "" for NO_BATTLE */
const char *rule_word(uint8_t bit);        /* the house rule 1 << bit */

/* Returned by value, so `move_text(move).text` can go straight into a printf. */
typedef struct {
    char text[12];
} Word;

Word square_text(Square square);
Word move_text(Move move);          /* "b4-b5" */
Word refereed_move_text(Move move); /* "b4-b5 won" */

typedef struct {
    uint32_t initial_ms; /* 0 for no clock */
    uint32_t increment_ms;
} TimeControl;

/* Each takes a whole lower-case word, and leaves its result alone if it returns false. */
bool parse_type(const char *word, PieceType *type);
bool parse_side(const char *word, Side *side);
bool parse_viewer(const char *word, Viewer *viewer);
bool parse_winner(const char *word, Winner *winner);
bool parse_reason(const char *word, Reason *reason);
bool parse_outcome(const char *word, Outcome *outcome);
bool parse_rule(const char *word, Rules *rule);
bool parse_square(const char *word, Square *square);
bool parse_move(const char *word, Move *move); /* "b4-b5", with NO_BATTLE */
/* A real day, year first, with -, / or . between. `date` gets its 11 bytes as YYYY-MM-DD. */
bool parse_date(const char *word, char *date);
/* "10+5", "0.5+0" or "10": minutes each, up to a day, and then seconds a move, up to an hour. */
bool parse_time_control(const char *word, TimeControl *control);
/* Decimal digits only, up to `most`. */
bool parse_number(const char *word, uint64_t most, uint64_t *number);

/* The eight rows of a position. */
void print_position(FILE *out, const Piece *board, const char *indent);

#endif
