#include "net/protocol/link.h"

#include <stddef.h>
#include <string.h>

/* Where a View keeps each byte that follows a NetView's board. */
static const uint8_t places[sizeof(NetView) - NET_BOARD_SIZE] = {
    offsetof(Position, rules),
    offsetof(Position, phase),
    offsetof(Position, turn),
    offsetof(Position, quiet),
    offsetof(Position, last) + offsetof(Move, from),
    offsetof(Position, last) + offsetof(Move, to),
    offsetof(Position, last) + offsetof(Move, outcome),
    offsetof(Position, winner),
    offsetof(Position, reason),
    offsetof(View, viewer)};

void net_state_write(WITH(Net *net, TAKES(const View *view)))
{
    uint8_t i;

    memcpy(net->host.view.board, view->seen.board, NET_BOARD_SIZE);
    for (i = 0; i < sizeof places; ++i) {
        uint8_t value = ((const uint8_t *)view)[places[i]];

        ((uint8_t *)&net->host.view + NET_BOARD_SIZE)[i] = value;
    }
}

void net_state_read(WITH(const Net *net, TAKES(View *view)))
{
    uint8_t i;

    memcpy(view->seen.board, net->host.view.board, NET_BOARD_SIZE);
    for (i = 0; i < sizeof places; ++i) {
        uint8_t value = ((const uint8_t *)&net->host.view + NET_BOARD_SIZE)[i];

        ((uint8_t *)view)[places[i]] = value;
    }
}
