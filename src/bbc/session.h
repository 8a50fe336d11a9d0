/* How a game that can be saved begins and ends, for the hot-seat and solo programs. */
#ifndef JMC_BBC_SESSION_H
#define JMC_BBC_SESSION_H

/* Deals a new game, or takes up the one that the menu has loaded. */
void session_begin(void);

/* Sets `rng` from the moments at which keys have been pressed. */
void session_seed(void);

/* Runs the menu. If it cannot be loaded, returns with screen_alert saying so. */
void session_leave(void);

#endif
