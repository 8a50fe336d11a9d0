/* Taking the terminal over, and giving it back as it was found with no secret left on it. */
#ifndef JMC_TERM_DEVICE_TERMINAL_H
#define JMC_TERM_DEVICE_TERMINAL_H

#include "term/cli.h"

/* clang-format off */
#define OPTIONS_TERMINAL \
    {"ascii", NULL, "draw with plain ASCII characters", 0}, \
    {"no-notebook", NULL, "play from memory", 0}, \
    {"no-animation", NULL, "show each move at once", 0}
/* clang-format on */

typedef enum {
    GLYPHS_ASCII,
    /* Unicode, without the characters that East Asian terminals may draw two cells wide. */
    GLYPHS_UNAMBIGUOUS,
    GLYPHS_ALL
} Glyphs;

typedef struct {
    Glyphs glyphs;
    int colours; /* 0, 8 or 256 */
    bool notebook;
    bool animation;
    bool bbc_screen;
} Appearance;

/* How the game is to be shown, by the terminal's abilities and the user's wishes. */
extern Appearance look;

/* After a file has come through standard input, takes keys from the terminal itself. */
void terminal_reopen_keyboard(void);

/* Fails if there is no terminal, or none that can show a board. */
bool terminal_check(Error *error);
/* Makes that check, and reads the settings and OPTIONS_TERMINAL. */
bool terminal_open(const Arguments *arguments, Error *error);
void terminal_close(void);

/* After Ctrl-C, SIGTERM or a hang-up. Every screen then returns at once. */
bool terminal_is_ending(void);
void terminal_end(void);

/* After either of the last two, the screen must be drawn afresh. */
typedef enum { UNDISTURBED, RESIZED, RESUMED } Disturbance;

/* Acts on the signals that have come. */
Disturbance terminal_attend(bool shows_secret);

/* Asks for a report that means nothing as a key. False if this terminal cannot be asked. */
bool terminal_ask_status(void);

void terminal_bell(void);
/* To the clipboard, by OSC 52. A terminal may ignore it, and does not say. */
void terminal_copy(const char *text);
/* While it does not report clicks, the terminal lets text be selected. */
void terminal_report_mouse(bool reports);

/* Sends the frame that has been painted. */
void terminal_show(void);

/* Makes the bytes of the next frame independent of the last, which may have been secret. */
void terminal_forget(void);

#endif
