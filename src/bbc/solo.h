/* The full edition's game against the computer, for the two programs that each hold one level. */
#ifndef JMC_BBC_SOLO_H
#define JMC_BBC_SOLO_H

#include "screen/full/local.h"

/* The player's side. */
extern Side human;

/* Takes up the game in the sheet, whether it was loaded or only now set up. */
void solo_resume(void);

/* Shows the game, and has the computer move until it is the player's turn. */
void solo_continue(void);

/* Carries out any intent but those of the set-up. */
void solo_act(Intent intent);

/* Runs another program. If it cannot be loaded, returns with screen_alert saying so. */
void solo_chain(const char *program);

/* The program's level is told of every move, with its own view from before it. */
void computer_observe(Square from, Square to, Outcome outcome);

/* It sets `seat->from` and `seat->to`, from its own view and dossier. */
void computer_choose(void);

#endif
