/* The page that lists, loads and deletes saved games. */
#ifndef JMC_BBC_MENU_SAVES_H
#define JMC_BBC_MENU_SAVES_H

#include "play/scoresheet.h"

/* Takes the whole screen. Returns the slot of a sound game, which is left in `sheet`, or NO_SLOT.
 */
char saves_choose(void);

#endif
