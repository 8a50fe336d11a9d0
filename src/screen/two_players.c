#include "screen/two_players.h"

#include "screen/help.h"
#include "screen/saving.h"
#include "screen/screen.h"

#include <stddef.h>

static bool helping;

static void open_screen(void)
{
    helping = false;
    screen_open(KEY("S") "SAVE");
}

void two_players_draw(WITH(const View *view, TAKES(const Seat *seat)))
{
    screen_status = NULL;
    if (view->viewer == VIEWER_PUBLIC) {
        screen_status = view->seen.turn == RED ? "BLUE, LOOK AWAY\nRED, PRESS Z\n"
                                               : "RED, LOOK AWAY\nBLUE, PRESS M\n";
    }
    screen_draw(WITH(view, ONLY(seat)));
}

void two_players_show(WITH(const View *view, TAKES(const Seat *seat)))
{
    open_screen();
    two_players_draw(WITH(view, ONLY(seat)));
}

void two_players_open(WITH(const Game *game, WITH(View *view, TAKES(Seat *seat))))
{
    hotseat_open(WITH(game, WITH(view, ONLY(seat))));
    two_players_show(WITH(view, ONLY(seat)));
    gfx_unblank();
}

/* Hides at once with the palette, and behind it turns the pieces over and referees. */
static void hand_over(WITH(Game *game,
                           WITH(View *view, WITH(Seat *seat, WITH(Random *rng, Intent intent)))))
{
    gfx_blank();
    hotseat_act(WITH(game, WITH(view, WITH(seat, WITH(rng, INTENT_HIDE)))));
    if (intent == INTENT_MOVE) {
        /* Both players are to watch the move, from the position before it. */
        screen_status = NULL;
        screen_draw(WITH(view, ONLY(seat)));
    }
    hotseat_act(WITH(game, WITH(view, WITH(seat, WITH(rng, intent)))));
    if (intent == INTENT_MOVE) {
        gfx_unblank();
        screen_move(ONLY(view));
        two_players_draw(WITH(view, ONLY(seat)));
    } else {
        two_players_draw(WITH(view, ONLY(seat)));
        gfx_unblank();
    }
}

bool two_players_key(WITH(Game *game,
                          WITH(View *view, WITH(Seat *seat, WITH(Random *rng, Input key)))))
{
    Intent intent = INTENT_NONE;

    if (helping) {
        /* Any key closes the page, and SPACE must not bring back the view that it hides. */
        open_screen();
        if (key == ' ') {
            intent = screen_key(WITH(seat, WITH(view, key)));
        }
    } else if (!saving_key(WITH(seat, key))) {
        intent = screen_key(WITH(seat, WITH(view, key)));
    }

    if (INTENT_HIDES(intent)) {
        hand_over(WITH(game, WITH(view, WITH(seat, WITH(rng, intent)))));
    } else if (intent == INTENT_HELP) {
        helping = true;
        help_draw(view->seen.rules);
    } else if (intent == INTENT_QUIT) {
        return false;
    } else {
        hotseat_act(WITH(game, WITH(view, WITH(seat, WITH(rng, intent)))));
        two_players_draw(WITH(view, ONLY(seat)));
    }
    return true;
}
