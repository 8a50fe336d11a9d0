#include "preview/film.h"

/* How long a film rests on a position, in frames. */
enum { AFTER_MOVE = 35, AT_END = 100 };

void film_game(Camera *camera, const History *history, uint16_t first, Edition edition, Side bottom)
{
    History shown;
    /* Only the whole history knows the result. */
    const History *opening = first == history->plies ? history : &shown;

    history_until(history, first, &shown);
    if (edition == EDITION_FULL) {
        preview_full_history(opening, bottom);
    } else {
        preview_draw_history(opening, NULL);
    }
    while (shown.plies < history->plies && history_add(&shown, history->moves[shown.plies])) {
        const View *view = shown.plies == history->plies ? &history->now : &shown.now;

        camera_hold(camera, AFTER_MOVE);
        (edition == EDITION_FULL ? preview_full_move : preview_move)(view);
    }
    camera_hold(camera, AT_END);
}
