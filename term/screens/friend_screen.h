/* A game with no referee on the screen, and the ways into one. The terminal must be open. */
#ifndef JMC_TERM_SCREENS_FRIEND_SCREEN_H
#define JMC_TERM_SCREENS_FRIEND_SCREEN_H

#include "session/friend.h"

/* Plays a session that has been started. A refusal is left in the status. Returns false if the game
 * could not be saved. */
bool friend_screen(Session *session, Error *error);

/* Each of these reports its own errors. */
void friend_menu(void);
void friend_menu_resume(const char *path);

/* Opens the game of any message or link that was pasted, and so closed the last screen. Returns
 * false if there was none. */
bool friend_follow_paste(void);

#endif
