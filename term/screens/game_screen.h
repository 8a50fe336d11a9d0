/* The screen on which every kind of game is played. The terminal must be open. */
#ifndef JMC_TERM_SCREENS_GAME_SCREEN_H
#define JMC_TERM_SCREENS_GAME_SCREEN_H

#include "session/session.h"

/* Plays the game and any rematches, until the player leaves or the program must end
 * (terminal_is_ending). Returns what session_leave does. */
bool game_screen(Session *session, Error *error);

#endif
