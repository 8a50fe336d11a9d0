#include "net/joining.h"

#include "core/legal.h"
#include "net/protocol/guest.h"
#include "net/protocol/lobby.h"
#include "net/settings.h"
#include "net/steps.h"
#include "record/formation.h"

#include <sodium.h>
#include <string.h>

enum {
    LINGER_TICKS = 2 * NET_TICKS_A_SECOND,
    PROBATION_TICKS = NET_TICKS_A_SECOND,
    /* One odd packet proves nothing: it takes a run of them. */
    MOST_CONTRADICTIONS = 4,
    MOST_STALE_STATES = 16
};

static bool is_seated(const Joining *joining)
{
    return joining->party.side < SIDE_COUNT;
}

static void keep_requests(Joining *joining)
{
    settings_set_bytes(joining->party.record, "requests", &joining->requests, sizeof(Requests));
    joining->party.changed = true;
}

static void take_stock(Joining *joining)
{
    Party *party = &joining->party;
    NetKind kind = joining->net.guest.header.kind;

    party->busy = joining->in_past || kind == NET_MOVE || kind == NET_RESIGN;
    party->can_draw = joining->sealed;
    if (party->standing >= STANDING_FINISHED) {
        return;
    }
    if (joining->linger == 0) {
        party->standing = STANDING_FINISHED;
    } else if (NET_IS_SILENT(&joining->net)) {
        if (party->standing != STANDING_TRY_LATER) {
            party->standing = STANDING_HOST_SILENT;
        }
    } else if (joining->stale_states > MOST_STALE_STATES) {
        party->standing = STANDING_HOST_BEHIND;
    } else {
        party->standing =
            joining->in_past && joining->requests.unknown ? STANDING_CATCHING_UP : STANDING_FINE;
    }
}

/* Puts into the packet whatever the record says is still unanswered. */
static void repeat_request(Joining *joining)
{
    const Record *record = joining->party.record;
    const Requests *requests = &joining->requests;
    Net *net = &joining->net;
    uint16_t step = step_latest(record);
    View own;

    if (step == 0 && record->ready[joining->party.side] && !requests->unknown) {
        game_view(&record->start, &own, joining->party.side);
        net_lobby_ready(net, &own);
    } else if (step != 0 && requests->resigned) {
        net->guest.body.move = requests->move;
        net_guest_ask(net, NET_RESIGN);
    } else if (step != 0 && step_read(requests->move_step) == step) {
        net->guest.body.move = requests->move;
        net_guest_ask(net, NET_MOVE);
    } else {
        net_guest_ask(net, NET_WAIT);
    }
}

static void act_in_play(Joining *joining, Deed deed, Move move)
{
    Party *party = &joining->party;
    Record *record = party->record;
    Requests *requests = &joining->requests;

    if (deed == DEED_RESIGN || deed == DEED_FORFEIT) {
        if (deed == DEED_FORFEIT && !party->busy) {
            requests->move.from = NET_FORFEIT;
        }
        requests->resigned = true;
        repeat_request(joining);
    } else if (deed == DEED_MOVE && !party->busy && record->now.truth.turn == party->side &&
               is_legal(&record->now.truth, move.from, move.to)) {
        step_write(requests->move_step, step_latest(record));
        requests->move = (NetMove){move.from, move.to};
        repeat_request(joining);
    } else if (deed == DEED_DRAW && !party->busy) {
        step_write(requests->draw_step, step_latest(record));
        record->offers_draw[OPPONENT(party->side)] = false;
        net_guest_ask(&joining->net, NET_DRAW);
    } else if (deed == DEED_DECLINE && !party->busy) {
        record->offers_draw[OPPONENT(party->side)] = false;
        net_guest_ask(&joining->net, NET_DECLINE);
    } else {
        return;
    }
    requests->unknown = requests->unknown && joining->in_past;
    keep_requests(joining);
}

static void act(Party *party, Deed deed, Move move)
{
    Joining *joining = (Joining *)party;
    Record *record = party->record;
    PieceType formation[ARMY_SIZE];

    if (!is_seated(joining)) {
        return;
    }
    if (deed == DEED_READY && !record->ready[party->side]) {
        formation_of(record->start.truth.board, party->side, formation);
        record_deploy(record, party->side, formation, true);
        party->changed = true;
        repeat_request(joining);
    } else if (record->now.truth.phase == PHASE_PLAY) {
        act_in_play(joining, deed, move);
    }
    take_stock(joining);
}

static void contradict(Joining *joining)
{
    if (++joining->contradictions > MOST_CONTRADICTIONS) {
        joining->party.standing = STANDING_CONTRADICTED;
    }
}

