#include "net/protocol/link.h"

FIXED_STORAGE(Net, net);

const uint8_t net_guest_sizes[NET_GUEST_KINDS] = {0,
                                                  NET_HEADER_SIZE,
                                                  NET_JOIN_SIZE,
                                                  NET_READY_SIZE,
                                                  NET_TURN_SIZE,
                                                  NET_TURN_SIZE,
                                                  NET_TURN_SIZE,
                                                  NET_TURN_SIZE,
                                                  NET_TURN_SIZE};

void net_tick(TAKES(Net *net))
{
    if (net->countdown) {
        --net->countdown;
    }
    if (net->patience) {
        --net->patience;
    }
}

bool net_headers_agree(TAKES(const Net *net))
{
    uint8_t i;

    /* All but the last byte, which is the kind. */
    for (i = 0; i < NET_HEADER_SIZE - 1; ++i) {
        if (((const uint8_t *)&net->guest)[i] != ((const uint8_t *)&net->host)[i]) {
            return false;
        }
    }
    return true;
}

uint8_t net_state_size(TAKES(const Net *net))
{
    if (net->host.view.phase == PHASE_OVER) {
        return NET_FINAL_SIZE;
    }
    return NET_STATE_SIZE;
}
