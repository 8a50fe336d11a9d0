#include "tests/term/pty.h"

#include "base/utf8.h"

#include <criterion/criterion.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utmp.h>

#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"
#define CLEAR_SCREEN "\033[H\033[2J"
#define CLEAR_SCREEN_VT100 "\033[H\033[J"
#define ERASE_SCROLLBACK "\033[3J"

enum { PATIENCE_MS = 60000, MOST_TERMINALS = 256 };

typedef struct {
    char *bytes;
    size_t size;
    size_t room;
} Buffer;

struct Pty {
    pid_t pid;
    int master; /* -1 once it has closed */
    VTerm *vterm;
    VTermScreen *screen;
    Buffer output;
    size_t shown; /* how much of the output the emulator has had */
    Buffer scrollback;
    Buffer text;
    const char *forbidden;
    bool answers;
    struct termios first_modes;
    struct termios last_modes;
    int properties[VTERM_N_PROPS];
};

/* All are read during any wait, so that none blocks on a full terminal. */
static Pty terminals[MOST_TERMINALS];
static size_t terminal_count;

int64_t microseconds_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

static int64_t milliseconds_now(void)
{
    return microseconds_now() / 1000;
}

static void append(Buffer *buffer, const char *bytes, size_t size)
{
    if (buffer->size + size >= buffer->room) {
        buffer->room = 2 * (buffer->size + size + 1);

        char *grown = realloc(buffer->bytes, buffer->room);

        if (grown == NULL) {
            abort();
        }
        buffer->bytes = grown;
    }
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

static void append_cell(Buffer *buffer, const VTermScreenCell *cell)
{
    char bytes[UTF8_LONGEST];

    /* UINT32_MAX is the right half of a wide character. */
    if (cell->chars[0] != UINT32_MAX) {
        append(buffer, bytes, utf8_encode(cell->chars[0] != 0 ? cell->chars[0] : ' ', bytes));
    }
}

static int on_scroll(int columns, const VTermScreenCell *cells, void *user)
{
    Pty *pty = user;

    for (int column = 0; column < columns; ++column) {
        append_cell(&pty->scrollback, &cells[column]);
    }
    append(&pty->scrollback, "\n", 1);
    return 1;
}

static int on_property(VTermProp property, VTermValue *value, void *user)
{
    if (vterm_get_prop_type(property) != VTERM_VALUETYPE_STRING) {
        ((Pty *)user)->properties[property] = value->number;
    }
    return 1;
}

static void on_answer(const char *bytes, size_t size, void *user)
{
    Pty *pty = user;

    if (pty->answers && pty->master >= 0 && write(pty->master, bytes, size) < 0) {
        pty->answers = false;
    }
}

static void run_child(PtyOptions options, const char *const *argv, int slave)
{
    static const char *const unset[] = {"NO_COLOR", "LINES", "COLUMNS",
                                        "LANGUAGE", "ENV",   "ESCDELAY"};

    login_tty(slave);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int number = 1; number < SIGRTMIN; ++number) {
        signal(number, SIG_DFL);
    }
    for (size_t i = 0; i < sizeof unset / sizeof unset[0]; ++i) {
        unsetenv(unset[i]);
    }
    setenv("TERM", options.term != NULL ? options.term : "xterm-256color", 1);
    setenv("LC_ALL", options.locale != NULL ? options.locale : "C.UTF-8", 1);
    setenv("HOME", scratch_path("home"), 1);
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);
    if (options.setting != NULL) {
        putenv(format("%s", options.setting));
    }
    if (options.unprivileged) {
        prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    }
    execvp(argv[0], (char *const *)argv);
    _exit(127);
}

static void start_emulator(Pty *pty, struct winsize size, bool has_alternate_screen)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property,
                                                   .sb_pushline = on_scroll};

    pty->vterm = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(pty->vterm, 1);
    vterm_output_set_callback(pty->vterm, on_answer, pty);
    pty->screen = vterm_obtain_screen(pty->vterm);
    vterm_screen_set_callbacks(pty->screen, &callbacks, pty);
    vterm_screen_enable_altscreen(pty->screen, has_alternate_screen);
    vterm_screen_reset(pty->screen, 1);
    append(&pty->output, "", 0);
    append(&pty->scrollback, "", 0);
}

