#include "net/hosting.h"

#include "net/guest_slot.h"
#include "net/protocol/host.h"
#include "net/protocol/lobby.h"
#include "net/settings.h"
#include "net/steps.h"

#include <sodium.h>
#include <string.h>

enum {
    LINGER_TICKS = 10 * NET_TICKS_A_SECOND,
    /* Slow, so that the guest has found the cause too before the host stops. */
    MOST_DOUBT = 16,
    DISPUTE_DOUBT = 4
};

void hosting_make_up_code(char *code)
{
    /* Nothing that is easily misread: no 0, 1, I, L or O. */
    static const char letters[] = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

    for (size_t i = 0; i < MADE_UP_CODE_SIZE - 1; ++i) {
        code[i] = letters[randombytes_uniform(sizeof letters - 1)];
    }
    code[MADE_UP_CODE_SIZE - 1] = '\0';
}

static bool is_over(const Hosting *hosting)
{
    return hosting->endpoint.record->now.truth.phase == PHASE_OVER;
}

static void update_status(Hosting *hosting)
{
    Endpoint *endpoint = &hosting->endpoint;
    bool all_saw_end = true;

    if (endpoint->link == LINK_GUEST_AHEAD) {
        return;
    }
    endpoint->link = LINK_FINE;
    endpoint->can_draw = true;
    for (size_t i = hosting->slot_count; i-- > 0;) {
        const GuestSlot *slot = &hosting->slots[i];

        all_saw_end = all_saw_end && slot->saw_end;
        endpoint->can_draw =
            endpoint->can_draw && (guest_slot_is_audited(slot) || slot->answers_offers);
        if (slot->doubt >= MOST_DOUBT) {
            endpoint->awaited = slot->side;
            endpoint->link = LINK_GUEST_AHEAD;
            return;
        }
        if (NET_IS_SILENT(&slot->net) && !slot->saw_end) {
            endpoint->awaited = slot->side;
            endpoint->link = address_is_set(&slot->guest) ? LINK_GUEST_SILENT : LINK_SEAT_EMPTY;
        }
    }
    if (all_saw_end && settings_role(endpoint->record) != ROLE_NONE) {
        settings_clear(endpoint->record);
        endpoint->changed = true;
    }
    if (all_saw_end || hosting->linger == 0) {
        endpoint->link = LINK_FINISHED;
    }
}

/* Applies an action, and has the guests told at once. */
static bool referee(Hosting *hosting, Action action)
{
    if (!record_apply(hosting->endpoint.record, action)) {
        return false;
    }
    hosting->endpoint.changed = true;
    for (size_t i = 0; i < hosting->slot_count; ++i) {
        hosting->slots[i].net.countdown = 0;
    }
    return true;
}

/* A guest must be shown the opening position before it can be shown an ending. */
static void resign_when_possible(Hosting *hosting)
{
    Endpoint *endpoint = &hosting->endpoint;

    if (endpoint->resigning && endpoint->record->now.truth.phase == PHASE_PLAY) {
        referee(hosting, (Action){.kind = ACTION_RESIGN, .side = endpoint->side});
    }
}

bool hosting_act(Hosting *hosting, Action action)
{
    Endpoint *endpoint = &hosting->endpoint;

    if (action.kind != ACTION_RESIGN || endpoint->record->now.truth.phase != PHASE_SETUP) {
        return referee(hosting, action);
    }
    endpoint->resigning = endpoint->changed = true;
    record_set_net(endpoint->record, "resigning", "yes");
    referee(hosting, (Action){.kind = ACTION_READY, .side = action.side});
    resign_when_possible(hosting);
    return true;
}

static Action action_of(const GuestPacket *packet, Side side)
{
    static const ActionKind kinds[NET_GUEST_KINDS] = {[NET_READY] = ACTION_ARRANGE,
                                                      [NET_MOVE] = ACTION_MOVE,
                                                      [NET_RESIGN] = ACTION_RESIGN,
                                                      [NET_DRAW] = ACTION_DRAW,
                                                      [NET_DECLINE] = ACTION_DECLINE_DRAW};
    Action action = {.kind = kinds[packet->header.kind],
                     .side = side,
                     .move = {packet->body.move.from, packet->body.move.to, NO_BATTLE}};

    memcpy(action.formation, packet->body.army, ARMY_SIZE);
    if (action.kind == ACTION_RESIGN && action.move.from == NET_FORFEIT) {
        action.kind = ACTION_FORFEIT;
    }
    return action;
}

