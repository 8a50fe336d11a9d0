/* The game's things and happenings, in the user's language. */
#ifndef JMC_TERM_WORDS_WORDS_H
#define JMC_TERM_WORDS_WORDS_H

#include "ai/notebook/notebook.h"
#include "play/seat.h"
#include "record/player_kind.h"
#include "term/words/text.h"

const char *side_name(Side side);
const char *player_kind_name(PlayerKind kind);
const char *type_name(PieceType type);
const char *type_label(PieceType type);  /* on a piece: at most 8 columns */
const char *type_short(PieceType type);  /* in a list: at most 8 columns */
const char *type_narrow(PieceType type); /* the same, in at most 6 */
/* Whether short names are whole words, too wide to head a table's columns. */
bool type_names_are_wide(void);
const char *type_movement(PieceType type);
/* What sets the type apart from its place in the order of strength, or "". */
const char *type_remark(PieceType type, Rules rules);
const char *rule_meaning(uint8_t bit);
const char *stock_name(int stock);
const char *stock_advice(int stock);
const char *outcome_name(Outcome outcome);
/* One character, for a table of battles. It may be of ambiguous width. */
const char *outcome_sign(Outcome outcome);
const char *notice_words(Notice notice);

/* "Red's major", or "Blue's piece" for one that is hidden. */
Phrase piece_words(Piece piece);
/* A list of short names. */
Phrase types_words(TypeSet types);
/* "gen-ltc": the strongest and the weakest. Any that lie far below the rest, as an engineer
 * that has beaten a tank does, follow in full or as a "+". */
Phrase range_words(TypeSet types, bool in_full);
/* Only what is impossible or certain is 0 or 100. */
int percent(float chance);
/* "pln 25%" */
Phrase chance_words(PieceType type, float chance);
/* "Likeliest: pln 25%  gen 13%  ltg 13%" */
Phrase likeliest_words(const float *chances, TypeSet can_be);
/* For a type that moves: what it beats or what beats it, whichever is shorter. */
Phrase strength_words(PieceType type, Rules rules);
/* "Beat your tank: not col ltc". A long list is left out, unless it is wanted in full. */
Phrase clue_words(const Clue *clue, bool in_full);
/* Names only what `before`, the position in which the move was made, shows. */
Phrase move_words(const Position *before, Move move);
Phrase result_words(const Position *position);

#endif
