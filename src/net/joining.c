#include "net/joining.h"

#include "core/legal.h"
#include "net/protocol/guest.h"
#include "net/protocol/lobby.h"
#include "net/settings.h"
#include "net/steps.h"

#include <sodium.h>
#include <string.h>

enum {
    LINGER_TICKS = 2 * NET_TICKS_A_SECOND,
    ANSWER_TICKS = 5 * NET_TICKS_A_SECOND,
    CANDIDATE_TICKS = NET_TICKS_A_SECOND,
    /* One odd packet proves nothing: it takes a run of them. */
    MOST_CONTRADICTIONS = 4,
    MOST_STALE_STATES = 16
};

static bool is_seated(const Joining *joining)
{
    return joining->endpoint.side < SIDE_COUNT;
}

static void keep_requests(Joining *joining)
{
    settings_set_bytes(joining->endpoint.record, "requests", &joining->requests, sizeof(Requests));
    joining->endpoint.changed = true;
}

static void update_status(Joining *joining)
{
    Endpoint *endpoint = &joining->endpoint;
    NetKind kind = joining->net.guest.header.kind;

    endpoint->busy = joining->in_past || kind == NET_MOVE || kind == NET_RESIGN;
    endpoint->resigning = joining->requests.resigned;
    endpoint->can_draw = joining->audited || joining->host_answers_offers;
    if (endpoint->link >= LINK_FINISHED) {
        return;
    }
    if (joining->linger == 0) {
        endpoint->link = joining->dispute != LINK_FINE ? joining->dispute : LINK_FINISHED;
    } else if (NET_IS_SILENT(&joining->net)) {
        if (endpoint->link != LINK_TRY_LATER) {
            endpoint->link =
                joining->heard || joining->unanswered > 0 ? LINK_HOST_SILENT : LINK_NO_ANSWER;
        }
    } else {
        endpoint->link =
            joining->in_past && joining->requests.unknown ? LINK_CATCHING_UP : LINK_FINE;
    }
}

/* Puts into the packet whatever the record says is still unanswered. */
static void repeat_request(Joining *joining)
{
    const Record *record = joining->endpoint.record;
    const Requests *requests = &joining->requests;
    Net *net = &joining->net;
    uint16_t step = step_latest(record);
    View own;

    if (step == 0 && record->ready[joining->endpoint.side] && !requests->unknown) {
        game_view(&record->start, &own, joining->endpoint.side);
        net_lobby_ready(net, &own);
    } else if (step != 0 && requests->resigned && record->now.truth.phase == PHASE_PLAY) {
        net->guest.body.move = requests->move;
        net_guest_ask(net, NET_RESIGN);
    } else if (step != 0 && step_read(requests->move_step) == step) {
        net->guest.body.move = requests->move;
        net_guest_ask(net, NET_MOVE);
    } else {
        net_guest_ask(net, NET_WAIT);
    }
}

/* An offer is put to the player only while there is no request under way. */
static void note_offers(Joining *joining, bool own, bool opponents)
{
    bool *offers = joining->endpoint.record->offers_draw;
    NetKind asked = joining->net.guest.header.kind;

    offers[joining->endpoint.side] = own || asked == NET_DRAW;
    offers[OPPONENT(joining->endpoint.side)] = opponents && asked == NET_WAIT;
}

/* A request is judged by the host. All that changes here is what this end has asked for. */
static bool request(Joining *joining, Action action)
{
    Endpoint *endpoint = &joining->endpoint;
    Record *record = endpoint->record;
    Requests *requests = &joining->requests;
    const Position *now = &record->now.truth;
    bool is_free = !endpoint->busy && now->phase == PHASE_PLAY;

    if (action.kind == ACTION_RESIGN || action.kind == ACTION_FORFEIT) {
        if (action.kind == ACTION_FORFEIT && !endpoint->busy) {
            requests->move.from = NET_FORFEIT;
        }
        /* In the set-up it waits, behind the formation, for play to begin. */
        record_apply(record, (Action){.kind = ACTION_READY, .side = action.side});
        requests->resigned = true;
        repeat_request(joining);
    } else if (action.kind == ACTION_MOVE && is_free && now->turn == action.side &&
               is_legal(now, action.move.from, action.move.to)) {
        step_write(requests->move_step, step_latest(record));
        requests->move = (NetMove){action.move.from, action.move.to};
        repeat_request(joining);
    } else if (action.kind == ACTION_DRAW && is_free) {
        step_write(requests->draw_step, step_latest(record));
        net_guest_ask(&joining->net, NET_DRAW);
        note_offers(joining, true, false);
    } else if (action.kind == ACTION_DECLINE_DRAW && is_free) {
        net_guest_ask(&joining->net, NET_DECLINE);
        note_offers(joining, record->offers_draw[action.side], false);
    } else {
        return false;
    }
    requests->unknown = requests->unknown && joining->in_past;
    keep_requests(joining);
    return true;
}

