/* The table of scores, as a page or as plain text. */
#ifndef JMC_TERM_SCREENS_STATS_PAGE_H
#define JMC_TERM_SCREENS_STATS_PAGE_H

#include "session/stats.h"

/* Counts the library's games. */
void stats_page(void);

void stats_print(FILE *out, const Stats *stats);

#endif
