/* The one place where the program waits. */
#ifndef JMC_TERM_WIDGETS_EVENTS_H
#define JMC_TERM_WIDGETS_EVENTS_H

#include "session/session.h"
#include "term/device/keys.h"

typedef enum {
    EVENT_PRESS,
    EVENT_TIME, /* the deadline has passed, and no key is waiting */
    EVENT_REDRAW,
    EVENT_LEAVE /* the page must close, to end the program, hide a secret or open pasted mail */
} EventKind;

typedef struct {
    EventKind kind;
    Key key;       /* as key_command gives it; PRESS_NOTHING for any other kind of event */
    Key character; /* as it was typed */
    bool pasted;
    int row;
    int column;
} Event;

/* Milliseconds from some moment in the past. */
typedef int64_t Time;
#define NEVER INT64_MAX

Time time_now(void);
/* NEVER for a negative number. */
Time time_after(int milliseconds);

Event event_wait(Time deadline);

/* For a page with nothing else to wait for. SPACE on a secret page hides it. */
Event event_next(void);

/* Keeps a session at work during every wait, until this is called with NULL. Its work ends the wait
 * with EVENT_REDRAW. Returns the one that was being served. */
Session *events_serve(Session *session);

/* While the screen is secret, a resize or Ctrl-Z makes every wait return EVENT_LEAVE, until the
 * pages have all closed and this is called again. */
void events_set_secret(bool secret);
bool events_must_hide(void);

#endif