bool joining_act(Joining *joining, Action action)
{
    Endpoint *endpoint = &joining->endpoint;
    bool taken = false;

    if (!is_seated(joining) || endpoint->record->now.truth.phase == PHASE_OVER) {
        return false;
    }
    if (action.kind != ACTION_READY) {
        taken = request(joining, action);
    } else if (record_apply(endpoint->record, action)) {
        taken = endpoint->changed = true;
        repeat_request(joining);
    }
    update_status(joining);
    return taken;
}

Move joining_pending_move(const Joining *joining)
{
    const NetMove *move = &joining->net.guest.body.move;

    return joining->net.guest.header.kind == NET_MOVE ? (Move){move->from, move->to, NO_BATTLE}
                                                      : NO_MOVE;
}

static void contradict(Joining *joining)
{
    if (++joining->contradictions > MOST_CONTRADICTIONS) {
        joining->dispute = LINK_CONTRADICTED;
    }
}

static void sit(Joining *joining)
{
    Endpoint *endpoint = &joining->endpoint;
    Record *record = endpoint->record;
    Net *net = &joining->net;
    View view;

    if (step_read(net->host.step) > 1) {
        /* A host that can go back to the start does so. This one is a BBC. */
        endpoint->link = joining->audited ? endpoint->link : LINK_NO_HISTORY;
        return;
    }
    net_state_read(net, &view);
    if (!follow_welcome(record, &view)) {
        contradict(joining);
        return;
    }
    net_lobby_sit(net, &view);
    endpoint->side = view.viewer;
    record->player[endpoint->side] = joining->player;
    record->ready[endpoint->side] = (net->host.flags & NET_HAS_ARMY) != 0;
    joining->requests.unknown = record->ready[endpoint->side];
    settings_set_role(record, ROLE_GUEST);
    settings_set_address(record, "host", &joining->host);
    settings_set_bytes(record, "game", net->host.header.game, NET_ID_SIZE);
    keep_requests(joining);
}

/* Tells a welcome from a late packet of an old game. A BBC host cannot echo the ticket, but it does
 * repeat itself, so an old game's packets never go on for long without one of its own between. */
static bool is_live_welcome(Joining *joining, const Commitment *commitment)
{
    const uint8_t *game = joining->net.host.header.game;

    if (commitment != NULL) {
        return memcmp(commitment->ticket, joining->join.ticket, NET_TICKET_SIZE) == 0;
    }
    if (memcmp(joining->candidate_game, game, NET_ID_SIZE) != 0) {
        memcpy(joining->candidate_game, game, NET_ID_SIZE);
        joining->candidate_ticks = CANDIDATE_TICKS;
    }
    return joining->candidate_ticks == 0;
}

/* A packet that comes while this end is asking for its seat. */
static void hear_answer(Joining *joining, uint8_t size, const Commitment *commitment)
{
    static const LinkStatus refusals[] = {[NET_WRONG_VERSION - NET_STATE] = LINK_WRONG_VERSION,
                                          [NET_WRONG_CODE - NET_STATE] = LINK_WRONG_CODE,
                                          [NET_WRONG_GAME - NET_STATE] = LINK_WRONG_GAME,
                                          [NET_NO_SEAT - NET_STATE] = LINK_NO_SEAT,
                                          [NET_TRY_LATER - NET_STATE] = LINK_TRY_LATER};
    NetKind kind = net_lobby_hear(&joining->net, size);

    if (kind > NET_OFFER) {
        joining->endpoint.link = refusals[kind - NET_STATE];
        joining->endpoint.other_version = joining->net.host.header.version;
    } else if (kind == NET_STATE && !is_seated(joining) && is_live_welcome(joining, commitment)) {
        joining->audited = commitment != NULL;
        sit(joining);
    }
}

static void keep_commitment(Joining *joining, const Commitment *commitment)
{
    joining->audited = joining->committed = commitment != NULL;
    if (commitment != NULL) {
        memcpy(joining->hash, commitment->hash, COMMITMENT_HASH_SIZE);
        settings_set_bytes(joining->endpoint.record, "commitment", commitment->hash,
                           COMMITMENT_HASH_SIZE);
    } else {
        record_set_net(joining->endpoint.record, "commitment", "none");
    }
}

