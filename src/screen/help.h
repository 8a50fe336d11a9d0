/* The page that shows what beats what. */
#ifndef JMC_SCREEN_HELP_H
#define JMC_SCREEN_HELP_H

#include "core/rules.h"

/* Takes the whole screen. Any key closes it: call screen_open and screen_draw then. */
void help_draw(Rules rules);

#endif
