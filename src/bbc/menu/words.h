/* What the menu's pages have in common. */
#ifndef JMC_BBC_MENU_WORDS_H
#define JMC_BBC_MENU_WORDS_H

#include "bbc/disc.h"
#include "play/input.h"
#include "screen/gfx.h"
#include "screen/screen.h"

#define HEADING(text) PAPER_BLUE INK_WHITE " " text " " PAPER_BLACK

/* Replaces the message on the bottom row. */
void say(const char *message);

const char *disc_trouble(DiscError error);

Input lower_case(Input key);

#endif
