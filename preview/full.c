/* A recorded game on the full edition's screen. */
#include "preview/preview.h"
#include "screen/full/screen.h"

static void observe(Move move)
{
    dossier_observe(dossier, view, move.from, move.to, move.outcome);
}

void preview_full_history(const History *history, Side bottom)
{
    *view = history->start;
    /* Only a player has a dossier, but every screen takes its log of battles from one. */
    view->viewer = view->viewer < SIDE_COUNT ? view->viewer : RED;
    dossier_open(dossier, view);
    for (uint16_t ply = 0; ply < history->plies; ++ply) {
        Move move = history->moves[ply];

        observe(move);
        position_advance(&view->seen, move.from, move.to, move.outcome);
    }
    *view = history->now;
    preview_use_font(EDITION_FULL);
    full_open(bottom, FULL_SAVES | FULL_SHARED);
    full_draw();
}

void preview_full_move(const View *after)
{
    observe(after->seen.last);
    *view = *after;
    full_move();
    full_draw();
}
