#include "peer/check.h"

#include "ai/notebook/notebook.h"

#include <sodium.h>
#include <string.h>

/* How far two honest ends can disagree about a clock: a dead connection takes a while to notice. */
enum { CLOCK_SLACK_MS = 30000 };

static bool keys_fit(const PublicState *state, const Message *message)
{
    KeySlot slots[MOST_KEYS];

    if (message->key_count != public_key_slots(state, message, slots)) {
        return false;
    }
    for (uint8_t i = 0; i < message->key_count; ++i) {
        if (!point_is_valid(&message->keys[i])) {
            return false;
        }
    }
    return true;
}

static bool can_exchange_with(const Hash *exchange_key)
{
    /* libsodium refuses the few keys that would make any shared secret zero. */
    static const uint8_t any_secret[crypto_scalarmult_SCALARBYTES] = {1};
    uint8_t shared[crypto_scalarmult_BYTES];

    return crypto_scalarmult(shared, any_secret, exchange_key->bytes) == 0;
}

Arrival check_introduction(const Peer *peer, const Encoded *encoded)
{
    const PublicState *state = &peer->state;
    Message message;
    bool well_formed = message_decode(encoded, &message);

    if (message.kind != (state->count == 0 ? MESSAGE_INVITATION : MESSAGE_ANSWER)) {
        return ARRIVAL_FORGED;
    }
    if (message.kind == MESSAGE_INVITATION &&
        (message.version > PEER_VERSION ||
         (well_formed && (message.army_size != ARMY_SIZE || message.terms.rules > RULE_ALL)))) {
        return ARRIVAL_UNSUPPORTED;
    }

    const Introduction *who = &message.introduction;
    bool fits = message.kind == MESSAGE_INVITATION
                    ? message.version == PEER_VERSION && message.terms.clock_ms <= MOST_CLOCK_MS &&
                          message.terms.increment_ms <= MOST_CLOCK_MS
                    : keys_fit(state, &message) &&
                          memcmp(&who->point, &state->player[RED].point, POINT_SIZE) != 0;
    return well_formed && fits && point_is_valid(&who->point) &&
                   can_exchange_with(&who->exchange_key)
               ? ARRIVAL_DUE
               : ARRIVAL_DAMAGED;
}

bool check_call(const Peer *peer, Side caller, Ending ending)
{
    switch (ending.reason) {
    case REASON_RESIGNATION:
    case REASON_FORFEIT:
        return ending.winner == OPPONENT(caller);
    case REASON_AGREEMENT:
        return ending.winner == DRAW && peer->offers_draw[OPPONENT(caller)];
    default:
        return ending.reason == REASON_TIME && ending.winner != DRAW &&
               peer->state.terms.clock_ms > 0;
    }
}

Cheat check_order(const Peer *peer, const Message *message)
{
    const PublicState *state = &peer->state;

    if (message->kind == MESSAGE_INVITATION || message->kind == MESSAGE_ANSWER) {
        return CHEAT_MALFORMED;
    }
    if (peer->ended != (message->kind == MESSAGE_REVEAL || message->kind == NOTE_REMATCH)) {
        return peer->ended ? CHEAT_MALFORMED : CHEAT_FALSE_ENDING;
    }
    if (message->kind != MESSAGE_MOVE && message->kind != MESSAGE_END &&
        message->kind != NOTE_VERDICT) {
        return CHEAT_NONE;
    }

    bool fits = state->awaits_verdict
                    ? message->verdict != NO_BATTLE && message->verdict <= OUTCOME_BOTH
                    : message->verdict == state->position.last.outcome;
    return fits ? CHEAT_NONE : CHEAT_FALSE_VERDICT;
}

/* Whether any attacker at all could have this outcome and claim. */
static bool is_possible(const PublicState *state, const Message *move, Outcome outcome, Claim claim)
{
    bool survives = outcome == NO_BATTLE || outcome == OUTCOME_WON;

    switch (claim) {
    case CLAIM_NONE:
        return true;
    case CLAIM_HEADQUARTERS:
        return survives && move->to == HQ_OF(OPPONENT(move->sender));
    case CLAIM_NO_MOVERS:
        return !survives;
    case CLAIM_NO_OFFICERS:
        return !survives && (state->terms.rules & RULE_OFFICERS_NEEDED);
    default:
        return false;
    }
}

