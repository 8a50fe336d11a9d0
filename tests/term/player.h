/* What a person does at the game, for the tests that run it on a terminal. */
#ifndef JMC_TESTS_TERM_PLAYER_H
#define JMC_TESTS_TERM_PLAYER_H

#include "record/record.h"
#include "tests/term/pty.h"

#include <criterion/criterion.h>

#define UP "\033[A"
#define DOWN "\033[B"
#define RIGHT "\033[C"
#define LEFT "\033[D"
#define ESCAPE "\033"

/* A terminal's answers: that its characters are 10 by 20 pixels, and what pictures it can show. */
#define HAS_SIXEL "\033[6;20;10t\033[?62;4c"
#define HAS_KITTY "\033_Gi=31;OK\033\\\033[6;20;10t\033[?62c"

/* A label that is on the screen whenever a whole army is, and never otherwise. */
#define SECRET "PLN"
/* The whole key bar of a public screen. */
#define PUBLIC_KEYS "? help  q quit   "

/* A scratch record in which both armies stand in the first stock formation, and these moves
 * have been made. */
char *game_after(const char *moves);

/* A scratch copy of a file in the source tree. */
char *copy_of(const char *relative);

/* The result lasts until the next call. */
Record *load(const char *path);

Pty *open_menu(const char *keys);

/* Waits for the hand-over, and takes the side's seat. */
void sit(Pty *pty, Side side);

/* Opens a hot-seat game without animation, and sits down as Red. */
Pty *sit_at(PtyOptions options, const char *path);

/* Picks up the piece and takes it to its target, without the last RETURN. */
char *keys_for(Move move);

/* Waits until the keys sent so far have all been acted on. */
void catch_up(Pty *pty);

void quit(Pty *pty);

/* Where a square's label is, on the 80x24 board in English with Red at the bottom. */
VTermPos place_of(const char *square);
void click_on(Pty *pty, const char *square);
void click_text(Pty *pty, const char *text);

#define assert_shows(pty, text)                                                                    \
    cr_assert(pty_shows(pty, text), "no \"%s\" on:\n%s", text, pty_screen(pty))
#define assert_lacks(pty, text)                                                                    \
    cr_assert(!pty_shows(pty, text), "\"%s\" is on:\n%s", text, pty_screen(pty))

#endif
