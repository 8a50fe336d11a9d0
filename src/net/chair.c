#include "net/chair.h"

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

static Key key_of(const Chair *chair, const char *name)
{
    Key key;

    snprintf(key.text, sizeof key.text, "%s-%s", side_word(chair->side), name);
    return key;
}

void chair_hand_over(Chair *chair)
{
    do {
        randombytes_buf(chair->net.host.header.game, NET_ID_SIZE);
    } while (sodium_is_zero(chair->net.host.header.game, NET_ID_SIZE));
    chair->net.confirmed = false;
}

bool chair_open(Chair *chair, Record *record, Side side)
{
    *chair = (Chair){.side = side};
    net_open(&chair->net);
    record->player[side] = PLAYER_REMOTE;
    if (settings_role(record) == ROLE_NONE) {
        chair_hand_over(chair);
        randombytes_buf(chair->salt, sizeof chair->salt);
        chair_save(chair, record);
        return true;
    }
    settings_address(record, key_of(chair, "guest").text, &chair->guest);
    return settings_bytes(record, key_of(chair, "game").text, chair->net.host.header.game,
                          NET_ID_SIZE) &&
           settings_bytes(record, key_of(chair, "salt").text, chair->salt, SEAL_SALT_SIZE) &&
           settings_bytes(record, key_of(chair, "ticket").text, chair->ticket, NET_TICKET_SIZE);
}

void chair_save(const Chair *chair, Record *record)
{
    settings_set_bytes(record, key_of(chair, "game").text, chair->net.host.header.game,
                       NET_ID_SIZE);
    settings_set_bytes(record, key_of(chair, "salt").text, chair->salt, SEAL_SALT_SIZE);
    settings_set_bytes(record, key_of(chair, "ticket").text, chair->ticket, NET_TICKET_SIZE);
    if (address_is_set(&chair->guest)) {
        settings_set_address(record, key_of(chair, "guest").text, &chair->guest);
    }
}

bool chair_is_sealed(const Chair *chair)
{
    return !sodium_is_zero(chair->ticket, NET_TICKET_SIZE);
}

static uint8_t flags_at(const Chair *chair, const Record *record, uint16_t step)
{
    Side side = chair->side;
    unsigned flags = (record->ready[side] ? NET_HAS_ARMY : 0) |
                     (record->ready[OPPONENT(side)] ? NET_OPPONENT_READY : 0) |
                     (chair_is_sealed(chair) ? NET_SEALED : 0);

    if (step < step_latest(record)) {
        return (uint8_t)(flags | NET_PAST);
    }
    return (uint8_t)(flags | (record->offers_draw[side] ? NET_YOU_OFFER_DRAW : 0) |
                     (record->offers_draw[OPPONENT(side)] ? NET_OPPONENT_OFFERS_DRAW : 0) |
                     (chair->saw_end ? NET_FAREWELL : 0));
}

void chair_publish(Chair *chair, const Record *record, uint16_t step)
{
    HostPacket *state = &chair->net.host;

    step_write(state->step, step);
    state->flags = flags_at(chair, record, step);
    step_view(record, step, chair->side, &state->view);
    memset(state->army, 0, sizeof state->army);
    if (state->view.seen.phase == PHASE_OVER) {
        formation_of(record->start.truth.board, OPPONENT(chair->side), state->army);
    }
}

static void append_seal(const Chair *chair, const Record *record, Parcel *parcel)
{
    Phase phase = chair->net.host.view.seen.phase;
    PieceType formation[ARMY_SIZE];
    Seal seal = {0};

    memcpy(seal.ticket, chair->ticket, NET_TICKET_SIZE);
    if (phase != PHASE_SETUP) {
        formation_of(record->start.truth.board, OPPONENT(chair->side), formation);
        seal_commit(seal.commitment, chair->salt, formation);
    }
    if (phase == PHASE_OVER) {
        memcpy(seal.salt, chair->salt, SEAL_SALT_SIZE);
    }
    memcpy(parcel->bytes + parcel->size, &seal, sizeof seal);
    parcel->size += sizeof seal;
}

void chair_pack(Chair *chair, const Record *record, Parcel *parcel)
{
    uint16_t step = step_latest(record);

    if (chair->step < step && (chair_is_sealed(chair) || step - chair->step <= PLAIN_GUEST_LAG)) {
        step = (uint16_t)(chair->step + 1);
    }
    chair_publish(chair, record, step);
    parcel_pack(parcel, &chair->guest, &chair->net.host, net_state_size(&chair->net));
    if (chair_is_sealed(chair)) {
        append_seal(chair, record, parcel);
    }
}
