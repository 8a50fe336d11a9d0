#include "peer/peer.h"

#include "base/error.h"
#include "base/utf8.h"
#include "core/legal.h"
#include "peer/check.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

void peer_init(Peer *peer, Side side)
{
    crypto_start();
    memset(peer, 0, sizeof *peer);
    peer->side = side;
    public_init(&peer->state);
}

void peer_free(Peer *peer)
{
    transcript_free(&peer->transcript);
    sodium_memzero(peer, sizeof *peer);
}

PeerSeeds peer_random_seeds(void)
{
    PeerSeeds seeds;

    random_fill(&seeds, sizeof seeds);
    return seeds;
}

/* Returns this side's public key and, given the opponent's, the keys for tags. */
static Hash exchange(const Peer *peer, const Hash *theirs, Hash *receive_key, Hash *send_key)
{
    Hash public_key;
    Hash secret_key;

    crypto_kx_seed_keypair(public_key.bytes, secret_key.bytes, peer->seeds.exchange_seed.bytes);
    if (theirs &&
        (peer->side == RED ? crypto_kx_client_session_keys : crypto_kx_server_session_keys)(
            receive_key->bytes, send_key->bytes, public_key.bytes, secret_key.bytes,
            theirs->bytes) != 0) {
        abort(); /* check_introduction has tried the key */
    }
    sodium_memzero(&secret_key, sizeof secret_key);
    return public_key;
}

/* Works out all that rests on both this side's secrets and the opponent's introduction. */
static void meet(Peer *peer)
{
    const Introduction *opponent = &peer->state.player[OPPONENT(peer->side)];

    transfer_meet(&peer->army.transfer, &opponent->point);
    exchange(peer, &opponent->exchange_key, &peer->receive_key, &peer->sending.tag);
    HASH(peer->sending.seal, NULL, "jmc seal key", WHOLE(peer->seeds.exchange_seed));
}

void peer_deploy(Peer *peer, const PeerSeeds *seeds, const PieceType *formation)
{
    Reveal secret = {.seed = seeds->seed};

    memcpy(secret.formation, formation, ARMY_SIZE);
    peer->seeds = *seeds;
    peer->is_deployed = true;
    army_init(&peer->army, peer->side, &secret);
    if (peer->state.count > 0) {
        meet(peer);
    }
}

static bool has_turn(const Peer *peer)
{
    return public_sender(&peer->state) == peer->side;
}

bool peer_result(const Peer *peer, Ending *ending)
{
    Side caller = peer->has_called[peer->side] ? peer->side : OPPONENT(peer->side);

    if (peer->offence.cheat != CHEAT_NONE) {
        *ending = (Ending){peer->side, REASON_FORFEIT};
        return true;
    }
    *ending = peer->ended ? peer->ending : peer->call[caller];
    return peer->ended || peer->has_called[caller];
}

PeerStage peer_stage(const Peer *peer)
{
    Ending ending;

    if (peer->offence.cheat != CHEAT_NONE) {
        return PEER_CHEATED;
    }
    if (peer_result(peer, &ending)) {
        return peer->revealed[OPPONENT(peer->side)] ? PEER_AUDITED : PEER_UNAUDITED;
    }
    if (!has_turn(peer)) {
        return peer->state.count == 0 ? PEER_UNINVITED : PEER_WAITING;
    }
    return peer->state.count < SIDE_COUNT ? PEER_TO_SET_UP : PEER_TO_MOVE;
}

