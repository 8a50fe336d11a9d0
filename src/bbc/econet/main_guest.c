/* GUEST: a seat at a game that another machine referees. */

#include "bbc/econet/clock.h"
#include "bbc/econet/line.h"
#include "bbc/econet/offers.h"
#include "bbc/econet/player.h"
#include "core/setup.h"
#include "net/protocol/guest.h"
#include "net/protocol/lobby.h"

#include <stddef.h>

static const char unaudited[] = "This game is\nnot audited\n";

/* The full edition's panel needs the place for the last move and for offers. */
#ifdef FULL_EDITION
#define STATUS_IN_PLAY NULL
#else
#define STATUS_IN_PLAY unaudited
#endif

static bool arranging;

uint8_t line_due(void)
{
    return net_guest_due();
}

static void sit(void)
{
    net_lobby_sit();
    net_guest_accept();
    arranging = view->seen.phase == PHASE_SETUP && view->viewer < SIDE_COUNT &&
                !(net->host.flags & NET_HAS_ARMY);
    if (arranging) {
        setup_deploy(view->seen.board, view->viewer, stock_formations[0]);
    }
    /* A finished game does not say whose view it is. */
    player_sit(view->viewer != RED);
}

#ifdef FULL_EDITION
const char *player_save(void)
{
    return "Only the host\ncan save\n";
}
#endif

/* A state that skips a step, or that only ends the game, has no move to show. */
static void take_news(void)
{
    bool moved = view->seen.phase == PHASE_PLAY && view->seen.turn != net->host.view.turn &&
                 (uint8_t)(net->guest.step[1] + 1) == net->host.step[1] &&
                 net->host.view.last.from != NO_SQUARE && net->host.view.last.to != NO_SQUARE;

    arranging = false;
    player_interrupt();
    net_guest_accept();
    offers_hear();
    nfs_listen();
    line_send();
    if (moved) {
        player_watch_move();
    }
}

static void serve(void)
{
    uint8_t size = line_poll();
    NetKind kind = size ? net_guest_receive(size) : NET_NOTHING;

    if (kind == NET_STATE) {
        take_news();
    }
#ifdef FULL_EDITION
    if (kind == NET_WAIT) {
        offers_hear();
    } else if (size && kind == NET_NOTHING && offers_rematch_begins(size)) {
        sit();
        player_open();
    }
#endif
    nfs_listen();
    /* The host tries again in the next frame. If we did too, a collision could go on for ever. */
    if (!line_send()) {
        clock_await_frame();
    }
}

static void set_up(void)
{
    if (!arranging) {
        player_poll("Waiting for the\nother army\n");
    } else if (player_arrange(unaudited)) {
        arranging = false;
        net_lobby_ready();
    }
}

static void take_turn(void)
{
    Intent intent = player_poll(STATUS_IN_PLAY);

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
    sit();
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
