/* A program on a pseudo-terminal, read through libvterm as a user's terminal would show it.
 *
 * Output is shown a frame at a time, and a wait stops at the first frame that satisfies it, so a
 * test can miss nothing however fast the program is. A wait that times out fails the test.
 */
#ifndef JMC_TESTS_TERM_PTY_H
#define JMC_TESTS_TERM_PTY_H

#include "tests/support/support.h"

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>
#include <vterm.h>

/* Zero gives 80x24, xterm-256color and C.UTF-8. HOME and the XDG folders are scratch ones. */
typedef struct {
    int rows;
    int columns;
    const char *term;
    const char *locale;
    const char *setting;     /* one more NAME=VALUE */
    const char *typed_ahead; /* waits in the terminal when the program starts */
    bool no_alternate_screen;
    bool answers;      /* the program's questions, once they are shown */
    bool unprivileged; /* obeys file modes, even as root */
} PtyOptions;

typedef struct Pty Pty;

/* `argv` ends with NULL. The program is killed when the test ends. */
Pty *pty_start(PtyOptions options, const char *const *argv);

#define PTY_JMC_WITH(options, ...)                                                                 \
    pty_start(options, (const char *[]){jmc_path(), __VA_ARGS__, NULL})
#define PTY_JMC(...) PTY_JMC_WITH((PtyOptions){0}, __VA_ARGS__)

pid_t pty_pid(const Pty *pty);

void pty_send(Pty *pty, const char *keys);
/* Presses and releases the left button. Rows and columns count from 0. */
void pty_click(Pty *pty, int row, int column);
void pty_resize(Pty *pty, int rows, int columns);
void pty_hang_up(Pty *pty);

/* Wait until the screen has the text, or lacks it. */
void pty_expect(Pty *pty, const char *text);
void pty_expect_gone(Pty *pty, const char *text);
/* Shows whatever arrives in the time. */
void pty_run(Pty *pty, int milliseconds);
/* Waits for the program to end, and returns its exit status, or 128 plus the signal. */
int pty_finish(Pty *pty);

/* Fails the test if any frame from now on has the text. NULL lifts the ban. */
void pty_forbid(Pty *pty, const char *text);

/* The rows, each ending in a newline. The result lasts until the terminal is next used. */
const char *pty_screen(Pty *pty);
bool pty_shows(Pty *pty, const char *text);
/* Where the text starts. It must be on the screen. */
VTermPos pty_find(Pty *pty, const char *text);
VTermScreenCell pty_cell(const Pty *pty, int row, int column);
/* Where the terminal's own cursor is. Its row is -1 while it is hidden. */
VTermPos pty_cursor(const Pty *pty);

/* Every line that has left the top. As on many terminals, clearing the screen puts it here. */
const char *pty_scrollback(const Pty *pty);
/* Every byte that has been shown so far, with a NUL after them. `size` may be NULL. */
const char *pty_bytes(Pty *pty, size_t *size);

/* Whether the modes, the cursor, the mouse, the screen and the pen are as they were at first. */
bool pty_is_as_found(const Pty *pty);

int64_t microseconds_now(void);

#endif
