#include "term/device/terminal.h"

#include "base/system.h"
#include "term/device/emit.h"
#include "term/device/graphics.h"
#include "term/device/overlay.h"
#include "term/device/probe.h"
#include "term/device/signals.h"
#include "term/preferences.h"
#include "term/words/text.h"

#include <curses.h>
#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

/* Nothing is drawn beyond these, however big the window is. */
enum { MOST_ROWS = 512, MOST_COLUMNS = 1024 };

/* Bracketed paste, and button presses in the form that has no limit on the column. */
#define REPORTING_ON "\033[?2004h\033[?1000h\033[?1006h"
#define REPORTING_OFF "\033[?1006l\033[?1000l\033[?2004l"
/* A terminal that knows these shows a frame all at once, or not at all. */
#define FRAME_BEGIN "\033[?2026h"
#define FRAME_END "\033[?2026l"
#define REPORT_STATUS "\033[5n"
#define ERASE_SCROLLBACK "\033[3J"

Appearance look;

static SCREEN *screen;
static struct termios shell_modes;
static bool ending;
static bool is_modern; /* it has a mouse, so it can be trusted to ignore modes that it lacks */
static uint64_t row_shown[MOST_ROWS];
static bool is_forgotten;

/* Made in advance, since a crash can call nothing but write. */
static struct {
    char bytes[MOST_ROWS * 32];
    size_t wipe_length; /* blanks the screen and ends the reporting */
    size_t length;      /* and then does the work of endwin */
} farewell;

static void send_mode(const char *mode)
{
    if (is_modern) {
        emit_text(mode);
    }
}

static int add_farewell_byte(int byte)
{
    if (farewell.length < sizeof farewell.bytes) {
        farewell.bytes[farewell.length++] = (char)byte;
    }
    return byte;
}

static void add_farewell(const char *capability)
{
    if (capability != NULL) {
        tputs(capability, 1, add_farewell_byte);
    }
}

/* It wipes a line at a time, because many terminals put a cleared screen into scrollback. */
static void prepare_farewell(void)
{
    farewell.length = 0;
    add_farewell(exit_attribute_mode);
    for (int row = LINES - 1; row >= 0; --row) {
        add_farewell(tiparm(cursor_address, row, 0));
        add_farewell(clr_eol);
    }
    add_farewell(is_modern ? REPORTING_OFF FRAME_END : NULL);
    farewell.wipe_length = farewell.length;
    add_farewell(cursor_normal);
    add_farewell(exit_ca_mode);
}

static void last_words(void)
{
    /* CAN abandons any control sequence that the crash cut short. */
    emit_bytes("\030", 1);
    graphics_erase();
    emit_bytes(farewell.bytes, farewell.length);
    tcsetattr(STDIN_FILENO, TCSAFLUSH, &shell_modes);
}

static void follow_size(void)
{
    int rows = LINES;
    int width = COLS;

    window_size(STDOUT_FILENO, &rows, &width);
    rows = rows < MOST_ROWS ? rows : MOST_ROWS;
    width = width < MOST_COLUMNS ? width : MOST_COLUMNS;

    if (rows != LINES || width != COLS) {
        resize_term(rows, width);
    }
    probe_measure_cell();
    prepare_farewell();
}

static void wipe(void)
{
    graphics_erase();
    emit_bytes(farewell.bytes, farewell.wipe_length);
}

/* A window that shrinks may push part of its screen into scrollback before we hear of it, unless
 * that is the alternate screen. The only cure is to have the scrollback erased. */
static void follow_resize(bool shows_secret)
{
    int former_rows = LINES;
    int former_width = COLS;

    follow_size();
    if (shows_secret && (enter_ca_mode == NULL || abilities.no_alternate_screen) &&
        (LINES < former_rows || COLS < former_width)) {
        wipe();
        emit_text(ERASE_SCROLLBACK);
        clearok(curscr, TRUE);
        send_mode(REPORTING_ON);
    }
}

