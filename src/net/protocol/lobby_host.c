#include "core/setup.h"
#include "net/protocol/lobby.h"

#include <string.h>

NetKind net_lobby_answer(WITH(Net *net, NetKind kind))
{
    net->guest.header.version = NET_VERSION;
    net->guest.header.kind = kind;
    return kind;
}

NetKind net_lobby_knock(WITH(Net *net, uint8_t size))
{
    /* Never answer a host, or two of them could keep each other busy for ever. */
    if (size < NET_HEADER_SIZE || !NET_IS_JMC(net->guest.header) ||
        net->guest.header.kind >= NET_FROM_HOST) {
        return NET_NOTHING;
    }
    if (net->guest.header.version != NET_VERSION) {
        return net_lobby_answer(WITH(net, NET_WRONG_VERSION));
    }
    if (net->guest.header.kind == NET_SEEK) {
        return net_lobby_answer(WITH(net, NET_OFFER));
    }
    if (net->guest.header.kind == NET_JOIN && size == NET_JOIN_SIZE) {
        return NET_JOIN;
    }
    return NET_NOTHING;
}

NetKind net_lobby_admit(WITH(Net *net, bool has_seat))
{
    if (!net_games_fit(ONLY(net))) {
        return net_lobby_answer(WITH(net, NET_WRONG_GAME));
    }
    if (!has_seat) {
        return net_lobby_answer(WITH(net, NET_NO_SEAT));
    }
    net->patience = NET_PATIENCE;
    net->countdown = 0;
    return NET_STATE;
}

bool net_lobby_take_army(TAKES(Net *net))
{
    uint8_t left[TYPE_COUNT];
    uint8_t i;

    if (net->host.flags & NET_HAS_ARMY) {
        return false;
    }
    memcpy(left, army_count, TYPE_COUNT);
    for (i = 0; i < ARMY_SIZE; ++i) {
        PieceType type = net->guest.body.army[i];

        /* Both halves of the board have the same shape, so Red's will do for either side. */
        if (type >= TYPE_COUNT || left[type] == 0 ||
            setup_placement(net->host.view.rules, type, setup_square(RED, i))) {
            return false;
        }
        --left[type];
    }
    net->host.flags |= NET_HAS_ARMY;
    net->countdown = 0;
    return true;
}
