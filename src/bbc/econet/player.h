/* The player at this machine: keys in, and the screen kept up to date. Each edition has its own:
 * player.c and full/player.c. */
#ifndef JMC_BBC_ECONET_PLAYER_H
#define JMC_BBC_ECONET_PLAYER_H

#include "play/seat.h"

/* Shows `view`, and starts listening to the other machine. */
void player_open(void);

/* Redraws if need be, with `status` as the standing message unless the line has one, and takes a
 * key if one is waiting. It sees to pages, hiding, offers, saving and quitting itself. */
Intent player_poll(const char *status);

/* player_poll for the set-up, which it carries out on `view`. Returns true once that is done. */
bool player_arrange(const char *status);

/* Call this before the game changes `view`. It closes the help, and puts back a held piece. */
void player_interrupt(void);

/* Plays the move that `view` has just gained, unless the player has hidden the board. */
void player_watch_move(void);

#ifdef FULL_EDITION

extern Side player_side;

/* Takes a side, knowing no more of the enemy than `view` shows. Call player_open next. */
void player_sit(Side side);

/* The side whose offer stands, or NO_OFFER. */
void player_show_offer(Side offer);

/* Each program defines this. It returns a message that says how the saving went. */
const char *player_save(void);

#else

#define player_sit(side)

#endif

#endif
