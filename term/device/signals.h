/* Signals, turned into something that the event loop can poll. */
#ifndef JMC_TERM_DEVICE_SIGNALS_H
#define JMC_TERM_DEVICE_SIGNALS_H

#include <stdbool.h>

enum { SIGNALLED_END = 1, SIGNALLED_STOP = 2, SIGNALLED_CONTINUE = 4, SIGNALLED_RESIZE = 8 };

/* `last_words` is called from the handler of a fatal signal, so it must be safe there. */
bool signals_catch(void (*last_words)(void));
void signals_release(void);

/* Can be read when signals_take has something. */
int signals_descriptor(void);
/* The SIGNALLED_ bits of whatever has come since the last call. */
unsigned signals_take(void);

/* Stops the program as Ctrl-Z would have, and returns when it is continued. */
void signals_stop(void);

#endif
