/* Two players at one BBC screen: the whole step from a key to the picture at rest. The disc and
 * `jmc shot --keys` both run this. */
#ifndef JMC_SCREEN_TWO_PLAYERS_H
#define JMC_SCREEN_TWO_PLAYERS_H

#include "play/hotseat.h"

/* Draws the first, public screen of a game that is dealt or loaded. It calls hotseat_open. */
void two_players_open(WITH(const Game *game, WITH(View *view, TAKES(Seat *seat))));

/* Draws the whole screen for any view, or only what has changed. */
void two_players_show(WITH(const View *view, TAKES(const Seat *seat)));
void two_players_draw(WITH(const View *view, TAKES(const Seat *seat)));

/* Returns false once the players have chosen to quit. */
bool two_players_key(WITH(Game *game,
                          WITH(View *view, WITH(Seat *seat, WITH(Random *rng, Input key)))));

#endif
