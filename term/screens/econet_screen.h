/* An Econet game on the screen, and its entries in the menu. The terminal must be open. */
#ifndef JMC_TERM_SCREENS_ECONET_SCREEN_H
#define JMC_TERM_SCREENS_ECONET_SCREEN_H

#include "session/econet.h"

/* Starts a session from econet_open, finds a seat and plays. A refusal is left in the status.
 * Returns false if the game could not be started or saved. */
bool econet_screen(Session *session, Error *error);

/* Each of these reports its own errors. `request` gives the rules and the seed. */
void econet_menu_host(EconetRequest request);
void econet_menu_join(EconetRequest request);
void econet_menu_play(const EconetRequest *request);

#endif