Pty *pty_start(PtyOptions options, const char *const *argv)
{
    struct winsize size = {(uint16_t)(options.rows > 0 ? options.rows : 24),
                           (uint16_t)(options.columns > 0 ? options.columns : 80), 0, 0};
    int slave = -1;

    cr_assert_lt(terminal_count, MOST_TERMINALS);
    Pty *pty = &terminals[terminal_count++];

    scratch_path(""); /* the folder must be the parent's */
    cr_assert_eq(openpty(&pty->master, &slave, NULL, NULL, &size), 0);
    fcntl(pty->master, F_SETFD, FD_CLOEXEC);
    fcntl(pty->master, F_SETFL, O_NONBLOCK);
    tcgetattr(slave, &pty->first_modes);
    pty->answers = options.answers;
    start_emulator(pty, size, !options.no_alternate_screen);
    if (options.typed_ahead != NULL) {
        pty_send(pty, options.typed_ahead);
    }
    pty->pid = fork();
    cr_assert_geq(pty->pid, 0);
    if (pty->pid == 0) {
        run_child(options, argv, slave);
    }
    close(slave);
    return pty;
}

pid_t pty_pid(const Pty *pty)
{
    return pty->pid;
}

void pty_hang_up(Pty *pty)
{
    tcgetattr(pty->master, &pty->last_modes);
    close(pty->master);
    pty->master = -1;
}

static void collect_output(int milliseconds)
{
    struct pollfd watched[MOST_TERMINALS];
    char bytes[16384];

    for (size_t i = 0; i < terminal_count; ++i) {
        watched[i] = (struct pollfd){terminals[i].master, POLLIN, 0};
    }
    poll(watched, terminal_count, milliseconds);
    for (size_t i = 0; i < terminal_count; ++i) {
        ssize_t count = watched[i].revents ? read(watched[i].fd, bytes, sizeof bytes) : 0;

        if (count > 0) {
            append(&terminals[i].output, bytes, (size_t)count);
        } else if (watched[i].revents && errno != EAGAIN && errno != EINTR) {
            pty_hang_up(&terminals[i]);
        }
    }
}

void pty_send(Pty *pty, const char *keys)
{
    while (*keys != '\0') {
        ssize_t count = write(pty->master, keys, strlen(keys));

        cr_assert(count > 0 || errno == EAGAIN, "the program has gone:\n%s", pty_screen(pty));
        if (count > 0) {
            keys += count;
        } else {
            collect_output(10);
        }
    }
}

void pty_click(Pty *pty, int row, int column)
{
    pty_send(pty, format("\033[<0;%d;%dM\033[<0;%d;%dm", column + 1, row + 1, column + 1, row + 1));
}

VTermScreenCell pty_cell(const Pty *pty, int row, int column)
{
    VTermScreenCell cell = {0};

    vterm_screen_get_cell(pty->screen, (VTermPos){row, column}, &cell);
    return cell;
}

VTermPos pty_cursor(const Pty *pty)
{
    VTermPos at = {-1, 0};

    if (pty->properties[VTERM_PROP_CURSORVISIBLE]) {
        vterm_state_get_cursorpos(vterm_obtain_state(pty->vterm), &at);
    }
    return at;
}

const char *pty_screen(Pty *pty)
{
    int rows = 0;
    int columns = 0;

    vterm_get_size(pty->vterm, &rows, &columns);
    pty->text.size = 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            VTermScreenCell cell = pty_cell(pty, row, column);

            append_cell(&pty->text, &cell);
        }
        append(&pty->text, "\n", 1);
    }
    return pty->text.bytes;
}

bool pty_shows(Pty *pty, const char *text)
{
    return strstr(pty_screen(pty), text) != NULL;
}

VTermPos pty_find(Pty *pty, const char *text)
{
    const char *screen = pty_screen(pty);
    const char *found = strstr(screen, text);
    VTermPos at = {0, 0};

    cr_assert_not_null(found, "no \"%s\" on:\n%s", text, screen);
    for (; screen < found; ++screen) {
        if (*screen == '\n') {
            at = (VTermPos){at.row + 1, 0};
        } else if ((*screen & 0xC0) != 0x80) {
            at.col += pty_cell(pty, at.row, at.col).width;
        }
    }
    return at;
}

static bool starts(const char *bytes, const char *start)
{
    return strncmp(bytes, start, strlen(start)) == 0;
}

/* libvterm neither keeps a cleared screen nor erases scrollback, as most terminals do. */
static void emulate(Pty *pty, const char *bytes, size_t size)
{
    const char *rest = bytes;

    for (const char *at = bytes; at < bytes + size; ++at) {
        if (*at == '\033' && (starts(at, CLEAR_SCREEN) || starts(at, CLEAR_SCREEN_VT100)) &&
            !pty->properties[VTERM_PROP_ALTSCREEN]) {
            vterm_input_write(pty->vterm, rest, (size_t)(at - rest));
            rest = at;
            pty_screen(pty);
            append(&pty->scrollback, pty->text.bytes, pty->text.size);
        } else if (*at == '\033' && starts(at, ERASE_SCROLLBACK)) {
            pty->scrollback.size = 0;
            append(&pty->scrollback, "", 0);
        }
    }
    vterm_input_write(pty->vterm, rest, (size_t)(bytes + size - rest));
}