static void take_over(void)
{
    reset_prog_mode();
    follow_size();
    erase();
    refresh();
    curs_set(0);
    send_mode(REPORTING_ON);
    terminal_forget();
}

static void give_back(void)
{
    follow_size();
    wipe();
    probe_settle();
    /* Keys that were meant for the game must not reach the shell. */
    tcflush(STDIN_FILENO, TCIFLUSH);
    endwin();
}

static void set_modes(void)
{
    struct termios modes;

    cbreak();
    noecho();
    nonl();
    if (tcgetattr(STDIN_FILENO, &modes) == 0) {
        /* Ctrl-S would freeze a secret on the screen, and a flush would cut a frame in half. */
        modes.c_iflag &= ~(tcflag_t)IXON;
        modes.c_lflag |= NOFLSH;
        modes.c_lflag &= ~(tcflag_t)ECHO;
        tcsetattr(STDIN_FILENO, TCSANOW, &modes);
    }
    def_prog_mode();
    typeahead(-1);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static bool is_east_asian(int category)
{
    const char *name = setlocale(category, NULL);

    return starts_with(name, "ja") || starts_with(name, "zh") || starts_with(name, "ko");
}

static Glyphs choose_glyphs(const Arguments *arguments)
{
    if (preferences.ascii || cli_text(arguments, "ascii") != NULL ||
        strcmp(nl_langinfo(CODESET), "UTF-8") != 0 || starts_with(termname(), "linux") ||
        starts_with(termname(), "vt")) {
        return GLYPHS_ASCII;
    }
    return is_east_asian(LC_CTYPE) || is_east_asian(LC_MESSAGES) ? GLYPHS_UNAMBIGUOUS : GLYPHS_ALL;
}

static int choose_colours(void)
{
    const char *no_color = getenv("NO_COLOR");

    if ((no_color != NULL && *no_color != '\0') || !has_colors() || start_color() == ERR) {
        return 0;
    }
    use_default_colors();
    /* A direct-colour terminal has more than 256, and numbers all but eight of them by RGB. */
    return COLORS == 256 ? 256 : COLORS >= 8 ? 8 : 0;
}

bool terminal_check(Error *error)
{
    const char *name = getenv("TERM");
    int found = 0;

    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return error_set(error, "jmc: the game needs a terminal for its input and output");
    }
    if (name == NULL || *name == '\0') {
        return error_set(error, "jmc: TERM is not set, so the terminal is unknown");
    }
    if (setupterm(name, STDOUT_FILENO, &found) == ERR) {
        return error_set(error, "jmc: unknown terminal: TERM=%s", name);
    }
    bool capable = cursor_address != NULL && clr_eol != NULL;
    del_curterm(cur_term);
    return capable || error_set(error, "jmc: this terminal cannot show a board: TERM=%s", name);
}

void terminal_reopen_keyboard(void)
{
    /* By its own name first, because macOS cannot poll /dev/tty. */
    const char *name = ttyname(STDOUT_FILENO);
    int keyboard = name != NULL ? open(name, O_RDWR | O_NOCTTY) : -1;

    if (keyboard < 0) {
        keyboard = open("/dev/tty", O_RDWR);
    }
    if (keyboard >= 0) {
        dup2(keyboard, STDIN_FILENO);
        close(keyboard);
    }
}

bool terminal_open(const Arguments *arguments, Error *error)
{
    if (!terminal_check(error) || !preferences_load(error)) {
        return false;
    }
    tcgetattr(STDIN_FILENO, &shell_modes);
    /* First, so that ncurses installs no handlers of its own. */
    if (!signals_catch(last_words)) {
        return error_set(error, "jmc: cannot watch for signals: %s", strerror(errno));
    }
    screen = newterm(NULL, stdout, stdin);
    if (screen == NULL) {
        signals_release();
        return error_set(error, "jmc: cannot start the terminal");
    }
    look = (Appearance){
        .glyphs = choose_glyphs(arguments),
        .colours = choose_colours(),
        .notebook = preferences.notebook && cli_text(arguments, "no-notebook") == NULL,
        .animation = preferences.animation && cli_text(arguments, "no-animation") == NULL,
    };
    is_modern = key_mouse != NULL;
    text_start(look.glyphs == GLYPHS_ASCII);
    set_modes();
    take_over();
    if (is_modern && look.glyphs != GLYPHS_ASCII) {
        probe_ask();
        emit_move(0, 0);
        emit_capability(clr_eol);
    }
    return true;
}

