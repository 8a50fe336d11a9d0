/* A game that is refereed at this screen, between two players or against the computer. It keeps the
 * scoresheet and both sides' dossiers. The disc and `jmc shot --edition full` both run this. */
#ifndef JMC_SCREEN_FULL_LOCAL_H
#define JMC_SCREEN_FULL_LOCAL_H

#include "play/scoresheet.h"
#include "screen/full/screen.h"

SINGLE(Game, game);
SINGLE(Scoresheet, sheet);
SINGLE(Bookmark, bookmark);

/* A new game, in the set-up. */
void local_deal(Rules rules, SaveKind kind);

/* Takes up the game in a sheet that has been checked, by playing its moves again. */
void local_resume(void);

/* Fills `view`, and `dossier` for a player. */
void local_look(Viewer viewer);

/* Takes the formation that a player has changed in `view`. */
void local_take_formation(void);

/* Ends the set-up. */
void local_begin(void);

/* Referees a move, and tells the sheet and the dossiers. Call local_look next. */
void local_play(Square from, Square to);

/* Calls machine_save with the sheet up to date, and has screen_alert say how that went. */
void local_save(void);

/* two_players.c: the whole step from a key to the picture at rest. A key gives INTENT_QUIT,
 * INTENT_REMATCH once the new game is on the screen, or INTENT_NONE. */
void full_two_players_open(void);
Intent full_two_players_key(Input key);

#endif
