#include "tests/net/plain.h"

#include "net/protocol/guest.h"
#include "net/protocol/host.h"
#include "net/protocol/lobby.h"
#include "record/formation.h"

void plain_host_tick(Plain *plain)
{
    net_tick(&plain->net);
}

void plain_guest_tick(Plain *plain)
{
    net_tick(&plain->net);
}

static void publish(Plain *plain)
{
    const Game *game = &plain->endpoint.record->now;

    if (game->truth.phase != PHASE_SETUP) {
        game_view(game, &plain->view, game->truth.phase == PHASE_OVER ? VIEWER_ALL : BLUE);
        net_host_advance(&plain->net, &plain->view);
        plain->endpoint.busy = true;
        plain->endpoint.link = game->truth.phase == PHASE_OVER ? LINK_FINISHED : LINK_FINE;
    }
}

static void host_referee(Plain *plain, Side side, NetKind kind, NetMove move)
{
    if (kind == NET_MOVE) {
        record_play(plain->endpoint.record, move.from, move.to);
    } else {
        record_end(plain->endpoint.record, OPPONENT(side), REASON_RESIGNATION);
    }
    publish(plain);
}

static void host_hear_guest(Plain *plain, uint8_t size)
{
    Endpoint *endpoint = &plain->endpoint;
    Net *net = &plain->net;
    NetKind kind = net_host_receive(net, size);

    endpoint->busy = endpoint->busy && !net->confirmed;
    if (kind == NET_READY && net_lobby_take_army(net)) {
        record_deploy(endpoint->record, BLUE, net->guest.body.army, true);
        publish(plain);
    } else if (kind == NET_MOVE || kind == NET_RESIGN) {
        host_referee(plain, BLUE, kind, net->guest.body.move);
    }
}

bool plain_host_receive(Plain *plain, Datagram *datagram)
{
    Endpoint *endpoint = &plain->endpoint;
    Net *net = &plain->net;
    bool from_guest = address_equal(&plain->peer, &datagram->peer);
    NetKind kind = NET_NOTHING;

    datagram_unpack(datagram, &net->guest, sizeof net->guest);
    if (endpoint->record->now.truth.phase == PHASE_SETUP) {
        kind = net_lobby_knock(net, datagram->size);
    }
    if (kind == NET_JOIN) {
        kind = net_lobby_admit(net, from_guest || !address_is_set(&plain->peer));
    }
    if (kind == NET_STATE) {
        plain->peer = datagram->peer;
    } else if (kind != NET_NOTHING) {
        datagram_pack(datagram, &datagram->peer, &net->guest, NET_HEADER_SIZE);
        return true;
    } else if (from_guest) {
        host_hear_guest(plain, datagram->size);
    }
    return false;
}

bool plain_host_next(Plain *plain, Datagram *datagram)
{

    datagram_pack(datagram, &plain->peer, &plain->net.host, net_host_due(&plain->net));
    return datagram->size > 0 && address_is_set(&plain->peer);
}

bool plain_host_act(Plain *plain, Action action)
{
    Endpoint *endpoint = &plain->endpoint;

    if (action.kind == ACTION_READY) {
        formation_of(endpoint->record->start.truth.board, RED, plain->net.host.army);
        record_deploy(endpoint->record, RED, plain->net.host.army, true);
        publish(plain);
    } else {
        host_referee(plain, RED, action.kind == ACTION_MOVE ? NET_MOVE : NET_RESIGN,
                     (NetMove){action.move.from, action.move.to});
    }
    return true;
}

void plain_host_open(Plain *plain, Record *record, uint8_t game)
{
    *plain = (Plain){.endpoint = {.record = record, .side = RED}};
    net_open(&plain->net);
    plain->net.host.header.game[0] = game;
    game_view(&record->now, &plain->view, BLUE);
    net_state_write(&plain->net, &plain->view);
}

static void guest_show(Plain *plain)
{
    Endpoint *endpoint = &plain->endpoint;

    endpoint->record->start.truth = endpoint->record->now.truth = plain->view.seen;
    endpoint->record->ready[endpoint->side] = plain->net.host.flags & NET_HAS_ARMY;
    endpoint->busy = false;
    if (plain->view.seen.phase == PHASE_OVER) {
        endpoint->link = LINK_FINISHED;
    }
}

bool plain_guest_receive(Plain *plain, Datagram *datagram)
{
    Endpoint *endpoint = &plain->endpoint;
    Net *net = &plain->net;

    if (!address_equal(&plain->peer, &datagram->peer)) {
        return false;
    }
    datagram_unpack(datagram, &net->host, sizeof net->host);
    if (endpoint->side >= SIDE_COUNT) {
        NetKind kind = net_lobby_hear(net, datagram->size);

        if (kind == NET_OFFER) {
            net_lobby_join(net, plain->code);
        } else if (kind == NET_STATE) {
            net_lobby_sit(net, &plain->view);
            endpoint->side = plain->view.viewer == RED ? RED : BLUE;
            guest_show(plain);
        }
    }
    if (endpoint->side < SIDE_COUNT && net_guest_receive(net, datagram->size) == NET_STATE) {
        net_guest_accept(net, &plain->view);
        ++plain->states;
        guest_show(plain);
    }
    return false;
}

bool plain_guest_next(Plain *plain, Datagram *datagram)
{

    datagram_pack(datagram, &plain->peer, &plain->net.guest, net_guest_due(&plain->net));
    return datagram->size > 0;
}

bool plain_guest_act(Plain *plain, Action action)
{
    Endpoint *endpoint = &plain->endpoint;

    endpoint->busy = true;
    if (action.kind == ACTION_READY) {
        plain->view.seen = endpoint->record->start.truth;
        net_lobby_ready(&plain->net, &plain->view);
    } else {
        plain->net.guest.body.move = (NetMove){action.move.from, action.move.to};
        net_guest_ask(&plain->net, action.kind == ACTION_MOVE ? NET_MOVE : NET_RESIGN);
    }
    return true;
}

void plain_guest_open(Plain *plain, Record *record, const Address *host, const char *code)
{
    *plain =
        (Plain){.endpoint = {.record = record, .side = VIEWER_PUBLIC}, .peer = *host, .code = code};
    net_open(&plain->net);
}