static void audit(Joining *joining, const Commitment *commitment)
{
    Record *record = joining->endpoint.record;
    const HostPacket *state = &joining->net.host;
    const uint8_t no_salt[COMMITMENT_SALT_SIZE] = {0};
    const uint8_t *salt = commitment != NULL ? commitment->salt : no_salt;
    Audit verdict = follow_audit(record, state, joining->committed ? joining->hash : NULL, salt,
                                 &joining->audit_failure);

    if (verdict == AUDIT_FAILED) {
        /* The evidence, for anybody who wants to check it. */
        settings_set_bytes(record, "shown-army", state->army, ARMY_SIZE);
        settings_set_bytes(record, "shown-salt", salt, COMMITMENT_SALT_SIZE);
    } else {
        settings_clear(record);
    }
    audit_keep(record, verdict);
}

/* An older copy of the file does not know what this side went on to play. Only the host's word
 * says so, and so the player is told. A resignation or a draw is never taken on that word. */
static bool adopt_step(Joining *joining, const View *view)
{
    Endpoint *endpoint = &joining->endpoint;

    if (!joining->may_be_old || is_called_ending(&view->seen) ||
        !follow_step(endpoint->record, endpoint->side, &(Requests){.unknown = true}, view)) {
        return false;
    }
    joining->adopted_moves = true;
    return true;
}

static bool take_step(Joining *joining, const Commitment *commitment)
{
    Endpoint *endpoint = &joining->endpoint;
    Net *net = &joining->net;
    View view;

    net_state_read(net, &view);
    if (!follow_step(endpoint->record, endpoint->side, &joining->requests, &view) &&
        !adopt_step(joining, &view)) {
        contradict(joining);
        return false;
    }
    net_guest_accept(net, &view);
    repeat_request(joining);
    endpoint->changed = true;
    joining->contradictions = 0;
    if (step_read(net->host.step) == 1) {
        keep_commitment(joining, commitment);
    } else if (view.seen.phase == PHASE_OVER) {
        audit(joining, commitment);
    }
    return true;
}

/* The flags of a state whose step is the record's. */
static void take_flags(Joining *joining)
{
    Endpoint *endpoint = &joining->endpoint;
    Record *record = endpoint->record;
    uint8_t flags = joining->net.host.flags;
    bool offered = flags & NET_OPPONENT_OFFERS_DRAW;

    joining->in_past = flags & NET_PAST;
    joining->may_be_old = joining->may_be_old && joining->in_past;
    joining->host_answers_offers = flags & NET_HOST_ANSWERS_OFFERS;
    net_guest_take_flags(&joining->net, record->now.truth.phase == PHASE_PLAY);
    if (record->now.truth.phase == PHASE_PLAY) {
        note_offers(joining, flags & NET_YOU_OFFER_DRAW, offered);
    } else if (record->now.truth.phase == PHASE_OVER && (flags & NET_FAREWELL)) {
        joining->linger = 0;
    }
}

/* Goes back to the start, to be told the game as the host has it. */
static void rewind_to_host(Joining *joining)
{
    Record *record = joining->endpoint.record;
    bool begun = step_read(joining->net.host.step) > 0;

    record_rewind(record, 0);
    if (!begun) {
        follow_await_army(record, OPPONENT(joining->endpoint.side));
    }
    joining->requests = (Requests){.unknown = begun};
    step_write(joining->net.guest.step, step_latest(record));
    keep_requests(joining);
    repeat_request(joining);
}

/* Whether a state of this end's own step shows this end's position. */
static bool confirms_record(Joining *joining)
{
    View view;

    net_state_read(&joining->net, &view);
    if (!follow_agrees(joining->endpoint.record, joining->endpoint.side, &view)) {
        contradict(joining);
        return false;
    }
    joining->contradictions = 0;
    return true;
}

static void hear_state(Joining *joining, uint8_t size, const Commitment *commitment)
{
    Net *net = &joining->net;
    bool was_silent = NET_IS_SILENT(net);

    if (net_guest_receive(net, size) == NET_NOTHING) {
        return;
    }
    if (was_silent) {
        net->countdown = 0;
    }
    /* A host with no commitment has no history either. */
    if (joining->rewinding && commitment != NULL) {
        joining->rewinding = false;
        rewind_to_host(joining);
    }

    int ahead = step_read(net->host.step) - step_read(net->guest.step);
    joining->stale_states = ahead < 0 ? joining->stale_states + 1 : 0;
    if (joining->stale_states > MOST_STALE_STATES) {
        joining->dispute = LINK_HOST_BEHIND;
    } else if ((ahead == 0 && confirms_record(joining)) ||
               (ahead == 1 && take_step(joining, commitment))) {
        joining->audited =
            joining->committed || (commitment != NULL && step_read(net->host.step) == 0);
        take_flags(joining);
    } else if (ahead > 1 && commitment == NULL) {
        joining->endpoint.link = LINK_NO_HISTORY;
    }
}