/* Only damage, or a record that is older than the guest's, puts a guest ahead. */
static void weigh_step(GuestSlot *slot, uint16_t latest)
{
    if (slot->step <= latest) {
        slot->doubt = 0;
    } else if (slot->doubt < MOST_DOUBT) {
        slot->doubt += slot->step == NET_STEP_DISPUTED ? DISPUTE_DOUBT : 1;
    }
}

static void hear_guest(Hosting *hosting, GuestSlot *slot, const Datagram *datagram)
{
    Record *record = hosting->endpoint.record;
    Net *net = &slot->net;

    datagram_unpack(datagram, &net->guest, sizeof net->guest);
    guest_slot_publish(slot, record, step_latest(record));

    NetKind kind = net_host_receive(net, datagram->size);
    if (kind == NET_NOTHING) {
        return;
    }
    slot->step = step_read(net->guest.step);
    weigh_step(slot, step_latest(record));
    if (net->guest.header.kind == NET_WAIT) {
        slot->answers_offers = net->guest.body.move.from == NET_GUEST_ANSWERS_OFFERS;
    }
    if (is_over(hosting) && slot->step == step_latest(record)) {
        slot->saw_end = true;
        net->countdown = 0;
    } else if (is_over(hosting) && !slot->saw_end) {
        hosting->linger = LINGER_TICKS;
    } else if (kind == NET_READY && net_lobby_take_army(net)) {
        referee(hosting, action_of(&net->guest, slot->side));
        referee(hosting, (Action){.kind = ACTION_READY, .side = slot->side});
        resign_when_possible(hosting);
    } else if (kind > NET_WAIT) {
        referee(hosting, action_of(&net->guest, slot->side));
    }
}

static GuestSlot *slot_at(Hosting *hosting, const Address *guest)
{
    for (size_t i = 0; i < hosting->slot_count; ++i) {
        if (address_equal(&hosting->slots[i].guest, guest)) {
            return &hosting->slots[i];
        }
    }
    return NULL;
}

static GuestSlot *slot_of_game(Hosting *hosting, const uint8_t *game)
{
    for (size_t i = 0; i < hosting->slot_count; ++i) {
        if (sodium_memcmp(hosting->slots[i].net.host.header.game, game, NET_ID_SIZE) == 0) {
            return &hosting->slots[i];
        }
    }
    return NULL;
}

/* An empty seat, or else one whose guest left before giving it an army to keep secret. */
static GuestSlot *free_slot(Hosting *hosting)
{
    GuestSlot *abandoned = NULL;

    for (size_t i = 0; i < hosting->slot_count; ++i) {
        GuestSlot *slot = &hosting->slots[i];

        if (!address_is_set(&slot->guest)) {
            return slot;
        }
        if (NET_IS_SILENT(&slot->net) && hosting->grace == 0 &&
            !hosting->endpoint.record->ready[slot->side]) {
            abandoned = slot;
        }
    }
    return abandoned;
}

/* A guest that dies before it has saved its welcome comes back as a stranger, for a seat that will
 * be free as soon as its silence is noticed. */
static bool a_slot_is_in_doubt(const Hosting *hosting)
{
    for (size_t i = 0; i < hosting->slot_count; ++i) {
        const GuestSlot *slot = &hosting->slots[i];

        if (!slot->net.confirmed && !hosting->endpoint.record->ready[slot->side]) {
            return true;
        }
    }
    return false;
}

static void seat(Hosting *hosting, GuestSlot *slot, const GuestPacket *join, const Address *guest)
{
    if (!address_equal(&slot->guest, guest) ||
        memcmp(slot->ticket, join->body.join.ticket, NET_TICKET_SIZE) != 0) {
        GuestSlot *former = slot_at(hosting, guest);

        /* The other guest has gone from this address, and its view must not be sent there. */
        if (former != NULL && former != slot) {
            former->net.patience = 0;
        }
        slot->guest = *guest;
        memcpy(slot->ticket, join->body.join.ticket, NET_TICKET_SIZE);
        if (settings_role(hosting->endpoint.record) != ROLE_NONE) {
            guest_slot_save(slot, hosting->endpoint.record);
            hosting->endpoint.changed = true;
        }
    }
    hosting->linger = LINGER_TICKS;
    slot->step = step_read(join->step);
    slot->net.patience = NET_PATIENCE;
    slot->net.countdown = 0;
}

