#ifndef JMC_TERM_SCREENS_HELP_H
#define JMC_TERM_SCREENS_HELP_H

#include "core/rules.h"

/* The pages that teach the game, as it is played under these rules. */
void help_pages(Rules rules);

/* A list of these ends with NULL keys. Both are translated when they are shown. */
typedef struct {
    const char *keys;
    const char *meaning;
} KeyRow;

/* One page, for a screen with keys of its own. Any key closes it. */
void help_keys_page(const KeyRow *rows, const char *footnote);

#endif