static void sit(Joining *joining)
{
    Party *party = &joining->party;
    Record *record = party->record;
    Net *net = &joining->net;
    View view;

    if (step_read(net->host.step) > 1) {
        /* A host that can go back to the start does so. This one is a BBC. */
        party->standing = joining->sealed ? party->standing : STANDING_NO_HISTORY;
        return;
    }
    if (!follow_welcome(record, &net->host.view)) {
        contradict(joining);
        return;
    }
    net_lobby_sit(net, &view);
    party->side = view.viewer;
    record->player[party->side] = joining->player;
    record->ready[party->side] = (net->host.flags & NET_HAS_ARMY) != 0;
    joining->requests.unknown = record->ready[party->side];
    settings_set_role(record, ROLE_GUEST);
    settings_set_address(record, "host", &joining->host);
    settings_set_bytes(record, "game", net->host.header.game, NET_ID_SIZE);
    keep_requests(joining);
}

/* Tells a welcome from a late packet of an old game. A BBC host cannot echo the ticket, but it does
 * repeat itself, so an old game's packets never go on for long without one of its own between. */
static bool is_live_welcome(Joining *joining, const Seal *seal)
{
    const uint8_t *game = joining->net.host.header.game;

    if (seal != NULL) {
        return memcmp(seal->ticket, joining->join.ticket, NET_TICKET_SIZE) == 0;
    }
    if (memcmp(joining->suitor, game, NET_ID_SIZE) != 0) {
        memcpy(joining->suitor, game, NET_ID_SIZE);
        joining->probation = PROBATION_TICKS;
    }
    return joining->probation == 0;
}

/* A packet that comes while this end is asking for its seat. */
static void hear_answer(Joining *joining, uint8_t size, const Seal *seal)
{
    static const Standing refusals[] = {[NET_WRONG_VERSION - NET_STATE] = STANDING_WRONG_VERSION,
                                        [NET_WRONG_CODE - NET_STATE] = STANDING_WRONG_CODE,
                                        [NET_WRONG_GAME - NET_STATE] = STANDING_WRONG_GAME,
                                        [NET_NO_SEAT - NET_STATE] = STANDING_NO_SEAT,
                                        [NET_TRY_LATER - NET_STATE] = STANDING_TRY_LATER};
    NetKind kind = net_lobby_hear(&joining->net, size);

    if (kind > NET_OFFER) {
        joining->party.standing = refusals[kind - NET_STATE];
        joining->party.other_version = joining->net.host.header.version;
    } else if (kind == NET_STATE && !is_seated(joining) && is_live_welcome(joining, seal)) {
        joining->sealed = seal != NULL;
        sit(joining);
    }
}

static void keep_commitment(Joining *joining, const Seal *seal)
{
    joining->sealed = joining->committed = seal != NULL;
    if (seal != NULL) {
        memcpy(joining->commitment, seal->commitment, SEAL_HASH_SIZE);
        settings_set_bytes(joining->party.record, "commitment", seal->commitment, SEAL_HASH_SIZE);
    } else {
        record_set_net(joining->party.record, "commitment", "none");
    }
}

static void audit(Joining *joining, const Seal *seal)
{
    Record *record = joining->party.record;
    const HostPacket *state = &joining->net.host;
    const uint8_t no_salt[SEAL_SALT_SIZE] = {0};
    const uint8_t *salt = seal != NULL ? seal->salt : no_salt;
    Audit verdict = follow_audit(record, state, joining->committed ? joining->commitment : NULL,
                                 salt, &joining->audit_failure);

    if (verdict == AUDIT_FAILED) {
        /* The evidence, for anybody who wants to check it. */
        settings_set_bytes(record, "shown-army", state->army, ARMY_SIZE);
        settings_set_bytes(record, "shown-salt", salt, SEAL_SALT_SIZE);
    } else {
        settings_clear(record);
    }
    audit_keep(record, verdict);
}

static bool take_step(Joining *joining, const Seal *seal)
{
    Party *party = &joining->party;
    Net *net = &joining->net;
    View view;

    if (!follow_step(party->record, party->side, &joining->requests, &net->host.view)) {
        contradict(joining);
        return false;
    }
    net_guest_accept(net, &view);
    party->changed = true;
    joining->contradictions = 0;
    if (step_read(net->host.step) == 1) {
        keep_commitment(joining, seal);
    } else if (view.seen.phase == PHASE_OVER) {
        audit(joining, seal);
    }
    return true;
}

/* The flags of a state whose step is the record's. */
static void take_flags(Joining *joining)
{
    Party *party = &joining->party;
    Record *record = party->record;
    uint8_t flags = joining->net.host.flags;
    NetKind *request = &joining->net.guest.header.kind;
    bool offered = flags & NET_OPPONENT_OFFERS_DRAW;

    joining->in_past = flags & NET_PAST;
    if ((*request == NET_DRAW && (flags & NET_YOU_OFFER_DRAW)) ||
        (*request == NET_DECLINE && !offered)) {
        *request = NET_WAIT;
    }
    if (record->now.truth.phase == PHASE_PLAY) {
        /* An offer is put to the player only while there is no request under way. */
        record->offers_draw[OPPONENT(party->side)] = offered && *request == NET_WAIT;
        record->offers_draw[party->side] = flags & NET_YOU_OFFER_DRAW;
    } else if (record->now.truth.phase == PHASE_OVER && (flags & NET_FAREWELL)) {
        joining->linger = 0;
    }
}

