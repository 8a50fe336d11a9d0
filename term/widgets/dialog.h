/* Pages that ask or tell one thing. The terminal must be open, and all text already translated.
 * Each gives up on ESCAPE, and at once if the program must end. */
#ifndef JMC_TERM_WIDGETS_DIALOG_H
#define JMC_TERM_WIDGETS_DIALOG_H

#include "term/widgets/list.h"

enum { DIALOG_CANCELLED = -1 };

/* Returns the index of the chosen item. `text` may be empty. */
int dialog_choose(const char *title, const char *text, const char *const *items, int count,
                  int first);

/* The same, for a list that has keys of its own. */
int dialog_choose_from(const char *title, const char *text, const char *const *items, List list);

/* Edits the line in `answer`, which holds the default. */
bool dialog_ask(const char *title, const char *text, char *answer, size_t size);

void dialog_tell(const char *title, const char *text);

/* Shows the text and returns, for a caller that is about to be busy. */
void dialog_show(const char *title, const char *text);

/* Shows the text until the session that is being served has worked. Returns false if the user gave
 * up first. */
bool dialog_wait(const char *title, const char *text);

#endif
