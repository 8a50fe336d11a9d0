#include "net/protocol/lobby.h"

#include <string.h>

void net_open(TAKES(Net *net))
{
    memset(net, 0, sizeof(Net));
    net->guest.header.magic[0] = net->host.header.magic[0] = 'J';
    net->guest.header.magic[1] = net->host.header.magic[1] = 'M';
    net->guest.header.version = net->host.header.version = NET_VERSION;
    net->guest.header.kind = NET_SEEK;
    net->host.header.kind = NET_STATE;
}

bool net_games_fit(TAKES(const Net *net))
{
    uint8_t i;

    for (i = 0; i < NET_ID_SIZE; ++i) {
        if (net->guest.header.game[i]) {
            return net_headers_agree(ONLY(net));
        }
    }
    return true;
}
