#include "session/retry.h"

#include "record/formation.h"
#include "session/state.h"

#include <sodium.h>
#include <string.h>

static bool is_to_move(const Record *record, Side side, uint16_t ply)
{
    Game game;

    record_game_at(record, ply, &game);
    return game.truth.turn == side &&
           (game.truth.phase == PHASE_PLAY || game.truth.reason >= REASON_RESIGNATION);
}

bool retry_point(const Session *game, Side side, uint16_t *ply)
{
    const Record *record = &game->record;

    while (*ply > 0 && !is_to_move(record, side, *ply)) {
        --*ply;
    }
    return record->now.truth.phase == PHASE_OVER && record->start.truth.phase == PHASE_PLAY &&
           !record_is_partial(record);
}

/* Only these carry over. A clock, a link or a guess belongs to the game as it went. */
static void copy_armies_and_moves(Record *record, const Record *original, uint16_t plies)
{
    for (Side side = RED; side < SIDE_COUNT && !original->from_position; ++side) {
        PieceType formation[ARMY_SIZE];

        formation_of(original->start.truth.board, side, formation);
        record_deploy(record, side, formation, true);
    }
    if (original->from_position) {
        record_place(record, &original->start.truth);
    }
    for (uint16_t ply = 0; ply < plies; ++ply) {
        record_play(record, original->moves[ply].from, original->moves[ply].to);
    }
}

Session *retry_open(const Session *game, Side side, uint16_t ply, PlayerKind level, Error *error)
{
    const Record *original = &game->record;
    Session *session = local_open(NULL, original->start.truth.rules, error);
    Seating seating = {.limits = game->seating.limits};

    if (session == NULL) {
        return NULL;
    }
    copy_armies_and_moves(&session->record, original, ply);
    session->record.player[OPPONENT(side)] = level;
    /* The player has seen the enemy's army, so a win must not count as an unaided one. */
    session->record.take_backs[side] = 1;
    if (original->player[side] == PLAYER_HUMAN) {
        memcpy(session->record.name[side], original->name[side], NAME_SIZE);
    }
    randombytes_buf(&seating.seed, sizeof seating.seed);
    return session_opened(session, local_seat(session, &seating, error));
}
