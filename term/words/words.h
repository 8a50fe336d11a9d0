/* The game's things and happenings, in the user's language. */
#ifndef JMC_TERM_WORDS_WORDS_H
#define JMC_TERM_WORDS_WORDS_H

#include "ai/notebook/notebook.h"
#include "play/seat.h"
#include "record/record.h"
#include "term/words/text.h"

const char *side_name(Side side);
const char *player_kind_name(PlayerKind kind);
const char *type_name(PieceType type);
const char *type_label(PieceType type); /* on a piece: at most 6 columns */
const char *type_short(PieceType type); /* in a table: at most 4 columns */
const char *type_movement(PieceType type);
/* What sets the type apart from its place in the order of strength, or "". */
const char *type_remark(PieceType type, Rules rules);
const char *rule_meaning(uint8_t bit);
const char *outcome_name(Outcome outcome);
const char *notice_words(Notice notice);

/* Short names, with spaces between them. */
Phrase types_words(TypeSet types);
/* For a type that moves: what it beats or what beats it, whichever is shorter. */
Phrase strength_words(PieceType type, Rules rules);
/* "Beat your tank: not col ltc". A long list is left out, unless it is wanted in full. */
Phrase clue_words(const Clue *clue, bool in_full);
/* Names only what `before`, the position in which the move was made, shows. */
Phrase move_words(const Position *before, Move move);
Phrase result_words(const Position *position);

#endif
