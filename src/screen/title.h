#ifndef JMC_SCREEN_TITLE_H
#define JMC_SCREEN_TITLE_H

#include "screen/gfx.h"

enum { TITLE_ROWS = 13 };

/* Clears the screen, and fills its first TITLE_ROWS rows of text with the logo and two armies. */
void title_draw(void);

/* Only the logo and the armies, over what is there. */
void title_emblem(Pen ink);

#endif
