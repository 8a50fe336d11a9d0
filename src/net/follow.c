#include "net/follow.h"

#include "core/legal.h"
#include "net/steps.h"
#include "record/formation.h"

#include <string.h>

static const char *const audit_words[] = {
    [AUDIT_HONEST] = "honest", [AUDIT_NONE] = "none", [AUDIT_FAILED] = "failed"};

static bool own_army(const View *view, Side side, PieceType *formation)
{
    Error error;

    formation_of(view->seen.board, side, formation);
    return formation_check(formation, view->seen.rules, &error);
}

void follow_await_army(Record *record, Side opponent)
{
    PieceType unknown[ARMY_SIZE];

    memset(unknown, HIDDEN, sizeof unknown);
    record_deploy(record, opponent, unknown, false);
}

bool follow_welcome(Record *record, const View *view)
{
    PieceType formation[ARMY_SIZE];
    Side side = view->viewer;

    if (side >= SIDE_COUNT || !own_army(view, side, formation)) {
        return false;
    }
    record_init(record, view->seen.rules);
    record->player[OPPONENT(side)] = PLAYER_REMOTE;
    record_deploy(record, side, formation, false);
    follow_await_army(record, OPPONENT(side));
    return true;
}

/* Whether the view shows this position, whatever it says of an ending. */
static bool shows(const View *view, Side side, const Position *expected)
{
    Game claimed = {view->seen};
    View own;

    if (view->viewer != (view->seen.phase == PHASE_OVER ? VIEWER_ALL : side) ||
        view->seen.phase == PHASE_SETUP) {
        return false;
    }
    game_view(&claimed, &own, side);
    own.seen.phase = expected->phase;
    own.seen.winner = expected->winner;
    own.seen.reason = expected->reason;
    return memcmp(&own.seen, expected, sizeof *expected) == 0;
}

bool follow_agrees(const Record *record, Side side, const View *view)
{
    return record->now.truth.phase != PHASE_PLAY || shows(view, side, &record->now.truth);
}

static bool follow_opening(Record *record, Side side, const Requests *requests, const View *view)
{
    Position expected = record->start.truth;
    PieceType formation[ARMY_SIZE];

    if (view->seen.phase != PHASE_PLAY || !own_army(view, side, formation) ||
        (!record->ready[side] && !requests->unknown)) {
        return false;
    }
    if (requests->unknown) {
        setup_deploy(expected.board, side, formation);
    }
    expected.turn = RED;
    if (!shows(view, side, &expected)) {
        return false;
    }
    record_deploy(record, side, formation, true);
    record_conceal(record, OPPONENT(side));
    return true;
}

static bool ending_was_asked(const Position *end, Side side, const Requests *requests,
                             uint16_t step)
{
    uint16_t offered = step_read(requests->draw_step);

    if (end->reason == REASON_AGREEMENT) {
        /* An offer outlasts the guest's own move, but not the opponent's. */
        return end->winner == DRAW &&
               (requests->unknown || (offered != 0 && step - offered <= (end->turn != side)));
    }
    return end->winner == side ||
           (end->winner == OPPONENT(side) && (requests->unknown || requests->resigned));
}

static bool move_was_asked(Move move, const Requests *requests, uint16_t step)
{
    return requests->unknown || (step_read(requests->move_step) == step &&
                                 requests->move.from == move.from && requests->move.to == move.to);
}

bool follow_step(Record *record, Side side, const Requests *requests, const View *view)
{
    uint16_t step = step_latest(record);
    Position expected = record->now.truth;
    Move move = view->seen.last;

    if (step == 0) {
        return follow_opening(record, side, requests, view);
    }
    if (expected.phase != PHASE_PLAY) {
        return false;
    }
    if (is_called_ending(&view->seen)) {
        if (!shows(view, side, &expected) || !ending_was_asked(&view->seen, side, requests, step)) {
            return false;
        }
    } else {
        if (!position_admits(&expected, move) ||
            (expected.turn == side && !move_was_asked(move, requests, step))) {
            return false;
        }
        position_advance(&expected, move.from, move.to, move.outcome);
        if (!shows(view, side, &expected) || !record_follow(record, move)) {
            return false;
        }
    }
    if (view->seen.phase == PHASE_OVER) {
        record_end(record, view->seen.winner, view->seen.reason);
    }
    return true;
}

Audit follow_audit(Record *record, const HostPacket *state, const uint8_t *commitment,
                   const uint8_t *salt, Error *error)
{
    if (commitment != NULL && !commitment_opens(commitment, salt, state->army)) {
        error_set(error, "the army that the host showed is not the one that it committed to");
        return AUDIT_FAILED;
    }
    if (!record_reveal(record, state->army, error)) {
        return AUDIT_FAILED;
    }
    return commitment != NULL ? AUDIT_HONEST : AUDIT_NONE;
}

Audit audit_of(const Record *record)
{
    const char *word = record_net(record, "audit");

    for (Audit audit = AUDIT_HONEST; word != NULL && audit <= AUDIT_FAILED; ++audit) {
        if (strcmp(word, audit_words[audit]) == 0) {
            return audit;
        }
    }
    return AUDIT_PENDING;
}

void audit_keep(Record *record, Audit audit)
{
    record_set_net(record, "audit", audit_words[audit]);
}
