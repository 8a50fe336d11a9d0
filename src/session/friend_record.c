#include "session/friend_record.h"

#include "peer/letter.h"
#include "record/formation.h"
#include "record/notation.h"

#include <ctype.h>
#include <string.h>

Viewer friend_record_side(const Record *record)
{
    if (record->audit.state == PEER_AUDIT_NONE) {
        return VIEWER_PUBLIC;
    }
    return record->player[RED] == PLAYER_REMOTE ? BLUE : RED;
}

Viewer friend_record_awaited(const Record *record)
{
    const char *word = record_net(record, "awaits");
    Side side = VIEWER_PUBLIC;

    return word != NULL && parse_side(word, &side) ? side : VIEWER_PUBLIC;
}

static GameCode lower_case_code(GameId game)
{
    GameCode code = game_code(game);

    for (char *at = code.text; *at != '\0'; ++at) {
        *at = (char)tolower((uint8_t)*at);
    }
    return code;
}

bool friend_record_is_of(const Record *record, GameId game)
{
    const char *word = record_net(record, "game");

    return word != NULL && strcmp(word, lower_case_code(game).text) == 0;
}

static const char *awaited_word(const Peer *peer)
{
    switch (peer_stage(peer)) {
    case PEER_TO_SET_UP:
    case PEER_TO_MOVE:
        return side_word(peer->side);
    case PEER_AUDITED:
    case PEER_CHEATED:
        return "nobody";
    default:
        return side_word(OPPONENT(peer->side));
    }
}

static bool deploy(Record *record, const Peer *peer, Rules rules)
{
    Side opponent = OPPONENT(peer->side);
    PieceType formation[ARMY_SIZE];
    Error error;

    formation_of(record->start.truth.board, peer->side, formation);

    bool fits = peer->is_deployed || formation_check(formation, rules, &error);
    record->start.truth.rules = rules;
    record_deploy(record, peer->side, fits ? formation : stock_formations[0],
                  peer->is_deployed || (fits && record->ready[peer->side]));
    memset(formation, HIDDEN, sizeof formation);
    record_deploy(record, opponent, formation, peer->state.count > opponent);
    return fits;
}

/* A move carries its mover's time. The side to move may have used some of its own since. */
static void set_clocks(RecordClock *clock, const Peer *peer)
{
    const PublicState *state = &peer->state;
    Ending ending;
    bool is_over = peer_result(peer, &ending);
    bool is_new = clock->initial_ms != state->terms.clock_ms;

    clock->initial_ms = state->terms.clock_ms;
    clock->increment_ms = state->terms.increment_ms;
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        if (is_new || (!is_over && side != public_sender(state)) ||
            clock->remaining_ms[side] > state->clock_ms[side]) {
            clock->remaining_ms[side] = state->clock_ms[side];
        }
    }
    if (is_over && ending.reason == REASON_TIME && peer_stage(peer) == PEER_AUDITED) {
        clock->remaining_ms[OPPONENT(ending.winner)] = 0;
    }
}

static void judge(Record *record, const Peer *peer)
{
    Ending ending;
    Error error;

    record->audit = (PeerAudit){.state = PEER_AUDIT_PENDING};
    if (peer_result(peer, &ending)) {
        record_end(record, ending.winner, ending.reason);
    }
    if (peer_stage(peer) == PEER_CHEATED) {
        record->audit.state = PEER_AUDIT_FAILED;
        snprintf(record->audit.cause, sizeof record->audit.cause, "%s",
                 cheat_name(peer->offence.cheat));
    } else if (peer_stage(peer) == PEER_AUDITED &&
               record_reveal(record, peer->enemy_formation, &error)) {
        record->audit.state = PEER_AUDIT_PASSED;
    }
}

bool friend_record_update(Record *record, const Peer *peer, Rules rules)
{
    const PublicState *state = &peer->state;
    Side opponent = OPPONENT(peer->side);
    bool fits = deploy(record, peer, rules);

    for (uint16_t ply = 0; ply < state->plies; ++ply) {
        record_follow(record, state->moves[ply]);
    }
    memcpy(record->offers_draw, peer->offers_draw, sizeof record->offers_draw);
    judge(record, peer);
    record->player[opponent] = PLAYER_REMOTE;
    if (state->player[opponent].name[0] != '\0') {
        snprintf(record->name[opponent], NAME_SIZE, "%s", state->player[opponent].name);
    }
    record_set_net(record, "awaits", awaited_word(peer));
    if (state->count > 0) {
        set_clocks(&record->clock, peer);
        record_set_net(record, "game", lower_case_code(state->game).text);
    }
    return fits;
}
