/* The lobby's pages of text. */
#ifndef JMC_BBC_ECONET_PAGE_H
#define JMC_BBC_ECONET_PAGE_H

#include "core/platform.h"

enum { PAGE_FIRST_ROW = 6 };

/* Moves to the start of a row of text. */
void page_at(uint8_t row);

/* Clears the screen, heads it, and goes on from PAGE_FIRST_ROW with `text`. */
void page_open(const char *text);

/* Shows a message of two lines at the foot of the page, or none for NULL. */
void page_notice(const char *message);

/* Lets the player type up to `limit` characters on a row. Returns false for ESCAPE. */
bool page_input(uint8_t row, char *text, uint8_t limit);

/* A page that only says why the lobby cannot go on, until a key is pressed. */
void page_refuse(const char *text);

/* Runs another program. If that fails, it says so and returns. */
void page_chain(const char *name);

#endif