static void hear_state(Joining *joining, uint8_t size, const Seal *seal)
{
    Net *net = &joining->net;
    bool was_silent = NET_IS_SILENT(net);

    if (net_guest_receive(net, size) == NET_NOTHING) {
        return;
    }
    if (was_silent) {
        net->countdown = 0;
    }

    int ahead = step_read(net->host.step) - step_read(net->guest.step);
    joining->stale_states = ahead < 0 ? joining->stale_states + 1 : 0;
    if (ahead == 0 || (ahead == 1 && take_step(joining, seal))) {
        joining->sealed = joining->committed || (seal != NULL && step_read(net->host.step) == 0);
        take_flags(joining);
    } else if (ahead > 1 && seal == NULL) {
        joining->party.standing = STANDING_NO_HISTORY;
    }
}

static bool receive(Party *party, Parcel *parcel)
{
    Joining *joining = (Joining *)party;
    HostPacket *state = &joining->net.host;
    uint8_t size = parcel->size;
    const Seal *seal = NULL;

    if (party->standing >= STANDING_FINISHED || !address_equal(&parcel->peer, &joining->host)) {
        return false;
    }
    parcel_unpack(parcel, state, sizeof *state);
    if (state->header.version == NET_VERSION && (state->flags & NET_SEALED)) {
        if (size < NET_STATE_SIZE + sizeof *seal) {
            return false;
        }
        size = (uint8_t)(size - sizeof *seal);
        seal = (const Seal *)(parcel->bytes + size);
    }
    if (NET_IS_SILENT(&joining->net)) {
        hear_answer(joining, size, seal);
    }
    if (is_seated(joining)) {
        hear_state(joining, size, seal);
    }
    take_stock(joining);
    return false;
}

static bool next(Party *party, Parcel *parcel)
{
    Joining *joining = (Joining *)party;
    uint8_t size = party->standing < STANDING_FINISHED ? net_guest_due(&joining->net) : 0;
    GuestPacket packet = joining->net.guest;

    /* Silence may mean that the host no longer knows this address. */
    if (size != 0 && NET_IS_SILENT(&joining->net)) {
        packet.header.kind = NET_JOIN;
        packet.body.join = joining->join;
        size = NET_JOIN_SIZE;
    }
    parcel_pack(parcel, &joining->host, &packet, size);
    return size != 0;
}

static void tick(Party *party)
{
    Joining *joining = (Joining *)party;

    net_tick(&joining->net);
    joining->probation -= joining->probation > 0;
    if (party->record->now.truth.phase == PHASE_OVER && joining->linger > 0) {
        --joining->linger;
    }
    take_stock(joining);
}

Side joining_side(const Record *record)
{
    return record->player[RED] == PLAYER_REMOTE ? BLUE : RED;
}

static bool resume(Joining *joining)
{
    Record *record = joining->party.record;
    Side side = joining_side(record);
    const char *commitment = record_net(record, "commitment");
    PieceType unknown[ARMY_SIZE];

    joining->party.side = side;
    record->player[side] = joining->player;
    joining->sealed = joining->committed = commitment != NULL && strcmp(commitment, "none") != 0;
    if (TYPE_OF(record->start.truth.board[HQ_OF(OPPONENT(side))]) != HIDDEN ||
        (commitment == NULL && record->plies > 0) ||
        !settings_bytes(record, "game", joining->net.guest.header.game, NET_ID_SIZE) ||
        !settings_bytes(record, "requests", &joining->requests, sizeof(Requests)) ||
        (joining->committed &&
         !settings_bytes(record, "commitment", joining->commitment, SEAL_HASH_SIZE))) {
        return false;
    }
    if (commitment == NULL) {
        /* A record has no way to say that an unknown army is still being arranged. */
        memset(unknown, HIDDEN, sizeof unknown);
        record_deploy(record, OPPONENT(side), unknown, false);
    }
    settings_set_address(record, "host", &joining->host);
    step_write(joining->net.guest.step, step_latest(record));
    joining->in_past = joining->requests.unknown;
    repeat_request(joining);
    return true;
}

bool joining_open(Joining *joining, Record *record, PlayerKind player, const Address *host,
                  const char *code)
{
    static const PartyMethods methods = {receive, next, tick, act};

    *joining = (Joining){.party = {.methods = &methods, .record = record, .side = VIEWER_PUBLIC},
                         .player = player,
                         .host = *host,
                         .linger = LINGER_TICKS};
    net_open(&joining->net);
    net_lobby_join(&joining->net, code);
    joining->join = joining->net.guest.body.join;
    do {
        randombytes_buf(joining->join.ticket, NET_TICKET_SIZE);
    } while (sodium_is_zero(joining->join.ticket, NET_TICKET_SIZE));
    memset(&joining->net.guest.body, 0, sizeof(NetBody));
    if (settings_role(record) == ROLE_GUEST && !resume(joining)) {
        return false;
    }
    take_stock(joining);
    return true;
}
