/* The full edition's pages, each of which takes the whole screen. */
#ifndef JMC_SCREEN_FULL_PAGES_H
#define JMC_SCREEN_FULL_PAGES_H

#include "play/seat.h"
#include "screen/gfx.h"

/* In bytes, and in lines. */
enum { PAGE_LEFT = 3, PAGE_TOP = 30, PAGE_FOOT = 214 };

/* Clears the screen, under a heading. */
void full_page_begin(const char *heading);

/* Moves to a place on a page, to write in white on black. */
void full_page_at(uint8_t left, uint8_t y);

/* The two pages of help. */
void full_page_battle_rules(Rules rules);
void full_page_moves_and_keys(void);

/* Whether a key turns from the first to the second. Any other closes the help. */
#define PAGE_TURNS(key) ((key) == INPUT_RETURN)

/* Every battle in the dossier. */
void full_page_log(void);

/* The named formations on the disc. A key gives INTENT_SWAP once one is in the view, INTENT_QUIT
 * to close the page, and otherwise INTENT_NONE. */
void formations_open(void);
Intent formations_key(Input key);

/* The top of the menu. */
void full_title_draw(void);

/* A bridge, or waves, over water that is already there. */
void river_draw(uint16_t x, uint8_t y, bool bridge);

#endif
