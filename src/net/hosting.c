#include "net/hosting.h"

#include "net/chair.h"
#include "net/protocol/host.h"
#include "net/protocol/lobby.h"
#include "net/settings.h"
#include "net/steps.h"
#include "record/formation.h"

#include <sodium.h>
#include <string.h>

enum { LINGER_TICKS = 10 * NET_TICKS_A_SECOND };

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
    return hosting->party.record->now.truth.phase == PHASE_OVER;
}

static void take_stock(Hosting *hosting)
{
    Party *party = &hosting->party;
    bool all_saw_end = true;

    party->standing = STANDING_FINE;
    party->can_draw = true;
    for (size_t i = hosting->chair_count; i-- > 0;) {
        const Chair *chair = &hosting->chairs[i];

        all_saw_end = all_saw_end && chair->saw_end;
        party->can_draw = party->can_draw && chair_is_sealed(chair);
        if (NET_IS_SILENT(&chair->net) && !chair->saw_end) {
            party->awaited = chair->side;
            party->standing =
                address_is_set(&chair->guest) ? STANDING_GUEST_SILENT : STANDING_SEAT_EMPTY;
        }
    }
    if (all_saw_end && settings_role(party->record) != ROLE_NONE) {
        settings_clear(party->record);
        party->changed = true;
    }
    if (all_saw_end || hosting->linger == 0) {
        party->standing = STANDING_FINISHED;
    }
}

/* Returns whether the deed changed anything. */
static bool referee_deed(Record *record, Side side, Deed deed, Move move)
{
    Side opponent = OPPONENT(side);

    if (record->now.truth.phase != PHASE_PLAY) {
        return false;
    }
    switch (deed) {
    case DEED_MOVE:
        return record->now.truth.turn == side && record_play(record, move.from, move.to);
    case DEED_RESIGN:
    case DEED_FORFEIT:
        record_end(record, opponent, deed == DEED_RESIGN ? REASON_RESIGNATION : REASON_FORFEIT);
        return true;
    case DEED_DRAW:
        record->offers_draw[side] = true;
        if (record->offers_draw[opponent]) {
            record_end(record, DRAW, REASON_AGREEMENT);
        }
        return true;
    case DEED_DECLINE:
        record->offers_draw[opponent] = false;
        return true;
    default:
        return false;
    }
}

static void announce(Hosting *hosting)
{
    hosting->party.changed = true;
    for (size_t i = 0; i < hosting->chair_count; ++i) {
        hosting->chairs[i].net.countdown = 0;
    }
}

static void act(Party *party, Deed deed, Move move)
{
    Record *record = party->record;
    PieceType formation[ARMY_SIZE];

    if (party->side >= SIDE_COUNT) {
        return;
    }
    if (deed == DEED_READY && !record->ready[party->side]) {
        formation_of(record->start.truth.board, party->side, formation);
        record_deploy(record, party->side, formation, true);
    } else if (!referee_deed(record, party->side, deed, move)) {
        return;
    }
    announce((Hosting *)party);
}

static Deed deed_of(NetKind kind, Move move)
{
    static const Deed deeds[NET_GUEST_KINDS] = {[NET_MOVE] = DEED_MOVE,
                                                [NET_RESIGN] = DEED_RESIGN,
                                                [NET_DRAW] = DEED_DRAW,
                                                [NET_DECLINE] = DEED_DECLINE};

    return kind == NET_RESIGN && move.from == NET_FORFEIT ? DEED_FORFEIT : deeds[kind];
}

static void hear_guest(Hosting *hosting, Chair *chair, const Parcel *parcel)
{
    Record *record = hosting->party.record;
    Net *net = &chair->net;

    parcel_unpack(parcel, &net->guest, sizeof net->guest);
    chair_publish(chair, record, step_latest(record));

    NetKind kind = net_host_receive(net, parcel->size);
    Move move = {net->guest.body.move.from, net->guest.body.move.to, NO_BATTLE};
    if (kind == NET_NOTHING) {
        return;
    }
    chair->step = step_read(net->guest.step);
    if (is_over(hosting) && chair->step == step_latest(record)) {
        chair->saw_end = true;
        net->countdown = 0;
    } else if (is_over(hosting) && !chair->saw_end) {
        hosting->linger = LINGER_TICKS;
    } else if (kind == NET_READY && net_lobby_take_army(net)) {
        record_deploy(record, chair->side, net->guest.body.army, true);
        announce(hosting);
    } else if (kind > NET_WAIT && referee_deed(record, chair->side, deed_of(kind, move), move)) {
        announce(hosting);
    }
}

static Chair *chair_at(Hosting *hosting, const Address *guest)
{
    for (size_t i = 0; i < hosting->chair_count; ++i) {
        if (address_equal(&hosting->chairs[i].guest, guest)) {
            return &hosting->chairs[i];
        }
    }
    return NULL;
}

static Chair *chair_of_game(Hosting *hosting, const uint8_t *game)
{
    for (size_t i = 0; i < hosting->chair_count; ++i) {
        if (sodium_memcmp(hosting->chairs[i].net.host.header.game, game, NET_ID_SIZE) == 0) {
            return &hosting->chairs[i];
        }
    }
    return NULL;
}

/* An empty seat, or else one whose guest left before giving it an army to keep secret. */
static Chair *free_chair(Hosting *hosting)
{
    Chair *abandoned = NULL;

    for (size_t i = 0; i < hosting->chair_count; ++i) {
        Chair *chair = &hosting->chairs[i];

        if (!address_is_set(&chair->guest)) {
            return chair;
        }
        if (NET_IS_SILENT(&chair->net) && hosting->grace == 0 &&
            !hosting->party.record->ready[chair->side]) {
            abandoned = chair;
        }
    }
    return abandoned;
}

