#include "term/device/emit.h"

#include <curses.h>
#include <errno.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

void emit_bytes(const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t sent = write(STDOUT_FILENO, bytes, length);

        if (sent < 0 && errno != EINTR) {
            return;
        }
        if (sent > 0) {
            bytes += sent;
            length -= (size_t)sent;
        }
    }
}

void emit_text(const char *text)
{
    emit_bytes(text, strlen(text));
}

void emit_capability(const char *capability)
{
    if (capability != NULL) {
        tputs(capability, 1, putchar);
        fflush(stdout);
    }
}

void emit_move(int row, int column)
{
    emit_capability(tiparm(cursor_address, row, column));
}
