/* The pages that save a formation by name, and load one. Each leaves a `report` for the player. */
#ifndef JMC_TERM_SCREENS_FORMATIONS_H
#define JMC_TERM_SCREENS_FORMATIONS_H

#include "core/setup.h"
#include "term/words/text.h"

void formations_save(const PieceType *formation, Phrase *report);

/* Returns whether `formation` now holds one that is valid under the rules. */
bool formations_load(PieceType *formation, Rules rules, Phrase *report);

#endif
