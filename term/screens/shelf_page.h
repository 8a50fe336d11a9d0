/* A list of one shelf of the library, from which an item is opened, renamed or deleted. */
#ifndef JMC_TERM_SCREENS_SHELF_PAGE_H
#define JMC_TERM_SCREENS_SHELF_PAGE_H

#include "record/library.h"
#include "term/words/text.h"

enum { ITEM_NAME_SIZE = 96 };

/* A row is an item, or else one of the page's own, which come first. */
typedef struct {
    const ShelfItem *item; /* NULL for the page's own */
    int index;
} ShelfRow;

typedef struct {
    Shelf shelf;
    const char *title;
    const char *if_empty;
    int own_rows;
    Phrase (*line)(ShelfRow row);
    Phrase (*details)(ShelfRow row); /* shown below the list, for the chosen row */
} ShelfPage;

/* Returns false if the user goes back. Otherwise it gives the row's index, and its item, whose name
 * is empty for a row of the page's own. */
bool shelf_page(const ShelfPage *page, int *index, ShelfItem *item);

/* Edits `name`, of ITEM_NAME_SIZE bytes, until an item may have it. */
bool shelf_ask_name(const char *title, const char *question, char *name);

/* The day on which the item was last saved. */
Phrase shelf_item_time(const ShelfItem *item, bool with_hour);

#endif
