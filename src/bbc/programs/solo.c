/* Menu entry 2: Red against the easy player. It is the hot-seat game with Blue's seat taken. */
#include "ai/easy.h"
#include "bbc/handover.h"
#include "bbc/keys.h"
#include "bbc/session.h"
#include "bbc/slots.h"
#include "core/setup.h"
#include "play/hotseat.h"
#include "screen/gfx.h"
#include "screen/help.h"
#include "screen/saving.h"
#include "screen/screen.h"
#include "screen/words.h"

#include <string.h>

SaveResult machine_save(void)
{
    save->kind = SAVE_BLUE_COMPUTER;
    memcpy(save->memory, easy, SAVED_MEMORY);
    return slot_save();
}

void prepare(void)
{
    PieceType formation[ARMY_SIZE];

    session_begin();
    if (handover->resuming) {
        memcpy(easy, resumed->memory, SAVED_MEMORY);
        return;
    }
    session_seed();
    easy_start(rng->a);
    easy_formation(formation);
    setup_deploy(game->truth.board, BLUE, formation);
}

/* `view` is lent to the computer while it looks and thinks, so this comes before any drawing. */
static void view_as_red(void)
{
    game_view(game->truth.phase == PHASE_OVER ? VIEWER_ALL : RED);
}

static void play(Square from, Square to)
{
    game_view(BLUE);
    game_play(from, to);
    easy_observe(from, to, game->truth.last.outcome);
    view_as_red();
    screen_move();
    /* Red's stays until the next key, since the reply soon takes its place in the news. */
    if (game->truth.turn == BLUE) {
        screen_alert = words_verdicts[game->truth.last.outcome];
    }
    if (game->truth.phase == PHASE_OVER) {
        screen_alert = NULL;
    }
}

static void let_computer_move(void)
{
    game_view(BLUE);
    easy_choose();
    key_flush(); /* a key pressed while it thought must not cut short a move not yet seen */
    play(easy->from, easy->to);
}

static void open_screen(void)
{
    screen_open(KEY("S") "SAVE");
}

static void act(Intent intent)
{
    if (intent == INTENT_MOVE) {
        play(seat->from, seat->to);
    } else if (intent == INTENT_READY) {
        seat_relax();
        game_begin(RED);
        view_as_red();
    } else if (intent == INTENT_HELP) {
        help_draw(game->truth.rules);
        key_wait();
        open_screen();
    } else if (intent == INTENT_QUIT) {
        session_leave();
        open_screen();
    } else {
        session_seed();
        hotseat_act(intent);
    }
}

void main(void)
{
    Input key;

    seat_init();
    view_as_red();
    open_screen();
    screen_draw();
    gfx_unblank();
    key_flush();
    for (;;) {
        screen_status = view->viewer == VIEWER_PUBLIC ? "PRESS Z\n\n" : NULL;
        screen_draw();
        if (game->truth.phase == PHASE_PLAY && game->truth.turn == BLUE) {
            let_computer_move();
        } else {
            key = key_wait();
            if (!saving_key(key)) {
                act(screen_key(key));
            }
        }
    }
}
