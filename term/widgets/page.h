/* The furniture of every screen: a title bar above, a bar of keys below, and a smallest size. */
#ifndef JMC_TERM_WIDGETS_PAGE_H
#define JMC_TERM_WIDGETS_PAGE_H

#include "term/widgets/paint.h"

enum { PAGE_ROWS = 24, PAGE_COLUMNS = 80, PAGE_BARS = 2 };

/* A list of these ends with a NULL name. */
typedef struct {
    const char *name; /* both are translated when they are shown */
    const char *meaning;
    Key key; /* what a click on it does */
} KeyHint;

/* Starts a frame, and gives the room between the bars. If the terminal is too small it shows a
 * notice instead, and returns false. */
bool page_begin(const char *title, const KeyHint *keys, Area *body);

/* For a page that began with NULL for its keys. */
void page_key_bar(const KeyHint *keys);

/* The room that the last page had. */
Area page_body(void);

/* Whether the last frame was more than that notice. */
bool page_is_showing(void);

/* The middle of the body, for text. */
Area page_column(Area body);

void page_keys(Area line, Ink ground, const KeyHint *keys);

/* A heading with a rule after it, which it takes off the top of the area. */
void page_heading(Area *area, const char *text);

#endif
