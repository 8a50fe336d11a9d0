/* Two players at the full edition's screen. */
#include "screen/full/local.h"

#include <stddef.h>

static void show(Viewer viewer)
{
    local_look(viewer);
    full_draw();
}

void full_two_players_open(void)
{
    full_open(RED, FULL_SAVES | FULL_SHARED);
    full_offer = sheet->offer;
    show(VIEWER_PUBLIC);
}

static void finish_set_up(void)
{
    /* Blue's next stock formation must not tell which one Red stopped at. */
    seat->stock = 0;
    if (game->truth.turn == RED) {
        game->truth.turn = BLUE;
    } else {
        local_begin();
    }
}

/* Hides at once with the palette, and behind it turns the pieces over and referees. */
static void hand_over(Intent intent)
{
    gfx_blank();
    seat_relax(ONLY(seat));
    if (intent == INTENT_READY) {
        finish_set_up();
    }
    /* Both players are to watch what comes next. */
    if (intent > INTENT_READY) {
        screen_alert = "\n\n";
    }
    show(VIEWER_PUBLIC);
    screen_alert = NULL;
    if (intent == INTENT_MOVE) {
        local_play(seat->from, seat->to);
    } else if (intent == INTENT_RESIGN) {
        game_end(WITH(game, OPPONENT(game->truth.turn), REASON_RESIGNATION));
    } else if (intent == INTENT_DRAW) {
        game_end(WITH(game, DRAW, REASON_AGREEMENT));
    }
    local_look(VIEWER_PUBLIC);
    gfx_unblank();
    if (intent == INTENT_MOVE) {
        full_move();
    }
}

Intent full_two_players_key(Input key)
{
    Intent intent = full_key(key);
    Side side = game->truth.turn;

    if (intent == INTENT_QUIT) {
        return INTENT_QUIT;
    }
    if (intent == INTENT_REMATCH) {
        local_deal(game->truth.rules, SAVE_TWO_PLAYERS);
        full_two_players_open();
        return INTENT_REMATCH;
    }
    if (intent == INTENT_SIT) {
        local_look(side);
    } else if (intent == INTENT_SWAP) {
        local_take_formation();
    } else if (intent == INTENT_SAVE) {
        local_save();
    } else if (intent == INTENT_DECLINE) {
        full_offer = NO_OFFER;
    } else if (intent == INTENT_DRAW && full_offer != OPPONENT(side)) {
        full_offer = side;
    } else if (INTENT_HIDES(intent)) {
        hand_over(intent);
    }
    full_draw();
    return INTENT_NONE;
}
