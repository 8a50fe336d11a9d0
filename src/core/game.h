/* The referee, who alone knows both armies. */
#ifndef JMC_CORE_GAME_H
#define JMC_CORE_GAME_H

#ifdef JMC_FRONT_END
#error "A front end may not hold both armies: use session/session.h"
#endif

#include "core/view.h"

typedef struct {
    Position truth;
} Game;

FIXED(Game, game);

/* An empty board, in the set-up, with Red arranging. core/setup.h fills it. */
void game_init(WITH(Game *game, Rules rules));

/* Ends the set-up with `turn` to move. A starting position may be over at once. */
void game_begin(WITH(Game *game, Side turn));

/* What would come of a legal move. */
Outcome game_outcome(WITH(const Game *game, Square from, Square to));

/* Referees a move, which must be legal. Its outcome is left in `truth.last`. */
void game_play(WITH(Game *game, Square from, Square to));

/* Ends the game; the players call for this with a resignation, an agreement or a forfeit. */
void game_end(WITH(Game *game, Winner winner, Reason reason));

/* Copies out what the viewer may know. Ask for VIEWER_ALL once the game is over. */
void game_view(WITH(const Game *game, WITH(View *view, Viewer viewer)));

#endif
