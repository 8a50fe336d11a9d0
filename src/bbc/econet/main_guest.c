/* GUEST: a seat at a game that another machine referees. */

#include "bbc/econet/clock.h"
#include "bbc/econet/line.h"
#include "bbc/econet/player.h"
#include "core/setup.h"
#include "net/protocol/guest.h"
#include "net/protocol/lobby.h"

static const char unaudited[] = "THIS GAME IS\nNOT AUDITED\n";

static bool arranging;

uint8_t line_due(void)
{
    return net_guest_due();
}

/* A state that skips a step, or that only ends the game, has no move to show. */
static void take_news(void)
{
    bool moved = view->seen.phase == PHASE_PLAY && view->seen.turn != net->host.view.turn &&
                 (uint8_t)(net->guest.step[1] + 1) == net->host.step[1] &&
                 net->host.view.last.from != NO_SQUARE && net->host.view.last.to != NO_SQUARE;

    arranging = false;
    player_interrupt();
    net_guest_accept();
    nfs_listen();
    line_send();
    if (moved) {
        player_watch_move();
    }
}

static void serve(void)
{
    uint8_t size = line_poll();

    if (size && net_guest_receive(size) == NET_STATE) {
        take_news();
    }
    nfs_listen();
    /* The host tries again in the next frame. If we did too, a collision could go on for ever. */
    if (!line_send()) {
        clock_await_frame();
    }
}

static void set_up(void)
{
    if (!arranging) {
        player_poll("WAITING FOR THE\nOTHER ARMY\n");
    } else if (player_arrange(unaudited)) {
        arranging = false;
        net_lobby_ready();
    }
}

static void take_turn(void)
{
    Intent intent = player_poll(unaudited);

    if (intent == INTENT_RESIGN) {
        net_guest_ask(NET_RESIGN);
    } else if (intent == INTENT_MOVE && !NET_IS_PENDING(net)) {
        net->guest.body.move.from = seat->from;
        net->guest.body.move.to = seat->to;
        net_guest_ask(NET_MOVE);
        line_insist();
    }
}

void prepare(void)
{
    line_resume(false);
    net_lobby_sit();
    net_guest_accept();
    arranging = view->seen.phase == PHASE_SETUP && view->viewer < SIDE_COUNT &&
                !(net->host.flags & NET_HAS_ARMY);
    if (arranging) {
        setup_deploy(view->seen.board, view->viewer, stock_formations[0]);
    }
}

void main(void)
{
    player_open();
    for (;;) {
        serve();
        if (view->seen.phase == PHASE_SETUP) {
            set_up();
        } else {
            take_turn();
        }
    }
}
