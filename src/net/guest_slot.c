#include "net/guest_slot.h"

#include "net/protocol/lobby.h"
#include "net/settings.h"
#include "net/steps.h"
#include "record/formation.h"
#include "record/notation.h"

#include <sodium.h>
#include <string.h>

/* A plain guest that is further behind than its own move and the reply has been reset. */
enum { PLAIN_GUEST_LAG = 2 };

typedef struct {
    char text[16];
} Key;

static Key key_of(const GuestSlot *slot, const char *name)
{
    Key key;

    snprintf(key.text, sizeof key.text, "%s-%s", side_word(slot->side), name);
    return key;
}

void guest_slot_reassign(GuestSlot *slot)
{
    do {
        randombytes_buf(slot->net.host.header.game, NET_ID_SIZE);
    } while (sodium_is_zero(slot->net.host.header.game, NET_ID_SIZE));
    slot->net.confirmed = false;
}

bool guest_slot_open(GuestSlot *slot, Record *record, Side side)
{
    *slot = (GuestSlot){.side = side};
    net_open(&slot->net);
    record->player[side] = PLAYER_REMOTE;
    if (settings_role(record) == ROLE_NONE) {
        guest_slot_reassign(slot);
        randombytes_buf(slot->salt, sizeof slot->salt);
        guest_slot_save(slot, record);
        return true;
    }
    settings_address(record, key_of(slot, "guest").text, &slot->guest);
    return settings_bytes(record, key_of(slot, "game").text, slot->net.host.header.game,
                          NET_ID_SIZE) &&
           settings_bytes(record, key_of(slot, "salt").text, slot->salt, COMMITMENT_SALT_SIZE) &&
           settings_bytes(record, key_of(slot, "ticket").text, slot->ticket, NET_TICKET_SIZE);
}

void guest_slot_save(const GuestSlot *slot, Record *record)
{
    settings_set_bytes(record, key_of(slot, "game").text, slot->net.host.header.game, NET_ID_SIZE);
    settings_set_bytes(record, key_of(slot, "salt").text, slot->salt, COMMITMENT_SALT_SIZE);
    settings_set_bytes(record, key_of(slot, "ticket").text, slot->ticket, NET_TICKET_SIZE);
    if (address_is_set(&slot->guest)) {
        settings_set_address(record, key_of(slot, "guest").text, &slot->guest);
    }
}

bool guest_slot_is_audited(const GuestSlot *slot)
{
    return !sodium_is_zero(slot->ticket, NET_TICKET_SIZE);
}

static uint8_t flags_at(const GuestSlot *slot, const Record *record, uint16_t step)
{
    Side side = slot->side;
    unsigned flags = (record->ready[side] ? NET_HAS_ARMY : 0) |
                     (record->ready[OPPONENT(side)] ? NET_OPPONENT_READY : 0) |
                     (guest_slot_is_audited(slot) ? NET_HAS_COMMITMENT : 0);

    if (step < step_latest(record)) {
        return (uint8_t)(flags | NET_PAST);
    }
    if (!guest_slot_is_audited(slot) && record->now.truth.phase == PHASE_PLAY) {
        flags |= NET_HOST_ANSWERS_OFFERS;
    }
    return (uint8_t)(flags | (record->offers_draw[side] ? NET_YOU_OFFER_DRAW : 0) |
                     (record->offers_draw[OPPONENT(side)] ? NET_OPPONENT_OFFERS_DRAW : 0) |
                     (slot->saw_end ? NET_FAREWELL : 0));
}

void guest_slot_publish(GuestSlot *slot, const Record *record, uint16_t step)
{
    HostPacket *state = &slot->net.host;
    View view;

    step_write(state->step, step);
    state->flags = flags_at(slot, record, step);
    step_view(record, step, slot->side, &view);
    net_state_write(&slot->net, &view);
    memset(state->army, 0, sizeof state->army);
    if (state->view.phase == PHASE_OVER) {
        formation_of(record->start.truth.board, OPPONENT(slot->side), state->army);
    }
}

static void append_commitment(const GuestSlot *slot, const Record *record, Datagram *datagram)
{
    Phase phase = slot->net.host.view.phase;
    PieceType formation[ARMY_SIZE];
    Commitment commitment = {0};

    memcpy(commitment.ticket, slot->ticket, NET_TICKET_SIZE);
    if (phase != PHASE_SETUP) {
        formation_of(record->start.truth.board, OPPONENT(slot->side), formation);
        commitment_make(commitment.hash, slot->salt, formation);
    }
    if (phase == PHASE_OVER) {
        memcpy(commitment.salt, slot->salt, COMMITMENT_SALT_SIZE);
    }
    memcpy(datagram->bytes + datagram->size, &commitment, sizeof commitment);
    datagram->size += sizeof commitment;
}

void guest_slot_pack(GuestSlot *slot, const Record *record, Datagram *datagram)
{
    uint16_t step = step_latest(record);

    if (slot->step < step &&
        (guest_slot_is_audited(slot) || step - slot->step <= PLAIN_GUEST_LAG)) {
        step = (uint16_t)(slot->step + 1);
    }
    guest_slot_publish(slot, record, step);
    datagram_pack(datagram, &slot->guest, &slot->net.host, net_state_size(&slot->net));
    if (guest_slot_is_audited(slot)) {
        append_commitment(slot, record, datagram);
    }
}
