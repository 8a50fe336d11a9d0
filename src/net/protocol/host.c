#include "net/protocol/host.h"

#include "core/moves.h"

/* Not the guest's interval, or two Econet stations that once collided would go on doing so. */
enum { HOST_INTERVAL = 5 };

static bool guest_may_move(TAKES(const Net *net))
{
    Square targets[TARGETS_SIZE];

    if (net->host.view.turn != net->host.view.viewer || net->guest.body.move.from >= BOARD_CELLS ||
        !BELONGS_TO(net->host.view.board[net->guest.body.move.from], net->host.view.viewer)) {
        return false;
    }
    moves_from(net->host.view.board, net->guest.body.move.from, targets);
    return targets_include(targets, net->guest.body.move.to);
}

NetKind net_host_receive(WITH(Net *net, uint8_t size))
{
    NetKind kind = net->guest.header.kind;

    if (kind < NET_READY || kind >= NET_GUEST_KINDS || size != net_guest_sizes[kind] ||
        !net_headers_agree(ONLY(net))) {
        return NET_NOTHING;
    }
    net->patience = NET_PATIENCE;
    if (net->guest.step[0] != net->host.step[0] || net->guest.step[1] != net->host.step[1]) {
        net->countdown = 0;
        return NET_WAIT;
    }
    net->confirmed = true;
    if (kind == NET_READY) {
        return NET_READY;
    }
    if (net->host.view.phase != PHASE_PLAY || (kind == NET_MOVE && !guest_may_move(ONLY(net)))) {
        return NET_WAIT;
    }
    return kind;
}

void net_host_advance(WITH(Net *net, TAKES(const View *view)))
{
    net_state_write(WITH(net, ONLY(view)));
    if (++net->host.step[1] == 0) {
        ++net->host.step[0];
    }
    net->confirmed = false;
    net->countdown = 0;
}

uint8_t net_host_due(TAKES(Net *net))
{
    if (net->countdown) {
        return 0;
    }
    net->countdown = HOST_INTERVAL;
    return net_state_size(ONLY(net));
}