/* What a message does, whichever side sent it. */
static void apply(Peer *peer, const Message *message, const Encoded *encoded)
{
    Side sender = message->sender;

    switch (message->kind) {
    case MESSAGE_MOVE:
        peer->has_offered[sender] = peer->offers_draw[sender] = message->offers_draw;
        peer->has_offered[OPPONENT(sender)] = peer->offers_draw[OPPONENT(sender)] = false;
        peer->has_told_verdict = false;
        break;
    case NOTE_VERDICT:
        peer->has_told_verdict = true;
        break;
    case MESSAGE_END:
        peer->ended = true;
        peer->ending = message->ending;
        break;
    case NOTE_OFFER:
        peer->has_offered[sender] = peer->offers_draw[sender] = true;
        break;
    case NOTE_DECLINE:
        peer->offers_draw[OPPONENT(sender)] = false;
        break;
    case NOTE_CALL:
        peer->has_called[sender] = true;
        peer->call[sender] = message->ending;
        break;
    case NOTE_REMATCH:
        peer->wants_rematch[sender] = true;
        break;
    default:
        break;
    }
    peer->revealed[sender] |= message->reveals && sender == peer->side;
    if (!IS_NOTE(message->kind)) {
        public_add(&peer->state, message, encoded);
    }
}

/* Whether an authentic note still has something to say. */
static bool note_is_news(const Peer *peer, const Message *note)
{
    bool is_current = !peer->ended && note->number == peer->state.count;

    switch (note->kind) {
    case NOTE_VERDICT:
        return is_current && note->sender == public_sender(&peer->state) && !peer->has_told_verdict;
    case NOTE_OFFER:
        return is_current && !peer->has_offered[note->sender];
    case NOTE_DECLINE:
        return is_current && peer->offers_draw[OPPONENT(note->sender)];
    case NOTE_CALL:
        return !peer->ended && !peer->has_called[note->sender];
    case NOTE_REMATCH:
        return peer_stage(peer) == PEER_AUDITED && !peer->wants_rematch[note->sender];
    default:
        return false;
    }
}

static Arrival inspect_answer(const Peer *peer, const Encoded *encoded)
{
    Arrival arrival = check_introduction(peer, encoded);
    Message answer;
    Hash receive_key;
    Hash send_key;

    if (arrival != ARRIVAL_DUE) {
        return arrival;
    }
    message_decode(encoded, &answer);
    exchange(peer, &answer.introduction.exchange_key, &receive_key, &send_key);
    return message_is_authentic(encoded, &receive_key, &peer->state.chain) ? ARRIVAL_DUE
                                                                           : ARRIVAL_FORGED;
}

const Hash *peer_chain_at(const Peer *peer, uint16_t count)
{
    return count < peer->state.count ? &transcript_find(&peer->transcript, count)->chain
                                     : &peer->state.chain;
}

static bool is_genuine(const Peer *peer, const Message *header, const Encoded *encoded)
{
    const Hash *chain = peer_chain_at(peer, header->number);

    if (header->sender != peer->side) {
        return message_is_authentic(encoded, &peer->receive_key, chain);
    }
    return message_is_authentic(encoded, &peer->sending.tag, chain) &&
           message_is_sealed(encoded, &peer->sending.seal, chain);
}

static Arrival inspect_tagged(const Peer *peer, const Message *header, const Encoded *encoded)
{
    if (header->number < SIDE_COUNT) {
        /* A second answer has keys of its own, so there is no telling who made it. */
        return header->kind == MESSAGE_ANSWER ? ARRIVAL_SECOND_ANSWER : ARRIVAL_FORGED;
    }
    if (!is_genuine(peer, header, encoded)) {
        return ARRIVAL_FORGED;
    }
    if (header->number < peer->state.count && !IS_NOTE(header->kind)) {
        return ARRIVAL_FORK;
    }
    if (peer->offence.cheat != CHEAT_NONE) {
        return ARRIVAL_REPEAT;
    }
    if (IS_NOTE(header->kind)) {
        return note_is_news(peer, header) ? ARRIVAL_DUE : ARRIVAL_REPEAT;
    }
    return peer->revealed[header->sender] ? ARRIVAL_REPEAT : ARRIVAL_DUE;
}

