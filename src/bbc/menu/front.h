/* How the menu looks. Each edition has its own: front.c and full_front.c. */
#ifndef JMC_BBC_MENU_FRONT_H
#define JMC_BBC_MENU_FRONT_H

#include "play/input.h"

/* Takes the whole screen. Call front_switches next. */
void front_draw(void);

void front_switches(bool muted);

/* Takes a key, in lower case, that only this edition has. */
void front_key(Input key);

/* Shows the help, and returns when it is closed. */
void front_help(void);

/* Clears the screen, under a heading. */
void front_page(const char *heading);

/* Replaces the message at the bottom of the screen. */
void say(const char *message);

#endif
