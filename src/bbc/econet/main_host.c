/* HOST: the referee, and a seat. */

#include "bbc/econet/adjourn.h"
#include "bbc/econet/clock.h"
#include "bbc/econet/line.h"
#include "bbc/econet/offers.h"
#include "bbc/econet/player.h"
#include "bbc/handover.h"
#include "core/setup.h"
#include "net/protocol/host.h"
#include "net/protocol/lobby.h"
#include "play/hotseat.h"

#include <stddef.h>

/* Only a rematch gives the host Blue. */
#ifdef FULL_EDITION
#define HOST_SIDE player_side
#else
#define HOST_SIDE RED
#endif
#define GUEST_SIDE OPPONENT(HOST_SIDE)

enum { BOTH_READY = NET_HAS_ARMY | NET_OPPONENT_READY };

uint8_t line_due(void)
{
    return net_host_due();
}

static void look(Viewer viewer)
{
    game_view(game->truth.phase == PHASE_OVER ? VIEWER_ALL : viewer);
}

/* Sends the guest its view, and leaves the host's in `view`. */
static void publish(void)
{
    offers_lapse();
    look(GUEST_SIDE);
    net_host_advance();
    look(HOST_SIDE);
    /* How long the referee took depends on the pieces, so the packet keeps to the frame. */
    clock_await_frame();
    line_insist();
}

static void begin_if_ready(void)
{
    if ((net->host.flags & BOTH_READY) == BOTH_READY) {
        player_interrupt();
        game_begin(RED);
        adjourn_note_start();
        publish();
    }
}

static void take_guest_army(void)
{
    setup_deploy(game->truth.board, GUEST_SIDE, net->guest.body.army);
    setup_deploy(net->host.view.board, GUEST_SIDE, net->guest.body.army);
    begin_if_ready();
}

static void declare_ready(void)
{
    uint8_t i;

    for (i = 0; i < ARMY_SIZE; ++i) {
        Square square = setup_square(HOST_SIDE, i);
        PieceType type = TYPE_OF(view->seen.board[square]);

        net->host.army[i] = type;
    }
    setup_deploy(game->truth.board, HOST_SIDE, net->host.army);
    net->host.flags |= NET_OPPONENT_READY;
    begin_if_ready();
}

static void play(Square from, Square to)
{
    player_interrupt();
    game_play(from, to);
    publish();
    adjourn_note_move();
    player_watch_move();
}

static void win_by_resignation(Side winner)
{
    player_interrupt();
    game_end(winner, REASON_RESIGNATION);
    publish();
}

static void serve(void)
{
    uint8_t size = line_poll();
    NetKind kind = size ? net_host_receive(size) : NET_NOTHING;
    Square from = net->guest.body.move.from;
    Square to = net->guest.body.move.to;

    if (kind == NET_READY && net_lobby_take_army()) {
        take_guest_army();
    }
    if (kind != NET_NOTHING) {
        offers_hear();
        adjourn_hear();
    }
    nfs_listen();
    if (kind == NET_MOVE) {
        play(from, to);
    } else if (kind == NET_RESIGN) {
        win_by_resignation(HOST_SIDE);
    } else if (net->confirmed && game->truth.phase == PHASE_OVER) {
        net->host.flags |= NET_FAREWELL;
    }
    line_send();
}

static void set_up(void)
{
    if (net->host.flags & NET_OPPONENT_READY) {
        player_poll("Waiting for the\nother army\n");
    } else if (player_arrange(NULL)) {
        declare_ready();
    }
}

static void deal(void)
{
    hotseat_deal(net->host.view.rules);
    look(HOST_SIDE);
    player_sit(HOST_SIDE);
}

#ifdef FULL_EDITION

static void show_guest_the_game(void)
{
    look(GUEST_SIDE);
    net_state_write();
    look(HOST_SIDE);
}

static void begin_rematch(void)
{
    ++net->host.header.game[0];
    net->host.step[0] = net->host.step[1] = 0;
    net->host.flags = 0;
    net->confirmed = false;
    handover->slot = NO_SLOT;
    player_side = GUEST_SIDE;
    deal();
    show_guest_the_game();
    line_insist();
    player_open();
}

static void honour_agreement(void)
{
    if (game->truth.phase == PHASE_OVER) {
        begin_rematch();
        return;
    }
    player_interrupt();
    game_end(DRAW, REASON_AGREEMENT);
    publish();
}

#endif

/* There is no history here to send, so a move waits until the guest has the last one. */
static void take_turn(void)
{
    static Intent pending;
    static Square from;
    static Square to;
    Intent intent = player_poll(adjourn_status);

    if (intent >= INTENT_MOVE && intent > pending) {
        pending = intent;
        from = seat->from;
        to = seat->to;
    }
#ifdef FULL_EDITION
    if (net->confirmed && offers_agreed()) {
        pending = INTENT_NONE;
        honour_agreement();
    }
#endif
    if (!net->confirmed || game->truth.phase == PHASE_OVER) {
        return;
    }
    if (pending == INTENT_MOVE) {
        play(from, to);
    } else if (pending == INTENT_RESIGN) {
        win_by_resignation(GUEST_SIDE);
    }
    pending = INTENT_NONE;
}

void prepare(void)
{
#ifdef FULL_EDITION
    if (handover->resuming) {
        adjourn_resume();
        show_guest_the_game();
        return;
    }
#endif
    line_resume(true);
    deal();
}

void main(void)
{
    player_open();
    for (;;) {
        serve();
        if (game->truth.phase == PHASE_SETUP) {
            set_up();
        } else {
            take_turn();
        }
    }
}
