/* The guest only asks, and shows the offers that the host's flags confirm. */

#include "bbc/econet/offers.h"
#include "bbc/econet/player.h"
#include "net/protocol/guest.h"

/* A copy, since the next packet may land on the host's at any moment. */
static uint8_t flags;

void offers_hear(void)
{
    if (net->guest.step[1] == net->host.step[1]) {
        flags = net->host.flags;
        net_guest_take_flags(true);
        if (flags & NET_OPPONENT_OFFERS_DRAW) {
            player_show_offer(OPPONENT(player_side));
        } else {
            player_show_offer(flags & NET_YOU_OFFER_DRAW ? player_side : NO_OFFER);
        }
    }
}

static void ask(NetKind kind)
{
    if (!NET_IS_PENDING(net)) {
        net_guest_ask(kind);
    }
}

bool offers_make(void)
{
    if (!(flags & NET_HOST_ANSWERS_OFFERS)) {
        return false;
    }
    ask(NET_DRAW);
    return true;
}

void offers_decline(void)
{
    ask(NET_DECLINE);
}

bool offers_rematch_begins(uint8_t size)
{
    bool asked = net->guest.header.kind == NET_DRAW || (flags & NET_YOU_OFFER_DRAW);
    bool begins;

    ++net->guest.header.game[0];
    begins =
        asked && view->seen.phase == PHASE_OVER && net_guest_has_state(size) && net_headers_agree();
    --net->guest.header.game[0];
    return begins;
}
