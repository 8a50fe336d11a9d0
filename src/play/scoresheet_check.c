/* Judges a saved game, which may come from anywhere. */
#include "play/scoresheet.h"

#include "core/moves.h"
#include "core/setup.h"

#include <stddef.h>
#include <string.h>

enum { MOVES_OFFSET = offsetof(Scoresheet, moves) };

static bool details_are_sound(const Position *position)
{
    const Move *last = &position->last;
    bool has_moved = last->from != NO_SQUARE;

    return position->rules <= RULE_ALL && position->phase <= PHASE_OVER &&
           position->turn < SIDE_COUNT && position->quiet <= QUIET_LIMIT &&
           position->winner <= DRAW && position->reason < BBC_REASON_COUNT &&
           (has_moved ? position->phase != PHASE_SETUP && is_square(last->from) &&
                            is_square(last->to) && last->outcome <= OUTCOME_BOTH
                      : last->to == NO_SQUARE && last->outcome == NO_BATTLE);
}

static bool may_stand(const Position *position, Piece piece, Square square)
{
    PieceType type = TYPE_OF(piece);

    if (type >= TYPE_COUNT || piece != PIECE(SIDE_OF(piece), type) || !is_square(square)) {
        return false;
    }
    if (IS_MOBILE(type) && position->phase != PHASE_SETUP) {
        return true;
    }
    return HALF_OF(square) == SIDE_OF(piece) &&
           setup_placement(position->rules, type, square) == PLACEMENT_OK;
}

static bool board_is_sound(const Position *position)
{
    uint8_t counts[SIDE_COUNT][TYPE_COUNT];
    uint8_t total = 0;
    Square square;

    memset(counts, 0, sizeof counts);
    for (square = 0; square < BOARD_CELLS; ++square) {
        Piece piece = position->board[square];

        if (piece == EMPTY) {
            continue;
        }
        if (!may_stand(position, piece, square) ||
            ++counts[SIDE_OF(piece)][TYPE_OF(piece)] > army_count[TYPE_OF(piece)]) {
            return false;
        }
        ++total;
    }
    return position->phase != PHASE_SETUP || total == SIDE_COUNT * ARMY_SIZE;
}

static bool is_sound(const SavedPosition *saved, bool two_formations)
{
    Position position;

    position_from_save(&position, saved);
    if (two_formations) {
        if (position.turn != RED || position.quiet != 0 || position.phase == PHASE_SETUP) {
            return false;
        }
        position.phase = PHASE_SETUP;
    }
    return details_are_sound(&position) && board_is_sound(&position);
}

static bool head_is_sound(TAKES(const Scoresheet *sheet))
{
    SaveKind kind = sheet->head.kind;

    /* The computer's set-up is made with the game, so it is never seen arranging. */
    if (sheet->head.position.phase == PHASE_SETUP &&
        kind == (sheet->head.position.turn == RED ? SAVE_RED_COMPUTER : SAVE_BLUE_COMPUTER)) {
        return false;
    }
    return kind < SAVE_KIND_COUNT && is_sound(&sheet->head.position, false);
}

static bool rest_is_sound(WITH(const Scoresheet *sheet, uint16_t length))
{
    Square square;

    for (square = 0; square < SAVED_CELLS; ++square) {
        if (sheet->guesses[square] > HIDDEN) {
            return false;
        }
    }
    return sheet->moves[length - (MOVES_OFFSET + 1)] == MOVES_END &&
           sheet->level < SHEET_LEVEL_COUNT && sheet->offer <= NO_OFFER &&
           sheet->from_set_up <= 1 && is_sound(&sheet->start, sheet->from_set_up);
}

static void add_empty_sheet(TAKES(Scoresheet *sheet))
{
    Save head;

    memcpy(&head, &sheet->head, sizeof head);
    scoresheet_init(WITH(sheet, head.kind));
    memcpy(&sheet->head, &head, sizeof head);
    memcpy(&sheet->start, &head.position, sizeof head.position);
}

SaveFault scoresheet_check(WITH(Scoresheet *sheet, uint16_t length))
{
    uint8_t version = sheet->head.version;
    uint16_t stamp = SAVE_STAMP(&sheet->head);

    if (length <= SAVE_MAGIC_SIZE || memcmp(sheet->head.magic, SAVE_MAGIC, SAVE_MAGIC_SIZE) != 0) {
        return SAVE_NOT_A_GAME;
    }
    if (version > SAVE_WITH_MOVES) {
        return SAVE_TOO_NEW;
    }
    if (length < sizeof(Save) || length > sizeof(Scoresheet)) {
        return SAVE_DAMAGED;
    }
    save_seal(&sheet->head, length);
    if (stamp != SAVE_STAMP(&sheet->head)) {
        return SAVE_DAMAGED;
    }
    if (version == SAVE_POSITION_ONLY && length == sizeof(Save) &&
        sheet->head.kind <= SAVE_BLUE_COMPUTER) {
        add_empty_sheet(ONLY(sheet));
    } else {
        bool has_moves = version == SAVE_WITH_MOVES && length > MOVES_OFFSET;

        if (has_moves && sheet->variant != VARIANT_23_PIECES) {
            return SAVE_TOO_NEW;
        }
        if (!has_moves || !rest_is_sound(WITH(sheet, length))) {
            return SAVE_DAMAGED;
        }
    }
    return head_is_sound(ONLY(sheet)) ? SAVE_SOUND : SAVE_DAMAGED;
}

static bool is_playable(TAKES(const Bookmark *bookmark, const Game *game))
{
    Square targets[TARGETS_SIZE];

    return game->truth.phase == PHASE_PLAY && is_square(bookmark->from) &&
           BELONGS_TO(game->truth.board[bookmark->from], game->truth.turn) &&
           moves_from(game->truth.board, bookmark->from, targets) &&
           targets_include(targets, bookmark->to);
}

bool scoresheet_adds_up(TAKES(const Scoresheet *sheet, Bookmark *bookmark, Game *game))
{
    SavedPosition reached;

    position_from_save(&game->truth, &sheet->start);
    bookmark->at = 0;
    while (scoresheet_next(ONLY(sheet, bookmark))) {
        if (!is_playable(ONLY(bookmark, game))) {
            return false;
        }
        game_play(WITH(game, bookmark->from, bookmark->to));
    }
    if (game->truth.phase == PHASE_PLAY && sheet->head.position.reason >= REASON_RESIGNATION &&
        sheet->head.position.phase == PHASE_OVER) {
        game_end(WITH(game, sheet->head.position.winner, sheet->head.position.reason));
    }
    position_to_save(&reached, &game->truth);
    return memcmp(&reached, &sheet->head.position, sizeof reached) == 0;
}
