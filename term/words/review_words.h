/* What a review or a hint has found, in the user's language. */
#ifndef JMC_TERM_WORDS_REVIEW_WORDS_H
#define JMC_TERM_WORDS_REVIEW_WORDS_H

#include "review/judgement.h"
#include "term/words/text.h"

/* One sentence about a move, which it calls "it". Empty for MOTIVE_NONE. */
Phrase motive_words(Motive motive);

/* "?!", "?" or "??", as in chess; or "". */
const char *grade_mark(Grade grade);

/* Up to three lines: the grade, the better move, and any luck. */
Phrase judgement_words(const Judgement *judgement);

/* A word or two for why a move changed the game. `judgement` is NULL for the enemy's move. */
const char *cause_words(const Judgement *judgement, Move move);

#endif