Arrival peer_inspect(const Peer *peer, const Encoded *encoded)
{
    const PublicState *state = &peer->state;
    Message header;

    if (!message_decode_header(encoded, &header)) {
        return ARRIVAL_DAMAGED;
    }
    if (state->count == 0) {
        return peer->side == BLUE && header.kind == MESSAGE_INVITATION && header.sender == RED &&
                       header.number == 0
                   ? check_introduction(peer, encoded)
                   : ARRIVAL_FOREIGN;
    }
    if (!game_id_equal(header.game, state->game)) {
        return ARRIVAL_FOREIGN;
    }
    if (transcript_has(&peer->transcript, encoded)) {
        return header.sender == peer->side ? ARRIVAL_OWN : ARRIVAL_REPEAT;
    }
    if (header.sender == peer->side && (header.number > state->count || state->count == 1)) {
        return ARRIVAL_FORGOTTEN;
    }
    if (header.number > state->count) {
        return ARRIVAL_EARLY;
    }
    if (state->count == 1) {
        return peer->side == RED && header.number == 1 ? inspect_answer(peer, encoded)
                                                       : ARRIVAL_FORGED;
    }
    return inspect_tagged(peer, &header, encoded);
}

static void take_introduction(Peer *peer, Message *message, const Encoded *encoded)
{
    text_make_safe(message->introduction.name);
    apply(peer, message, encoded);
    if (peer->is_deployed) {
        meet(peer);
    }
}

static Offence take_in_play(Peer *peer, const Message *message, const Encoded *encoded)
{
    PublicState *state = &peer->state;
    uint8_t entry = 0;
    Cheat cheat =
        !IS_NOTE(message->kind) && has_turn(peer) ? CHEAT_MALFORMED : check_order(peer, message);

    if (cheat != CHEAT_NONE) {
        return (Offence){cheat, (uint16_t)(state->plies + state->awaits_verdict)};
    }
    if (message->verdict != NO_BATTLE) {
        public_settle(state, message->verdict);
    }
    cheat = check_content(peer, message, &entry);
    if (cheat != CHEAT_NONE) {
        return (Offence){cheat, (uint16_t)(state->plies + (message->kind == MESSAGE_MOVE))};
    }
    apply(peer, message, encoded);
    if (message->kind == MESSAGE_MOVE) {
        public_settle(state, ENTRY_OUTCOME(entry));
        peer->claim = ENTRY_CLAIM(entry);
    }
    if (!message->reveals) {
        return (Offence){CHEAT_NONE, 0};
    }

    Offence offence =
        audit(&peer->transcript, message->sender, &message->reveal, peer->army.secret.formation);
    if (offence.cheat == CHEAT_NONE) {
        peer->revealed[message->sender] = true;
        memcpy(peer->enemy_formation, message->reveal.formation, ARMY_SIZE);
    }
    return offence;
}

Arrival peer_take(Peer *peer, const Encoded *encoded)
{
    Arrival arrival = peer_inspect(peer, encoded);
    Message message;

    if (arrival != ARRIVAL_DUE) {
        return arrival;
    }

    /* Even a bad message is kept, and ends the game. If it could be refused and tried again, each
     * refusal of a table would rule out some types. */
    bool well_formed = message_decode(encoded, &message);
    transcript_add(&peer->transcript, &message, encoded, &peer->state.chain);
    if (message.sender == peer->side) {
        apply(peer, &message, encoded); /* its seal shows that this side made it, in this state */
    } else if (!well_formed) {
        peer->offence = (Offence){CHEAT_MALFORMED, peer->state.plies};
    } else if (peer->state.count < SIDE_COUNT) {
        take_introduction(peer, &message, encoded);
    } else {
        peer->offence = take_in_play(peer, &message, encoded);
    }
    return ARRIVAL_DUE;
}

static Message draft(const Peer *peer, MessageKind kind)
{
    return (Message){
        .kind = kind, .sender = peer->side, .game = peer->state.game, .number = peer->state.count};
}

static void add_own(Peer *peer, const Message *message, const Encoded *encoded)
{
    transcript_add(&peer->transcript, message, encoded, &peer->state.chain);
    apply(peer, message, encoded);
}

