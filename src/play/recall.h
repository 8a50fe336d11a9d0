/* Between a scoresheet and a player's dossier. */
#ifndef JMC_PLAY_RECALL_H
#define JMC_PLAY_RECALL_H

#include "play/dossier.h"
#include "play/scoresheet.h"

/* Plays a checked sheet's moves again. That leaves the game as it was saved, the bookmark at the
 * end, and a side's dossier with its guesses. It spoils the view. */
void recall(WITH(const Scoresheet *sheet,
                 WITH(Bookmark *bookmark,
                      WITH(Game *game, WITH(View *view, WITH(Dossier *dossier, Side side))))));

/* Writes the owner's guesses on the squares where the enemy's pieces now stand. */
void keep_guesses(TAKES(Scoresheet *sheet, const Dossier *dossier));

#endif