bool joining_receive(Joining *joining, Datagram *datagram)
{
    Endpoint *endpoint = &joining->endpoint;
    HostPacket *state = &joining->net.host;
    uint8_t size = datagram->size;
    const Commitment *commitment = NULL;

    if (endpoint->link >= LINK_FINISHED || joining->dispute != LINK_FINE ||
        !address_equal(&datagram->peer, &joining->host)) {
        return false;
    }
    joining->heard = true;
    datagram_unpack(datagram, state, sizeof *state);
    if (state->header.version == NET_VERSION && (state->flags & NET_HAS_COMMITMENT)) {
        if (size < NET_STATE_SIZE + sizeof *commitment) {
            return false;
        }
        size = (uint8_t)(size - sizeof *commitment);
        commitment = (const Commitment *)(datagram->bytes + size);
    }
    if (NET_IS_SILENT(&joining->net)) {
        hear_answer(joining, size, commitment);
    }
    if (is_seated(joining)) {
        hear_state(joining, size, commitment);
    }
    update_status(joining);
    return false;
}

bool joining_next(Joining *joining, Datagram *datagram)
{
    Endpoint *endpoint = &joining->endpoint;
    uint8_t size = endpoint->link < LINK_FINISHED ? net_guest_due(&joining->net) : 0;
    GuestPacket packet = joining->net.guest;

    if (joining->dispute != LINK_FINE) {
        packet.header.kind = NET_WAIT;
        step_write(packet.step, NET_STEP_DISPUTED);
        size = size != 0 ? NET_TURN_SIZE : 0;
    } else if (size != 0 && NET_IS_SILENT(&joining->net)) {
        /* Silence may mean that the host no longer knows this address. */
        packet.header.kind = NET_JOIN;
        packet.body.join = joining->join;
        size = NET_JOIN_SIZE;
    }
    datagram_pack(datagram, &joining->host, &packet, size);
    return size != 0;
}

void joining_tick(Joining *joining)
{
    Endpoint *endpoint = &joining->endpoint;

    net_tick(&joining->net);
    joining->candidate_ticks -= joining->candidate_ticks > 0;
    joining->unanswered -= joining->unanswered > 0;
    if (joining->dispute != LINK_FINE) {
        joining->net.countdown = 0;
    }
    if (joining->dispute != LINK_FINE || endpoint->record->now.truth.phase == PHASE_OVER) {
        joining->linger -= joining->linger > 0;
    }
    update_status(joining);
}

Side joining_side(const Record *record)
{
    return record->player[RED] == PLAYER_REMOTE ? BLUE : RED;
}

static bool resume(Joining *joining)
{
    Record *record = joining->endpoint.record;
    Side side = joining_side(record);
    const char *commitment = record_net(record, "commitment");

    joining->endpoint.side = side;
    record->player[side] = joining->player;
    joining->audited = joining->committed = commitment != NULL && strcmp(commitment, "none") != 0;
    if (TYPE_OF(record->start.truth.board[HQ_OF(OPPONENT(side))]) != HIDDEN ||
        (commitment == NULL && record->plies > 0) ||
        !settings_bytes(record, "game", joining->net.guest.header.game, NET_ID_SIZE) ||
        !settings_bytes(record, "requests", &joining->requests, sizeof(Requests)) ||
        (joining->committed &&
         !settings_bytes(record, "commitment", joining->hash, COMMITMENT_HASH_SIZE))) {
        return false;
    }
    if (commitment == NULL) {
        /* A record has no way to say that an unknown army is still being arranged. */
        follow_await_army(record, OPPONENT(side));
    }
    settings_set_address(record, "host", &joining->host);
    step_write(joining->net.guest.step, step_latest(record));
    joining->in_past = joining->requests.unknown;
    joining->may_be_old = true;
    repeat_request(joining);
    return true;
}

bool joining_open(Joining *joining, Record *record, PlayerKind player, const Address *host,
                  const char *code)
{
    *joining = (Joining){.endpoint = {.record = record, .side = VIEWER_PUBLIC},
                         .player = player,
                         .host = *host,
                         .linger = LINGER_TICKS,
                         .unanswered = ANSWER_TICKS};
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
    update_status(joining);
    return true;
}
