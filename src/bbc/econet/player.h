/* The player at this machine: keys in, and the screen kept up to date. */
#ifndef JMC_BBC_ECONET_PLAYER_H
#define JMC_BBC_ECONET_PLAYER_H

#include "play/seat.h"

/* Shows `view`, and starts listening to the other machine. */
void player_open(void);

/* Redraws if need be, with `status` as the standing message unless the line has one, and takes a
 * key if one is waiting. It sees to help, hiding and quitting itself. */
Intent player_poll(const char *status);

/* player_poll for the set-up, which it carries out on `view`. Returns true once that is done. */
bool player_arrange(const char *status);

/* Call this before the game changes `view`. It closes the help, and puts back a held piece. */
void player_interrupt(void);

/* Plays the move that `view` has just gained, unless the player has hidden the board. */
void player_watch_move(void);

#endif
