/* Lines of a table, lined up by the width that their text has on a terminal. */
#ifndef JMC_TERM_WIDGETS_COLUMNS_H
#define JMC_TERM_WIDGETS_COLUMNS_H

#include "term/words/text.h"

/* The text, cut short with ".." if it is wider. */
Phrase column_fit(const char *text, int width);

/* Each adds exactly `width` columns, at least one of them blank. */
void column_add_left(Phrase *line, const char *text, int width);
void column_add_right(Phrase *line, const char *text, int width);

#endif
