/* Bytes for the terminal that do not go through curses. */
#ifndef JMC_TERM_DEVICE_EMIT_H
#define JMC_TERM_DEVICE_EMIT_H

#include <stddef.h>

/* These two are safe in a signal handler. */
void emit_bytes(const char *bytes, size_t length);
void emit_text(const char *text);

/* A string from terminfo, or NULL for one that this terminal lacks. */
void emit_capability(const char *capability);

void emit_move(int row, int column);

#endif