/* A guest that dies before it has saved its welcome comes back as a stranger, for a seat that will
 * be free as soon as its silence is noticed. */
static bool a_chair_is_in_doubt(const Hosting *hosting)
{
    for (size_t i = 0; i < hosting->chair_count; ++i) {
        const Chair *chair = &hosting->chairs[i];

        if (!chair->net.confirmed && !hosting->party.record->ready[chair->side]) {
            return true;
        }
    }
    return false;
}

static void seat(Hosting *hosting, Chair *chair, const GuestPacket *join, const Address *guest)
{
    if (!address_equal(&chair->guest, guest) ||
        memcmp(chair->ticket, join->body.join.ticket, NET_TICKET_SIZE) != 0) {
        Chair *former = chair_at(hosting, guest);

        /* The other guest has gone from this address, and its view must not be sent there. */
        if (former != NULL && former != chair) {
            former->net.patience = 0;
        }
        chair->guest = *guest;
        memcpy(chair->ticket, join->body.join.ticket, NET_TICKET_SIZE);
        if (settings_role(hosting->party.record) != ROLE_NONE) {
            chair_save(chair, hosting->party.record);
            hosting->party.changed = true;
        }
    }
    hosting->linger = LINGER_TICKS;
    chair->step = step_read(join->step);
    chair->net.patience = NET_PATIENCE;
    chair->net.countdown = 0;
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
    Chair *chair = names_game ? chair_of_game(hosting, join->header.game) : NULL;

    if ((chair == NULL || !address_equal(&chair->guest, guest)) &&
        !throttle_allows(&hosting->throttle, guest)) {
        return NET_TRY_LATER;
    }
    if (names_game ? chair == NULL : !code_fits(hosting, join->body.join.code)) {
        /* A BBC tries with no code first, to learn whether it must ask for one. */
        if (names_game || !sodium_is_zero(join->body.join.code, NET_CODE_SIZE)) {
            throttle_charge(&hosting->throttle, guest);
        }
        return names_game ? NET_WRONG_GAME : NET_WRONG_CODE;
    }
    if (chair == NULL) {
        chair = chair_at(hosting, guest);
    }
    if (chair == NULL) {
        chair = free_chair(hosting);
        if (chair == NULL) {
            return a_chair_is_in_doubt(hosting) ? NET_NOTHING : NET_NO_SEAT;
        }
        chair_hand_over(chair);
    }
    seat(hosting, chair, join, guest);
    return NET_STATE;
}

static bool receive(Party *party, Parcel *parcel)
{
    Hosting *hosting = (Hosting *)party;
    Net door;

    parcel_unpack(parcel, &door.guest, sizeof door.guest);

    uint8_t version = door.guest.header.version;
    NetKind kind = net_lobby_knock(&door, parcel->size);
    Chair *chair = chair_of_game(hosting, door.guest.header.game);
    if (kind == NET_JOIN) {
        kind = net_lobby_answer(&door, admit(hosting, &door.guest, &parcel->peer));
    } else if (kind == NET_WRONG_VERSION) {
        party->other_version = version;
    } else if (kind == NET_NOTHING && chair != NULL &&
               address_equal(&chair->guest, &parcel->peer)) {
        hear_guest(hosting, chair, parcel);
    }
    take_stock(hosting);
    if (kind <= NET_STATE) {
        return false;
    }
    parcel_pack(parcel, &parcel->peer, &door.guest.header, NET_HEADER_SIZE);
    return true;
}

static bool next(Party *party, Parcel *parcel)
{
    Hosting *hosting = (Hosting *)party;

    for (size_t i = 0; i < hosting->chair_count; ++i) {
        Chair *chair = &hosting->chairs[i];

        /* A silent guest's address may have passed to somebody else. */
        if (!NET_IS_SILENT(&chair->net) && net_host_due(&chair->net)) {
            chair_pack(chair, party->record, parcel);
            return true;
        }
    }
    return false;
}

static void tick(Party *party)
{
    Hosting *hosting = (Hosting *)party;

    for (size_t i = 0; i < hosting->chair_count; ++i) {
        net_tick(&hosting->chairs[i].net);
    }
    throttle_tick(&hosting->throttle);
    hosting->grace -= hosting->grace > 0;
    if (is_over(hosting) && hosting->linger > 0) {
        --hosting->linger;
    }
    take_stock(hosting);
}

bool hosting_open(Hosting *hosting, Record *record, bool referee, const char *code)
{
    static const PartyMethods methods = {receive, next, tick, act};
    Net example;

    *hosting = (Hosting){.party = {.methods = &methods,
                                   .record = record,
                                   .side = referee ? VIEWER_PUBLIC : RED,
                                   .changed = true},
                         .grace = NET_PATIENCE,
                         .linger = LINGER_TICKS};
    net_lobby_join(&example, code);
    memcpy(hosting->code, example.guest.body.join.code, NET_CODE_SIZE);
    for (Side side = referee ? RED : BLUE; side < SIDE_COUNT; ++side) {
        if (!chair_open(&hosting->chairs[hosting->chair_count++], record, side)) {
            return false;
        }
    }
    settings_set_role(record, referee ? ROLE_REFEREE : ROLE_HOST);
    take_stock(hosting);
    return true;
}
