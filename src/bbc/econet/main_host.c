/* HOST: the referee, and Red's seat. */

#include "bbc/econet/clock.h"
#include "bbc/econet/line.h"
#include "bbc/econet/player.h"
#include "core/setup.h"
#include "net/protocol/host.h"
#include "net/protocol/lobby.h"
#include "play/hotseat.h"

#include <stddef.h>

enum { BOTH_READY = NET_HAS_ARMY | NET_OPPONENT_READY };

uint8_t line_due(void)
{
    return net_host_due();
}

static void look(Viewer viewer)
{
    game_view(game->truth.phase == PHASE_OVER ? VIEWER_ALL : viewer);
}

/* Sends the guest its view, and leaves Red's in `view`. */
static void publish(void)
{
    look(BLUE);
    net_host_advance();
    look(RED);
    /* How long the referee took depends on the pieces, so the packet keeps to the frame. */
    clock_await_frame();
    line_insist();
}

static void begin_if_ready(void)
{
    if ((net->host.flags & BOTH_READY) == BOTH_READY) {
        player_interrupt();
        game_begin(RED);
        publish();
    }
}

static void take_guest_army(void)
{
    setup_deploy(game->truth.board, BLUE, net->guest.body.army);
    setup_deploy(net->host.view.board, BLUE, net->guest.body.army);
    begin_if_ready();
}

static void declare_ready(void)
{
    uint8_t i;

    for (i = 0; i < ARMY_SIZE; ++i) {
        Square square = setup_square(RED, i);
        PieceType type = TYPE_OF(view->seen.board[square]);

        net->host.army[i] = type;
    }
    setup_deploy(game->truth.board, RED, net->host.army);
    net->host.flags |= NET_OPPONENT_READY;
    begin_if_ready();
}

static void play(Square from, Square to)
{
    player_interrupt();
    game_play(from, to);
    publish();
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
    nfs_listen();
    if (kind == NET_MOVE) {
        play(from, to);
    } else if (kind == NET_RESIGN) {
        win_by_resignation(RED);
    } else if (net->confirmed && game->truth.phase == PHASE_OVER) {
        net->host.flags |= NET_FAREWELL;
    }
    line_send();
}

static void set_up(void)
{
    if (net->host.flags & NET_OPPONENT_READY) {
        player_poll("WAITING FOR BLUE\nTO SET UP\n");
    } else if (player_arrange(NULL)) {
        declare_ready();
    }
}

/* There is no history here to send, so Red's move waits until the guest has the last one. */
static void take_turn(void)
{
    static Intent pending;
    static Square from;
    static Square to;
    Intent intent = player_poll(NULL);

    if (intent >= INTENT_MOVE && intent > pending) {
        pending = intent;
        from = seat->from;
        to = seat->to;
    }
    if (!net->confirmed || game->truth.phase == PHASE_OVER) {
        return;
    }
    if (pending == INTENT_MOVE) {
        play(from, to);
    } else if (pending == INTENT_RESIGN) {
        win_by_resignation(BLUE);
    }
    pending = INTENT_NONE;
}

void prepare(void)
{
    line_resume(true);
    hotseat_deal(net->host.view.rules);
    look(RED);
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
