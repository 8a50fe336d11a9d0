#include "tests/net/plain.h"

#include "net/protocol/guest.h"
#include "net/protocol/host.h"
#include "net/protocol/lobby.h"
#include "record/formation.h"

static void tick(Party *party)
{
    net_tick(&((Plain *)party)->net);
}

static void publish(Plain *plain)
{
    const Game *game = &plain->party.record->now;

    if (game->truth.phase != PHASE_SETUP) {
        game_view(game, &plain->view, game->truth.phase == PHASE_OVER ? VIEWER_ALL : BLUE);
        net_host_advance(&plain->net, &plain->view);
        plain->party.busy = true;
        plain->party.standing = game->truth.phase == PHASE_OVER ? STANDING_FINISHED : STANDING_FINE;
    }
}

static void host_referee(Plain *plain, Side side, NetKind kind, NetMove move)
{
    if (kind == NET_MOVE) {
        record_play(plain->party.record, move.from, move.to);
    } else {
        record_end(plain->party.record, OPPONENT(side), REASON_RESIGNATION);
    }
    publish(plain);
}

static void host_hear_guest(Plain *plain, uint8_t size)
{
    Party *party = &plain->party;
    Net *net = &plain->net;
    NetKind kind = net_host_receive(net, size);

    party->busy = party->busy && !net->confirmed;
    if (kind == NET_READY && net_lobby_take_army(net)) {
        record_deploy(party->record, BLUE, net->guest.body.army, true);
        publish(plain);
    } else if (kind == NET_MOVE || kind == NET_RESIGN) {
        host_referee(plain, BLUE, kind, net->guest.body.move);
    }
}

static bool host_receive(Party *party, Parcel *parcel)
{
    Plain *plain = (Plain *)party;
    Net *net = &plain->net;
    bool from_guest = address_equal(&plain->peer, &parcel->peer);
    NetKind kind = NET_NOTHING;

    parcel_unpack(parcel, &net->guest, sizeof net->guest);
    if (party->record->now.truth.phase == PHASE_SETUP) {
        kind = net_lobby_knock(net, parcel->size);
    }
    if (kind == NET_JOIN) {
        kind = net_lobby_admit(net, from_guest || !address_is_set(&plain->peer));
    }
    if (kind == NET_STATE) {
        plain->peer = parcel->peer;
    } else if (kind != NET_NOTHING) {
        parcel_pack(parcel, &parcel->peer, &net->guest, NET_HEADER_SIZE);
        return true;
    } else if (from_guest) {
        host_hear_guest(plain, parcel->size);
    }
    return false;
}

static bool host_next(Party *party, Parcel *parcel)
{
    Plain *plain = (Plain *)party;

    parcel_pack(parcel, &plain->peer, &plain->net.host, net_host_due(&plain->net));
    return parcel->size > 0 && address_is_set(&plain->peer);
}

static void host_act(Party *party, Deed deed, Move move)
{
    Plain *plain = (Plain *)party;

    if (deed == DEED_READY) {
        formation_of(party->record->start.truth.board, RED, plain->net.host.army);
        record_deploy(party->record, RED, plain->net.host.army, true);
        publish(plain);
    } else {
        host_referee(plain, RED, deed == DEED_MOVE ? NET_MOVE : NET_RESIGN,
                     (NetMove){move.from, move.to});
    }
}

void plain_host_open(Plain *plain, Record *record, uint8_t game)
{
    static const PartyMethods methods = {host_receive, host_next, tick, host_act};

    *plain = (Plain){.party = {.methods = &methods, .record = record, .side = RED}};
    net_open(&plain->net);
    plain->net.host.header.game[0] = game;
    game_view(&record->now, &plain->net.host.view, BLUE);
}

static void guest_show(Plain *plain)
{
    Party *party = &plain->party;

    party->record->start.truth = party->record->now.truth = plain->view.seen;
    party->record->ready[party->side] = plain->net.host.flags & NET_HAS_ARMY;
    party->busy = false;
    if (plain->view.seen.phase == PHASE_OVER) {
        party->standing = STANDING_FINISHED;
    }
}

static bool guest_receive(Party *party, Parcel *parcel)
{
    Plain *plain = (Plain *)party;
    Net *net = &plain->net;

    if (!address_equal(&plain->peer, &parcel->peer)) {
        return false;
    }
    parcel_unpack(parcel, &net->host, sizeof net->host);
    if (party->side >= SIDE_COUNT) {
        NetKind kind = net_lobby_hear(net, parcel->size);

        if (kind == NET_OFFER) {
            net_lobby_join(net, plain->code);
        } else if (kind == NET_STATE) {
            net_lobby_sit(net, &plain->view);
            party->side = plain->view.viewer == RED ? RED : BLUE;
            guest_show(plain);
        }
    }
    if (party->side < SIDE_COUNT && net_guest_receive(net, parcel->size) == NET_STATE) {
        net_guest_accept(net, &plain->view);
        ++plain->states;
        guest_show(plain);
    }
    return false;
}

static bool guest_next(Party *party, Parcel *parcel)
{
    Plain *plain = (Plain *)party;

    parcel_pack(parcel, &plain->peer, &plain->net.guest, net_guest_due(&plain->net));
    return parcel->size > 0;
}

static void guest_act(Party *party, Deed deed, Move move)
{
    Plain *plain = (Plain *)party;

    party->busy = true;
    if (deed == DEED_READY) {
        plain->view.seen = party->record->start.truth;
        net_lobby_ready(&plain->net, &plain->view);
    } else {
        plain->net.guest.body.move = (NetMove){move.from, move.to};
        net_guest_ask(&plain->net, deed == DEED_MOVE ? NET_MOVE : NET_RESIGN);
    }
}

void plain_guest_open(Plain *plain, Record *record, const Address *host, const char *code)
{
    static const PartyMethods methods = {guest_receive, guest_next, tick, guest_act};

    *plain = (Plain){.party = {.methods = &methods, .record = record, .side = VIEWER_PUBLIC},
                     .peer = *host,
                     .code = code};
    net_open(&plain->net);
}
