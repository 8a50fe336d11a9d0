/* The screen on which every kind of game is played. The terminal must be open. */
#ifndef JMC_TERM_SCREENS_GAME_SCREEN_H
#define JMC_TERM_SCREENS_GAME_SCREEN_H

#include "term/screens/table.h"

typedef enum { GAME_LEFT, GAME_REMATCH } GameExit;

/* Returns when the player leaves, or the program must end (terminal_is_ending). */
GameExit game_screen(Table *table);

#endif
