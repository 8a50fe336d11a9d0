#include "record/record.h"

#include "core/legal.h"
#include "core/setup.h"
#include "record/formation.h"
#include "record/notation.h"

#include <string.h>

const char *peer_audit_word(PeerAuditState state)
{
    static const char *const words[] = {"", "pending", "passed", "failed"};

    return words[state];
}

void record_init(Record *record, Rules rules)
{
    memset(record, 0, sizeof *record);
    memset(record->guess, HIDDEN, sizeof record->guess);
    game_init(&record->start, rules);
    record_deploy(record, RED, stock_formations[0], false);
    record_deploy(record, BLUE, stock_formations[0], false);
}

void record_place(Record *record, const Position *position)
{
    game_init(&record->start, position->rules);
    record->from_position = record->ready[RED] = record->ready[BLUE] = true;
    memcpy(record->start.truth.board, position->board, BOARD_CELLS);
    record->start.truth.quiet = position->quiet;
    game_begin(&record->start, position->turn);
    record_rewind(record, 0);
}

static bool is_concealed(const Record *record, Side side)
{
    return record->start.truth.board[HQ_OF(side)] == PIECE(side, HIDDEN);
}

bool record_is_partial(const Record *record)
{
    return is_concealed(record, RED) || is_concealed(record, BLUE);
}

void record_set_clock(Record *record, TimeControl control)
{
    record->clock = (RecordClock){
        control.initial_ms, control.increment_ms, {control.initial_ms, control.initial_ms}};
}

void record_deploy(Record *record, Side side, const PieceType *formation, bool ready)
{
    Position *start = &record->start.truth;

    setup_deploy(start->board, side, formation);
    record->ready[side] = ready;
    start->phase = PHASE_SETUP;
    start->turn = record->ready[RED] ? BLUE : RED;
    if (record->ready[RED] && record->ready[BLUE]) {
        /* No set-up is over at once: each has officers, and a move across a bridge. */
        start->phase = PHASE_PLAY;
        start->turn = RED;
    }
    record_rewind(record, 0);
}

void record_conceal(Record *record, Side side)
{
    PieceType unknown[ARMY_SIZE];

    memset(unknown, HIDDEN, sizeof unknown);
    record_deploy(record, side, unknown, true);
}

static void append_last_move(Record *record)
{
    record->moves[record->plies++] = record->now.truth.last;
    /* A move declines the other side's offer. The mover's own stands. */
    record->offers_draw[record->now.truth.turn] = false;
}

bool record_play(Record *record, Square from, Square to)
{
    if (record_is_partial(record) || !is_legal(&record->now.truth, from, to)) {
        return false;
    }
    game_play(&record->now, from, to);
    append_last_move(record);
    return true;
}

bool record_follow(Record *record, Move move)
{
    Position *now = &record->now.truth;

    if (!record_is_partial(record) || now->phase != PHASE_PLAY || record->plies == MAX_PLIES ||
        !position_admits(now, move) ||
        (!is_concealed(record, now->turn) && !is_legal(now, move.from, move.to))) {
        return false;
    }
    position_advance(now, move.from, move.to, move.outcome);
    append_last_move(record);
    return true;
}

void record_end(Record *record, Winner winner, Reason reason)
{
    game_end(&record->now, winner, reason);
    record->offers_draw[RED] = record->offers_draw[BLUE] = false;
}

static void replay(const Record *record, uint16_t plies, Game *game)
{
    bool partial = record_is_partial(record);

    *game = record->start;
    for (uint16_t ply = 0; ply < plies; ++ply) {
        Move move = record->moves[ply];

        if (partial) {
            position_advance(&game->truth, move.from, move.to, move.outcome);
        } else {
            game_play(game, move.from, move.to);
        }
    }
}

void record_rewind(Record *record, uint16_t plies)
{
    replay(record, plies, &record->now);
    record->plies = plies;
    record->offers_draw[RED] = record->offers_draw[BLUE] = false;
}

bool record_reveal(Record *record, const PieceType *formation, Error *error)
{
    const Position *claimed = &record->now.truth;
    Game start = record->start;

    if (!formation_check(formation, start.truth.rules, error)) {
        return error_set(error, "the army is not a valid one: %s", error->text);
    }
    setup_deploy(start.truth.board, is_concealed(record, RED) ? RED : BLUE, formation);

    Game game = start;
    for (uint16_t ply = 0; ply < record->plies; ++ply) {
        Move move = record->moves[ply];

        if (!is_legal(&game.truth, move.from, move.to)) {
            return error_set(error, "move %u, %s, was not legal", ply + 1U, move_text(move).text);
        }
        game_play(&game, move.from, move.to);
        if (game.truth.last.outcome != move.outcome) {
            return error_set(error, "move %u, %s, should have been \"%s\"", ply + 1U,
                             refereed_move_text(move).text, outcome_word(game.truth.last.outcome));
        }
    }
    if (claimed->phase == PHASE_OVER) {
        if (game.truth.phase != PHASE_OVER && claimed->reason >= REASON_RESIGNATION) {
            game_end(&game, claimed->winner, claimed->reason);
        }
        if (game.truth.phase != PHASE_OVER || game.truth.winner != claimed->winner ||
            game.truth.reason != claimed->reason) {
            return error_set(error, "the game did not end with \"%s %s\"",
                             winner_word(claimed->winner), reason_word(claimed->reason));
        }
    }
    record->start = start;
    record->now = game;
    return true;
}

void record_game_at(const Record *record, uint16_t ply, Game *game)
{
    if (ply == record->plies) {
        *game = record->now;
    } else {
        replay(record, ply, game);
    }
}

void record_view_at(const Record *record, uint16_t ply, Viewer viewer, View *view)
{
    Game game;

    record_game_at(record, ply, &game);
    game_view(&game, view, viewer);
}

void record_history(const Record *record, uint16_t ply, Viewer viewer, History *history)
{
    game_view(&record->start, &history->start, viewer);
    record_view_at(record, ply, viewer, &history->now);
    history->plies = ply;
    memcpy(history->moves, record->moves, ply * sizeof(Move));
}

Viewer record_default_viewer(const Record *record)
{
    return record->now.truth.phase == PHASE_OVER ? VIEWER_ALL : VIEWER_PUBLIC;
}

const char *record_net(const Record *record, const char *key)
{
    for (size_t i = 0; i < NET_SETTINGS; ++i) {
        if (strcmp(record->net[i].key, key) == 0) {
            return record->net[i].value;
        }
    }
    return NULL;
}

/* Whether the text fits, and would read back from a record as the same single word. */
static bool is_net_word(const char *text, size_t size)
{
    size_t length = strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789.:-_[]%");

    return length > 0 && length < size && text[length] == '\0';
}

bool record_set_net(Record *record, const char *key, const char *value)
{
    for (size_t i = 0; i < NET_SETTINGS; ++i) {
        NetSetting *setting = &record->net[i];

        if (setting->key[0] == '\0' || strcmp(setting->key, key) == 0) {
            if (!is_net_word(key, sizeof setting->key) ||
                !is_net_word(value, sizeof setting->value)) {
                return false;
            }
            memmove(setting->key, key, strlen(key) + 1);
            memmove(setting->value, value, strlen(value) + 1);
            return true;
        }
    }
    return false;
}
