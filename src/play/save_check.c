#include "play/save.h"

#include "core/setup.h"

#include <string.h>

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

SaveFault save_check(WITH(Save *save, uint16_t length))
{
    uint8_t version = save->version;
    uint8_t sum = save->sum;
    uint8_t sum_of_sums = save->sum_of_sums;

    if (length <= SAVE_MAGIC_SIZE || memcmp(save->magic, SAVE_MAGIC, SAVE_MAGIC_SIZE) != 0) {
        return SAVE_NOT_A_GAME;
    }
    if (version > SAVE_VERSION) {
        return SAVE_TOO_NEW;
    }
    save_seal(ONLY(save));
    if (length != sizeof(Save) || version != SAVE_VERSION || sum != save->sum ||
        sum_of_sums != save->sum_of_sums || save->kind > SAVE_SOLO ||
        !details_are_sound(&save->position) || !board_is_sound(&save->position)) {
        return SAVE_DAMAGED;
    }
    /* The computer's set-up is made with the game, so it is never seen arranging. */
    if (save->kind == SAVE_SOLO && save->position.phase == PHASE_SETUP &&
        save->position.turn != RED) {
        return SAVE_DAMAGED;
    }
    return SAVE_SOUND;
}
