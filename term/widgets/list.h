/* A list with one item chosen, which scrolls to keep that item in sight. */
#ifndef JMC_TERM_WIDGETS_LIST_H
#define JMC_TERM_WIDGETS_LIST_H

#include "term/widgets/paint.h"

typedef struct {
    int count;
    int chosen;
    int top; /* the first item in view */
} List;

/* Scrolls for an area of this height, and returns the index after the last item in sight. */
int list_scroll(List *list, int height);

/* The first nine items are numbered. */
void list_paint(List *list, Area area, const char *const *items);

/* Returns true if the key picks an item: RETURN, its number or a click. */
bool list_key(List *list, Key key);

#endif
