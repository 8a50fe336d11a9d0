#ifndef JMC_TERM_SCREENS_HELP_H
#define JMC_TERM_SCREENS_HELP_H

#include "core/rules.h"

/* The pages that teach the game, as it is played under these rules. */
void help_pages(Rules rules);

#endif