void peer_send(Peer *peer, Message *message)
{
    Encoded encoded;

    message_encode(message, &peer->sending, &peer->state.chain, &encoded);
    add_own(peer, message, &encoded);
}

static bool send_note(Peer *peer, Message note)
{
    bool is_news = note_is_news(peer, &note);

    if (is_news) {
        peer_send(peer, &note);
    }
    return is_news;
}

/* As much of a name as fits, in whole characters. */
static void copy_name(char *to, const char *name)
{
    size_t size = strlen(name);
    size_t length = 0;
    size_t next;
    uint32_t code;

    while (length < size && (next = utf8_decode(name + length, size - length, &code)) > 0 &&
           length + next <= PEER_NAME_BYTES) {
        length += next;
    }
    memcpy(to, name, length);
    to[length] = '\0';
}

void peer_draft_introduction(const Peer *peer, const Terms *terms, const char *name,
                             Message *message)
{
    *message = draft(peer, peer->side == RED ? MESSAGE_INVITATION : MESSAGE_ANSWER);
    message->introduction.point = peer->army.transfer.point;
    message->introduction.commitment = army_commitment(peer->side, &peer->army.secret);
    message->introduction.exchange_key = exchange(peer, NULL, NULL, NULL);
    copy_name(message->introduction.name, name);
    if (peer->side == RED) {
        message->version = PEER_VERSION;
        message->army_size = ARMY_SIZE;
        message->terms = *terms;
    } else {
        army_add_keys(&peer->army, &peer->state, message);
    }
}

bool peer_introduce(Peer *peer, const Terms *terms, const char *name)
{
    Message message;

    if (peer_stage(peer) != PEER_TO_SET_UP || !peer->is_deployed) {
        return false;
    }
    peer_draft_introduction(peer, terms, name, &message);
    peer_send(peer, &message);
    return true;
}

void peer_draft_move(const Peer *peer, Square from, Square to, Message *message)
{
    const PublicState *state = &peer->state;

    *message = draft(peer, MESSAGE_MOVE);
    message->verdict = state->position.last.outcome;
    message->offers_draw = peer->offers_draw[peer->side];
    message->clock_ms = public_most_time(state);
    message->from = from;
    message->to = to;
    message->attacks = state->position.board[to] != EMPTY;
    army_add_table_or_claim(&peer->army, state, message);
    army_add_keys(&peer->army, state, message);
}

bool peer_move(Peer *peer, Square from, Square to, uint32_t clock_ms)
{
    Message message;

    if (peer_stage(peer) != PEER_TO_MOVE) {
        return false;
    }

    Position position = army_position(&peer->army, &peer->state);
    if (!is_legal(&position, from, to) || peer->state.plies == MAX_PLIES) {
        return false;
    }
    peer_draft_move(peer, from, to, &message);
    if (clock_ms < message.clock_ms) {
        message.clock_ms = clock_ms;
    }
    peer_send(peer, &message);
    return true;
}

/* The winner reveals first. A loser's ending may rest on the opponent's lie, but an opponent who
 * lies in order to lose has only resigned. */
static bool draft_end(const Peer *peer, Message *message)
{
    *message = draft(peer, MESSAGE_END);
    message->verdict = peer->state.position.last.outcome;

    bool is_natural = army_judge(&peer->army, &peer->state, peer->claim, &message->ending);
    if (!is_natural && !peer_result(peer, &message->ending)) {
        return false;
    }
    message->reveals = message->ending.winner != OPPONENT(peer->side) ||
                       (!is_natural && peer->has_called[peer->side]);
    return true;
}

bool peer_draft_reply(const Peer *peer, Message *message)
{
    if (!has_turn(peer) || peer->state.count < SIDE_COUNT || peer->offence.cheat != CHEAT_NONE ||
        peer->revealed[peer->side]) {
        return false;
    }
    if (peer->ended) {
        *message = draft(peer, MESSAGE_REVEAL);
        message->reveals = true;
    } else if (!draft_end(peer, message)) {
        return false;
    }
    if (message->reveals) {
        message->reveal = peer->army.secret;
    }
    return true;
}

