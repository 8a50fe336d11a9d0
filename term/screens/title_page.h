#ifndef JMC_TERM_SCREENS_TITLE_PAGE_H
#define JMC_TERM_SCREENS_TITLE_PAGE_H

#include "term/widgets/list.h"

/* The opening screen. Returns false if the user quits, and otherwise leaves the choice in `list`.
 */
bool title_page(List *list, const char *const *items);

#endif