static bool code_fits(const Hosting *hosting, const uint8_t *code)
{
    return sodium_is_zero(hosting->code, NET_CODE_SIZE) ||
           sodium_memcmp(hosting->code, code, NET_CODE_SIZE) == 0;
}

/* Returns NET_STATE, a refusal, or NET_NOTHING to let the guest ask again. */
static NetKind admit(Hosting *hosting, const GuestPacket *join, const Address *guest)
{
    bool names_game = !sodium_is_zero(join->header.game, NET_ID_SIZE);
    GuestSlot *slot = names_game ? slot_of_game(hosting, join->header.game) : NULL;

    if ((slot == NULL || !address_equal(&slot->guest, guest)) &&
        !throttle_allows(&hosting->throttle, guest)) {
        return NET_TRY_LATER;
    }
    if (names_game ? slot == NULL : !code_fits(hosting, join->body.join.code)) {
        /* A BBC tries with no code first, to learn whether it must ask for one. */
        if (names_game || !sodium_is_zero(join->body.join.code, NET_CODE_SIZE)) {
            throttle_charge(&hosting->throttle, guest);
        }
        return names_game ? NET_WRONG_GAME : NET_WRONG_CODE;
    }
    if (slot == NULL) {
        slot = slot_at(hosting, guest);
    }
    if (slot == NULL) {
        slot = free_slot(hosting);
        if (slot == NULL) {
            return a_slot_is_in_doubt(hosting) ? NET_NOTHING : NET_NO_SEAT;
        }
        guest_slot_reassign(slot);
    }
    seat(hosting, slot, join, guest);
    return NET_STATE;
}

bool hosting_receive(Hosting *hosting, Datagram *datagram)
{
    Endpoint *endpoint = &hosting->endpoint;
    Net door;

    datagram_unpack(datagram, &door.guest, sizeof door.guest);

    uint8_t version = door.guest.header.version;
    NetKind kind = net_lobby_knock(&door, datagram->size);
    GuestSlot *slot = slot_of_game(hosting, door.guest.header.game);
    if (kind == NET_JOIN) {
        kind = net_lobby_answer(&door, admit(hosting, &door.guest, &datagram->peer));
    } else if (kind == NET_WRONG_VERSION) {
        endpoint->other_version = version;
    } else if (kind == NET_NOTHING && slot != NULL &&
               address_equal(&slot->guest, &datagram->peer)) {
        hear_guest(hosting, slot, datagram);
    }
    update_status(hosting);
    if (kind <= NET_STATE) {
        return false;
    }
    datagram_pack(datagram, &datagram->peer, &door.guest.header, NET_HEADER_SIZE);
    return true;
}

bool hosting_next(Hosting *hosting, Datagram *datagram)
{
    Endpoint *endpoint = &hosting->endpoint;

    for (size_t i = 0; i < hosting->slot_count; ++i) {
        GuestSlot *slot = &hosting->slots[i];

        /* A silent guest's address may have passed to somebody else. */
        if (!NET_IS_SILENT(&slot->net) && net_host_due(&slot->net)) {
            guest_slot_pack(slot, endpoint->record, datagram);
            return true;
        }
    }
    return false;
}

void hosting_tick(Hosting *hosting)
{
    for (size_t i = 0; i < hosting->slot_count; ++i) {
        net_tick(&hosting->slots[i].net);
    }
    throttle_tick(&hosting->throttle);
    hosting->grace -= hosting->grace > 0;
    if (is_over(hosting) && hosting->linger > 0) {
        --hosting->linger;
    }
    update_status(hosting);
}

bool hosting_open(Hosting *hosting, Record *record, bool takes_no_side, const char *code)
{
    Net example;

    *hosting = (Hosting){.endpoint = {.record = record,
                                      .side = takes_no_side ? VIEWER_PUBLIC : RED,
                                      .changed = true,
                                      .resigning = record_net(record, "resigning") != NULL},
                         .grace = NET_PATIENCE,
                         .linger = LINGER_TICKS};
    net_lobby_join(&example, code);
    memcpy(hosting->code, example.guest.body.join.code, NET_CODE_SIZE);
    for (Side side = takes_no_side ? RED : BLUE; side < SIDE_COUNT; ++side) {
        if (!guest_slot_open(&hosting->slots[hosting->slot_count++], record, side)) {
            return false;
        }
    }
    settings_set_role(record, takes_no_side ? ROLE_REFEREE : ROLE_HOST);
    update_status(hosting);
    return true;
}