void terminal_close(void)
{
    if (screen != NULL) {
        give_back();
        signals_release();
        delscreen(screen);
        screen = NULL;
    }
}

bool terminal_ask_status(void)
{
    send_mode(REPORT_STATUS);
    return is_modern;
}

void terminal_bell(void)
{
    emit_capability(bell);
}

void terminal_copy(const char *text)
{
    size_t size = sodium_base64_encoded_len(strlen(text), sodium_base64_VARIANT_ORIGINAL);
    char *digits = malloc(size);

    /* The Linux console would print the sequence. */
    if (digits != NULL && !starts_with(termname(), "linux")) {
        sodium_bin2base64(digits, size, (const uint8_t *)text, strlen(text),
                          sodium_base64_VARIANT_ORIGINAL);
        send_mode("\033]52;c;");
        send_mode(digits);
        send_mode("\033\\");
    }
    free(digits);
}

void terminal_report_mouse(bool reports)
{
    send_mode(reports ? "\033[?1000h" : "\033[?1000l");
}

bool terminal_is_ending(void)
{
    return ending;
}

void terminal_end(void)
{
    ending = true;
}

Disturbance terminal_attend(bool shows_secret)
{
    unsigned signalled = signals_take();

    if (signalled & SIGNALLED_STOP && !(signalled & SIGNALLED_END)) {
        give_back();
        signals_stop();
        signalled = signals_take() | SIGNALLED_CONTINUE;
    } else if (signalled & SIGNALLED_CONTINUE) {
        /* SIGSTOP gave no warning, and a shell may have used the terminal since. */
        give_back();
    }
    if (signalled & SIGNALLED_END) {
        terminal_end();
    }
    if (signalled & SIGNALLED_CONTINUE) {
        take_over();
        tcflush(STDIN_FILENO, TCIFLUSH);
        return RESUMED;
    }
    if (signalled & SIGNALLED_RESIZE) {
        follow_resize(shows_secret);
        terminal_forget();
        return RESIZED;
    }
    return UNDISTURBED;
}

static uint64_t row_hash(int row)
{
    static cchar_t cells[MOST_COLUMNS + 1];
    const uint8_t *bytes = (const uint8_t *)cells;
    size_t size = (size_t)COLS * sizeof *cells;
    uint64_t hash = 0xCBF29CE484222325U; /* FNV-1a */

    memset(cells, 0, size);
    mvin_wchnstr(row, 0, cells, COLS);
    for (size_t i = 0; i < size; ++i) {
        hash = (hash ^ bytes[i]) * 0x100000001B3U;
    }
    return hash ^ overlay_row_hash(row);
}

void terminal_show(void)
{
    bool afresh = is_forgotten || overlay_loses_picture();
    bool changed = overlay_has_changed();
    bool sent[MOST_ROWS] = {false};

    /* A row that changed is sent whole. Left to itself, ncurses may scroll an old row into its
     * new place, and so push another into scrollback. */
    for (int row = 0; row < LINES; ++row) {
        uint64_t hash = row_hash(row);

        if (afresh || hash != row_shown[row]) {
            wredrawln(stdscr, row, 1);
            row_shown[row] = hash;
            changed = sent[row] = true;
        }
    }
    if (changed) {
        send_mode(FRAME_BEGIN);
        if (afresh) {
            graphics_erase();
        }
        overlay_park_cursor();
        move(0, 0);
        refresh();
        overlay_send(sent);
        send_mode(FRAME_END);
    }
    overlay_next();
    is_forgotten = false;
}

void terminal_forget(void)
{
    is_forgotten = true;
}
