/* Another program, spoken to in lines. Nothing that it does can block or kill this one. */
#ifndef JMC_BASE_CHILD_H
#define JMC_BASE_CHILD_H

#include "base/error.h"

#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>

/* Past either limit, a program is flooding. */
enum { LONGEST_LINE = 1 << 16, LONGEST_ANSWER = 1 << 22 };

typedef struct Child Child;

/* Splits the command at spaces and runs it, without a shell, a terminal or any file of ours. Once
 * `*stop` is set, nothing waits for the program; `stop` may be NULL. */
Child *child_start(const char *command, const atomic_bool *stop, Error *error);

/* Adds to what the program will be sent at the next child_flush or child_read_line. */
void child_say(Child *child, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Sends as much as the program has room for. */
void child_flush(Child *child);

/* Gives the program this long, from now, for all the lines of its next answer. */
void child_allow(Child *child, uint64_t milliseconds);
/* The next line, which lasts until the next call, or NULL with the cause. */
char *child_read_line(Child *child, Error *error);

/* Adds the last lines of the program's standard error to the cause of a failure. */
void child_add_errors(Child *child, Error *error);

/* Kills the program and all that it started, and reaps it. If `politely`, it first gets the end of
 * its input and a moment in which to leave. */
void child_end(Child *child, bool politely);

#endif
