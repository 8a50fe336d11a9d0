#include "core/setup.h"
#include "net/protocol/guest.h"
#include "net/protocol/lobby.h"

#include <string.h>

void net_lobby_join(WITH(Net *net, const char *code))
{
    uint8_t i = 0;

    memset(&net->guest.body, 0, sizeof(NetJoin));
    for (; *code; ++code) {
        uint8_t letter = (uint8_t)*code;
        uint8_t before = net->guest.body.join.code[i];

        if (letter >= 'a' && letter <= 'z') {
            letter -= 'a' - 'A';
        }
        /* A long code wraps round, so that every character counts. */
        net->guest.body.join.code[i] = (uint8_t)(before + before + before + letter);
        i = (uint8_t)(i + 1) & (NET_CODE_SIZE - 1);
    }
    net_guest_ask(WITH(net, NET_JOIN));
}

NetKind net_lobby_hear(WITH(Net *net, uint8_t size))
{
    NetKind kind = net->host.header.kind;

    if (size < NET_HEADER_SIZE || !NET_IS_JMC(net->host.header) || kind < NET_FROM_HOST) {
        return NET_NOTHING;
    }
    if (net->host.header.version != NET_VERSION) {
        return NET_WRONG_VERSION;
    }
    if (kind == NET_STATE) {
        if (net_guest_has_state(WITH(net, size)) && net_games_fit(ONLY(net))) {
            return NET_STATE;
        }
    } else if (kind <= NET_TRY_LATER && net_headers_agree(ONLY(net))) {
        return kind;
    }
    return NET_NOTHING;
}

void net_lobby_sit(WITH(Net *net, TAKES(View *view)))
{
    memcpy(net->guest.header.game, net->host.header.game, NET_ID_SIZE);
    net_state_read(WITH(net, ONLY(view)));
    net->patience = NET_PATIENCE;
    net_guest_ask(WITH(net, NET_WAIT));
}

void net_lobby_ready(WITH(Net *net, TAKES(const View *view)))
{
    uint8_t i;

    for (i = 0; i < ARMY_SIZE; ++i) {
        Square square = setup_square(view->viewer, i);
        PieceType type = TYPE_OF(view->seen.board[square]);

        net->guest.body.army[i] = type;
    }
    net_guest_ask(WITH(net, NET_READY));
}
