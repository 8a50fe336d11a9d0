/* The whole notebook on one page, and the page on which a guess is pinned. */
#ifndef JMC_TERM_SCREENS_NOTEBOOK_PAGE_H
#define JMC_TERM_SCREENS_NOTEBOOK_PAGE_H

#include "ai/notebook/notebook.h"
#include "session/player_view.h"

/* Opens at the piece on `square`, if there is one. */
void notebook_page(const Notebook *notebook, const PlayerView *view, Square square);

/* Changes `guess`, to HIDDEN for none, or returns false. `noted` may be NULL. */
bool guess_page(const NotedPiece *noted, Square square, PieceType *guess);

#endif