static Cheat check_move(const Peer *peer, const Message *move, uint8_t *entry)
{
    const PublicState *state = &peer->state;

    if (peer->has_called[move->sender] || army_claim(&peer->army, state) != CLAIM_NONE ||
        state->position.quiet >= QUIET_LIMIT || state->plies == MAX_PLIES) {
        return CHEAT_WITHHELD_ENDING;
    }
    if (!public_allows(state, move->from, move->to) ||
        move->attacks != (state->position.board[move->to] != EMPTY)) {
        return CHEAT_ILLEGAL_MOVE;
    }
    if (move->clock_ms > public_most_time(state)) {
        return CHEAT_FALSE_CLOCK;
    }
    if (!keys_fit(state, move)) {
        return CHEAT_RIGGED_KEY;
    }
    if (!move->attacks) {
        *entry = ENTRY(NO_BATTLE, move->claim);
        return is_possible(state, move, NO_BATTLE, move->claim) ? CHEAT_NONE : CHEAT_FALSE_ENDING;
    }
    *entry = army_read_table(&peer->army, state, move);
    return ENTRY_OUTCOME(*entry) != NO_BATTLE &&
                   is_possible(state, move, ENTRY_OUTCOME(*entry), ENTRY_CLAIM(*entry))
               ? CHEAT_NONE
               : CHEAT_RIGGED_TABLE;
}

static bool same_ending(Ending first, Ending second)
{
    return first.winner == second.winner && first.reason == second.reason;
}

/* This side is to reveal first, so it must have won, and its own secrets must agree. */
static bool is_concession(const Peer *peer, Claim claim, Ending ending)
{
    if (ending.winner != peer->side || ending.reason == REASON_QUIET) {
        return false;
    }
    if (ending.reason == REASON_HEADQUARTERS) {
        return claim == CLAIM_HEADQUARTERS;
    }
    return (claim == CLAIM_NONE || (claim == CLAIM_NO_OFFICERS && ending.reason == REASON_ARMY)) &&
           (ending.reason != REASON_OFFICERS || (peer->state.terms.rules & RULE_OFFICERS_NEEDED));
}

static Cheat check_end(const Peer *peer, const Message *end)
{
    Claim claim = army_claim(&peer->army, &peer->state);

    if (end->ending.reason < REASON_RESIGNATION) {
        /* With a reveal, the audit judges it. */
        return end->reveals || is_concession(peer, claim, end->ending) ? CHEAT_NONE
                                                                       : CHEAT_FALSE_ENDING;
    }
    if (claim != CLAIM_NONE) {
        return CHEAT_WITHHELD_ENDING;
    }
    if (peer->has_called[peer->side] && same_ending(end->ending, peer->call[peer->side])) {
        return end->reveals || end->ending.winner == peer->side ? CHEAT_NONE : CHEAT_FALSE_ENDING;
    }
    /* A side is held to the call that it has made. */
    bool allowed = peer->has_called[end->sender] ? same_ending(end->ending, peer->call[end->sender])
                                                 : check_call(peer, end->sender, end->ending);
    return allowed && end->reveals ? CHEAT_NONE : CHEAT_FALSE_ENDING;
}

Cheat check_content(const Peer *peer, const Message *message, uint8_t *entry)
{
    switch (message->kind) {
    case MESSAGE_MOVE:
        return check_move(peer, message, entry);
    case MESSAGE_END:
        return check_end(peer, message);
    case NOTE_CALL:
        return check_call(peer, message->sender, message->ending) ? CHEAT_NONE : CHEAT_FALSE_ENDING;
    default:
        return CHEAT_NONE;
    }
}

static bool some_army_fits(const Peer *peer, const Ending *ending)
{
    const PublicState *state = &peer->state;
    PublicState start;
    History history;
    Notebook notebook;

    public_init(&start);
    start.position.rules = state->terms.rules;
    history.start = (View){army_position(&peer->army, &start), peer->side};
    history.now = (View){army_position(&peer->army, state), peer->side};
    if (ending != NULL) {
        history.now.seen.phase = PHASE_OVER;
        history.now.seen.winner = ending->winner;
        history.now.seen.reason = ending->reason;
    }
    history.plies = state->plies;
    memcpy(history.moves, state->moves, state->plies * sizeof(Move));
    notebook_read(&notebook, &history);
    return !notebook.contradicted;
}

Cheat check_belief(const Peer *peer, const Ending *ending)
{
    if (ending != NULL && same_ending(*ending, (Ending){OPPONENT(peer->side), REASON_TIME}) &&
        !peer->has_called[peer->side] &&
        peer->time_left_ms > CLOCK_SLACK_MS + peer->state.terms.increment_ms) {
        return CHEAT_FALSE_CLOCK;
    }
    if (some_army_fits(peer, ending)) {
        return CHEAT_NONE;
    }
    return ending != NULL && some_army_fits(peer, NULL) ? CHEAT_FALSE_ENDING
                                                        : CHEAT_IMPOSSIBLE_PLAY;
}
