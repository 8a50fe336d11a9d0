/* What both editions say. */
#ifndef JMC_SCREEN_WORDS_H
#define JMC_SCREEN_WORDS_H

#include "play/seat.h"

/* For each Outcome, a message for the attacker; NULL if there was no battle. */
extern const char *const words_verdicts[];

/* Red, Blue, or A draw. */
void words_side(Winner side);

void words_square(Square square);

/* Two lines. */
void words_notice(Notice notice);

/* One line. */
void words_reason(Reason reason);

#endif
