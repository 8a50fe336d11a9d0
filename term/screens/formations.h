/* The pages that save a formation by name, and load one. Each leaves a `report` for the player. */
#ifndef JMC_TERM_SCREENS_FORMATIONS_H
#define JMC_TERM_SCREENS_FORMATIONS_H

#include "core/setup.h"
#include "term/words/text.h"

/* Offers `own_name`, which may be empty, and replaces that one without asking. */
bool formations_save(const PieceType *formation, const char *own_name, Phrase *report);

/* Returns whether `formation` now holds one that is valid under the rules. */
bool formations_load(PieceType *formation, Rules rules, Phrase *report);

#endif
