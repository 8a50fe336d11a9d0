/* The host keeps both offers in its packet's flags, which speak to the guest. */

#include "bbc/econet/offers.h"
#include "bbc/econet/player.h"
#include "core/game.h"
#include "net/protocol/link.h"

enum { GUEST_OFFERS = NET_YOU_OFFER_DRAW, HOST_OFFERS = NET_OPPONENT_OFFERS_DRAW };
enum { BOTH_OFFER = GUEST_OFFERS | HOST_OFFERS };

static bool guest_answers;

static void show(void)
{
    net->countdown = 0;
    if (net->host.flags & GUEST_OFFERS) {
        player_show_offer(OPPONENT(player_side));
    } else {
        player_show_offer(net->host.flags & HOST_OFFERS ? player_side : NO_OFFER);
    }
}

static void put_forward(uint8_t offer)
{
    net->host.flags |= offer;
    show();
}

static void withdraw(uint8_t offers)
{
    offers ^= 0xFF;
    net->host.flags &= offers;
    show();
}

void offers_hear(void)
{
    NetKind kind = net->guest.header.kind;

    net->host.flags |= NET_HOST_ANSWERS_OFFERS;
    if (net->guest.step[1] != net->host.step[1] || game->truth.phase == PHASE_SETUP) {
        return;
    }
    if (kind == NET_WAIT) {
        guest_answers = net->guest.body.move.from == NET_GUEST_ANSWERS_OFFERS;
    } else if (kind == NET_DRAW) {
        guest_answers = true;
        put_forward(GUEST_OFFERS);
    } else if (kind == NET_DECLINE) {
        withdraw(HOST_OFFERS);
    }
}

bool offers_make(void)
{
    if (guest_answers) {
        put_forward(HOST_OFFERS);
    }
    return guest_answers;
}

void offers_decline(void)
{
    withdraw(GUEST_OFFERS);
}

void offers_lapse(void)
{
    if (game->truth.phase == PHASE_PLAY) {
        withdraw(game->truth.turn == player_side ? HOST_OFFERS : GUEST_OFFERS);
    } else {
        withdraw(BOTH_OFFER);
    }
}

bool offers_agreed(void)
{
    return (net->host.flags & BOTH_OFFER) == BOTH_OFFER;
}