/* Shows one whole frame, or else whatever came before the next. Returns false if there is none. */
static bool show_next(Pty *pty)
{
    const char *start = pty->output.bytes + pty->shown;
    size_t size = pty->output.size - pty->shown;
    const char *begin = memmem(start, size, FRAME_BEGIN, strlen(FRAME_BEGIN));
    const char *end = memmem(start, size, FRAME_END, strlen(FRAME_END));

    if (end != NULL) {
        size = (size_t)(end - start) + strlen(FRAME_END);
    } else if (begin != NULL) {
        size = (size_t)(begin - start);
    }
    emulate(pty, start, size);
    pty->shown += size;
    if (size > 0 && pty->forbidden != NULL && pty_shows(pty, pty->forbidden)) {
        cr_assert_fail("\"%s\" was shown:\n%s", pty->forbidden, pty_screen(pty));
    }
    return size > 0;
}

static void expect(Pty *pty, const char *text, bool present)
{
    int64_t deadline = milliseconds_now() + PATIENCE_MS;

    while (pty_shows(pty, text) != present) {
        while (!show_next(pty)) {
            if (pty->master < 0 || milliseconds_now() > deadline) {
                cr_assert_fail("\"%s\" never %s:\n%s", text, present ? "came" : "went",
                               pty_screen(pty));
            }
            collect_output(100);
        }
    }
}

void pty_expect(Pty *pty, const char *text)
{
    expect(pty, text, true);
}

void pty_expect_gone(Pty *pty, const char *text)
{
    expect(pty, text, false);
}

void pty_run(Pty *pty, int milliseconds)
{
    int64_t deadline = milliseconds_now() + milliseconds;

    for (int64_t left = milliseconds; left >= 0; left = deadline - milliseconds_now() - 1) {
        collect_output((int)left);
        while (show_next(pty)) {
        }
    }
}

void pty_resize(Pty *pty, int rows, int columns)
{
    struct winsize size = {(uint16_t)rows, (uint16_t)columns, 0, 0};

    /* libvterm 0.1 writes out of bounds if a wide character meets a single column. */
    vterm_set_size(pty->vterm, rows, columns > 1 ? columns : 2);
    cr_assert_eq(ioctl(pty->master, TIOCSWINSZ, &size), 0);
}

int pty_finish(Pty *pty)
{
    int64_t deadline = milliseconds_now() + PATIENCE_MS;
    int status = 0;

    while (pty->master >= 0 || waitpid(pty->pid, &status, WNOHANG) == 0) {
        if (milliseconds_now() > deadline) {
            cr_assert_fail("the program did not end:\n%s", pty_screen(pty));
        }
        pty_run(pty, 1);
    }
    pty_run(pty, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void pty_forbid(Pty *pty, const char *text)
{
    pty->forbidden = text;
}

const char *pty_scrollback(const Pty *pty)
{
    return pty->scrollback.bytes;
}

const char *pty_bytes(Pty *pty, size_t *size)
{
    pty->text.size = 0;
    append(&pty->text, pty->output.bytes, pty->shown);
    if (size != NULL) {
        *size = pty->shown;
    }
    return pty->text.bytes;
}

bool pty_is_as_found(const Pty *pty)
{
    struct termios modes = pty->last_modes;
    VTermValue ink;
    VTermValue ground;

    if (pty->master >= 0) {
        tcgetattr(pty->master, &modes);
    }
    vterm_state_get_penattr(vterm_obtain_state(pty->vterm), VTERM_ATTR_FOREGROUND, &ink);
    vterm_state_get_penattr(vterm_obtain_state(pty->vterm), VTERM_ATTR_BACKGROUND, &ground);
    return modes.c_iflag == pty->first_modes.c_iflag && modes.c_oflag == pty->first_modes.c_oflag &&
           modes.c_lflag == pty->first_modes.c_lflag && pty->properties[VTERM_PROP_CURSORVISIBLE] &&
           !pty->properties[VTERM_PROP_MOUSE] && !pty->properties[VTERM_PROP_ALTSCREEN] &&
           VTERM_COLOR_IS_DEFAULT_FG(&ink.color) && VTERM_COLOR_IS_DEFAULT_BG(&ground.color);
}
