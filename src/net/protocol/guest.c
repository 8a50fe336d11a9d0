#include "net/protocol/guest.h"

enum { GUEST_INTERVAL = 7 };

bool net_guest_has_state(WITH(const Net *net, uint8_t size))
{
    /* The greatest value of each byte of a view after its board. */
    static const uint8_t greatest[sizeof(NetView) - NET_BOARD_SIZE] = {
        RULE_ALL,        PHASE_OVER,   BLUE, QUIET_LIMIT,     BOARD_CELLS - 1,
        BOARD_CELLS - 1, OUTCOME_BOTH, DRAW, NET_LAST_REASON, VIEWER_ALL};
    uint8_t i;

    if (net->host.header.kind != NET_STATE || size != net_state_size(ONLY(net))) {
        return false;
    }
    for (i = 0; i < BOARD_CELLS; ++i) {
        if (TYPE_OF(net->host.view.board[i]) > HIDDEN) {
            return false;
        }
    }
    for (i = 0; i < sizeof greatest; ++i) {
        uint8_t value = ((const uint8_t *)&net->host.view + BOARD_CELLS)[i];
        uint8_t most = greatest[i];

        if (value > most && (value != NO_SQUARE || most != BOARD_CELLS - 1)) {
            return false;
        }
    }
    return true;
}

NetKind net_guest_receive(WITH(Net *net, uint8_t size))
{
    if (!net_guest_has_state(WITH(net, size)) || !net_headers_agree(ONLY(net))) {
        return NET_NOTHING;
    }
    net->patience = NET_PATIENCE;
    if (NET_IS_LATER(net->host.step, net->guest.step)) {
        return NET_STATE;
    }
    return NET_WAIT;
}

void net_guest_accept(WITH(Net *net, TAKES(View *view)))
{
    net_state_read(WITH(net, ONLY(view)));
    net->guest.step[0] = net->host.step[0];
    net->guest.step[1] = net->host.step[1];
    /* A resignation that crossed the opponent's move still stands. */
    if (net->guest.header.kind != NET_RESIGN || view->seen.phase == PHASE_OVER) {
        net->guest.header.kind = NET_WAIT;
    }
    net->countdown = 0;
}

void net_guest_ask(WITH(Net *net, NetKind kind))
{
    net->guest.header.kind = kind;
    net->countdown = 0;
}

void net_guest_take_flags(WITH(Net *net, bool answers_offers))
{
    uint8_t flags = net->host.flags;
    NetKind kind = net->guest.header.kind;

    if ((kind == NET_DRAW && (flags & NET_YOU_OFFER_DRAW)) ||
        (kind == NET_DECLINE && !(flags & NET_OPPONENT_OFFERS_DRAW))) {
        net->guest.header.kind = NET_WAIT;
    }
    if (net->guest.header.kind == NET_WAIT && (flags & NET_HOST_ANSWERS_OFFERS)) {
        net->guest.body.move.from = answers_offers ? NET_GUEST_ANSWERS_OFFERS : 0;
    }
}

uint8_t net_guest_due(TAKES(Net *net))
{
    if (net->countdown) {
        return 0;
    }
    net->countdown = GUEST_INTERVAL;
    return net_guest_sizes[net->guest.header.kind];
}