void peer_reply(Peer *peer)
{
    Message message;

    /* Two offers that cross are an agreement. */
    if (peer_stage(peer) == PEER_TO_MOVE && peer->offers_draw[RED] && peer->offers_draw[BLUE]) {
        peer->has_called[peer->side] = true;
        peer->call[peer->side] = (Ending){DRAW, REASON_AGREEMENT};
    }

    bool is_owed = peer_draft_reply(peer, &message);
    if (is_owed || peer_stage(peer) == PEER_TO_MOVE) {
        const Ending *ending = !is_owed ? NULL : peer->ended ? &peer->ending : &message.ending;

        peer->offence = (Offence){check_belief(peer, ending), peer->state.plies};
    }
    if (is_owed && peer->offence.cheat == CHEAT_NONE) {
        peer_send(peer, &message);
    }
}

static bool is_in_play(const Peer *peer)
{
    PeerStage stage = peer_stage(peer);

    return peer->state.count >= SIDE_COUNT && (stage == PEER_TO_MOVE || stage == PEER_WAITING);
}

bool peer_tell_verdict(Peer *peer)
{
    Message note = draft(peer, NOTE_VERDICT);

    note.verdict = peer->state.position.last.outcome;
    return peer_stage(peer) == PEER_TO_MOVE && note.verdict != NO_BATTLE && send_note(peer, note);
}

bool peer_offer_draw(Peer *peer)
{
    if (peer->offers_draw[OPPONENT(peer->side)]) {
        return peer_call(peer, (Ending){DRAW, REASON_AGREEMENT});
    }
    return is_in_play(peer) && send_note(peer, draft(peer, NOTE_OFFER));
}

bool peer_decline_draw(Peer *peer)
{
    return is_in_play(peer) && send_note(peer, draft(peer, NOTE_DECLINE));
}

bool peer_call(Peer *peer, Ending ending)
{
    Message note = draft(peer, NOTE_CALL);

    if (!is_in_play(peer) || !check_call(peer, peer->side, ending)) {
        return false;
    }
    if (has_turn(peer)) {
        peer->has_called[peer->side] = true;
        peer->call[peer->side] = ending;
        peer_reply(peer);
        return true;
    }
    note.ending = ending;
    return send_note(peer, note);
}

bool peer_ask_rematch(Peer *peer)
{
    return send_note(peer, draft(peer, NOTE_REMATCH));
}

/* Whether an introduction was made from the secrets that this end has been given. */
static bool is_own_introduction(const Peer *peer, const Encoded *encoded, Message *message)
{
    Hash commitment = army_commitment(peer->side, &peer->army.secret);
    Hash exchange_key = exchange(peer, NULL, NULL, NULL);

    return check_introduction(peer, encoded) == ARRIVAL_DUE && message_decode(encoded, message) &&
           message->sender == peer->side && message->number == peer->state.count &&
           (peer->side == RED || is_genuine(peer, message, encoded)) &&
           memcmp(&commitment, &message->introduction.commitment, HASH_SIZE) == 0 &&
           memcmp(&exchange_key, &message->introduction.exchange_key, HASH_SIZE) == 0;
}

bool peer_replay(Peer *peer, const Encoded *encoded)
{
    Message message;

    if (peer_stage(peer) != PEER_TO_SET_UP) {
        return peer_take(peer, encoded) == ARRIVAL_DUE;
    }
    if (!is_own_introduction(peer, encoded, &message)) {
        return false;
    }
    add_own(peer, &message, encoded);
    return true;
}

size_t peer_unanswered(const Peer *peer)
{
    size_t index = peer->transcript.count;

    while (index > 0 && (peer->transcript.entries[index - 1].sender == peer->side ||
                         IS_NOTE(peer->transcript.entries[index - 1].kind))) {
        --index;
    }
    return index;
}
