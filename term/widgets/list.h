/* A list with one item chosen, which scrolls to keep that item in sight. */
#ifndef JMC_TERM_WIDGETS_LIST_H
#define JMC_TERM_WIDGETS_LIST_H

#include "term/widgets/paint.h"
#include "term/words/text.h"

typedef struct {
    int count;
    int chosen;
    int top;          /* the first item in sight */
    const char *keys; /* one for each item, or NULL to number the first nine */
} List;

/* Scrolls for an area of this height, and returns the index after the last item in sight. */
int list_scroll(List *list, int height);

void list_paint(List *list, Area area, const char *const *items);

/* For items that are costly to describe: only those in sight are asked for. */
typedef Phrase ItemText(const void *context, int index);
void list_paint_with(List *list, Area area, ItemText *text_of, const void *context);

/* Returns true if the key picks an item: RETURN, its own key or a click. */
bool list_key(List *list, Key key);

#endif
