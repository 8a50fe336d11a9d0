#ifndef JMC_TERM_SCREENS_FORMATIONS_PAGE_H
#define JMC_TERM_SCREENS_FORMATIONS_PAGE_H

#include <stdint.h>

/* Lists the stock and saved formations, to edit outside a game. */
void formations_page(uint64_t seed);

#endif
