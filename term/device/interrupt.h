/* Ctrl-C and its kin, for a command that has no terminal open but must tidy up. Outside engines
 * have sessions of their own, so it must live long enough to end them. */
#ifndef JMC_TERM_DEVICE_INTERRUPT_H
#define JMC_TERM_DEVICE_INTERRUPT_H

#include <stdatomic.h>

/* Returns the flag that SIGINT, SIGTERM, SIGHUP and SIGPIPE set from now on. */
atomic_bool *interrupt_catch(void);

#endif
