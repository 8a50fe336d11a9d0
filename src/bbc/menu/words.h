/* What the menu's pages have in common. */
#ifndef JMC_BBC_MENU_WORDS_H
#define JMC_BBC_MENU_WORDS_H

#include "bbc/disc.h"
#include "play/input.h"
#include "screen/gfx.h"
#include "screen/screen.h"

const char *disc_trouble(DiscError error);

Input lower_case(Input key);

#endif
