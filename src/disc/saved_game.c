#include "disc/saved_game.h"

#include "play/save.h"
#include "record/formation.h"

#include <string.h>

_Static_assert(SAVE_LAST_SLOT - '0' == LAST_SLOT, "the slots are those that the disc offers");

typedef struct {
    char text[DFS_NAME_LENGTH + 1];
} SlotName;

static SlotName slot_name(unsigned slot)
{
    SlotName name;

    snprintf(name.text, sizeof name.text, SAVE_NAME_STEM "%u", slot % 10);
    return name;
}

const DfsFile *saved_game_file(const Disc *disc, unsigned slot)
{
    return dfs_find(disc, slot_name(slot).text);
}

static void record_from_save(Record *record, const Save *save)
{
    const Position *position = &save->position;

    record_init(record, position->rules);
    if (save->kind == SAVE_SOLO) {
        record->player[BLUE] = PLAYER_EASY;
    }
    if (position->phase == PHASE_SETUP) {
        PieceType formation[ARMY_SIZE];

        formation_of(position->board, RED, formation);
        record_deploy(record, RED, formation, position->turn == BLUE);
        formation_of(position->board, BLUE, formation);
        record_deploy(record, BLUE, formation, save->kind == SAVE_SOLO);
        return;
    }
    record_place(record, position);
    if (position->phase == PHASE_OVER && record->now.truth.phase != PHASE_OVER) {
        record_end(record, position->winner, position->reason);
    }
}

bool saved_game_get(const Disc *disc, unsigned slot, Record *record, Error *error)
{
    static const char *const complaints[] = {
        [SAVE_NOT_A_GAME] = "is not a saved game",
        [SAVE_TOO_NEW] = "was saved by a newer JMC",
        [SAVE_DAMAGED] = "is damaged",
    };
    const DfsFile *file = saved_game_file(disc, slot);
    Save save = {0};

    if (file == NULL) {
        return error_set(error, "slot %u has no saved game", slot);
    }
    memcpy(&save, dfs_contents(disc, file),
           file->length < sizeof save ? file->length : sizeof save);

    SaveFault fault =
        save_check(&save, file->length < UINT16_MAX ? (uint16_t)file->length : UINT16_MAX);
    if (fault != SAVE_SOUND) {
        return error_set(error, "%s %s", file->name, complaints[fault]);
    }
    record_from_save(record, &save);
    return true;
}

/* Gives the disc's computer an army if it has none yet, and the memory of the game so far. */
static void seat_computer(Save *save, const Record *record, uint32_t seed)
{
    View view;

    save->kind = SAVE_SOLO;
    if (!record->ready[BLUE] && save->position.phase == PHASE_SETUP) {
        PieceType formation[ARMY_SIZE];
        Random rng;

        random_seed(&rng, seed);
        easy_formation(&rng, formation);
        setup_deploy(save->position.board, BLUE, formation);
        save->position.phase = record->ready[RED] ? PHASE_PLAY : PHASE_SETUP;
        save->position.turn = RED;
    }
    easy_start(&save->computer, (uint8_t)seed);
    record_view_at(record, 0, BLUE, &view);
    for (uint16_t ply = 0; ply < record->plies; ++ply) {
        Move move = record->moves[ply];

        easy_observe(&save->computer, &view, move.from, move.to, move.outcome);
        position_advance(&view.seen, move.from, move.to, move.outcome);
    }
}

bool saved_game_put(Disc *disc, unsigned slot, const Record *record, uint32_t seed, Error *error)
{
    Save save = {.kind = SAVE_TWO_PLAYERS, .position = record->now.truth};
    bool over = save.position.phase == PHASE_OVER;

    /* Each of these would put an army at a seat where somebody else could look at it. */
    if (record_is_partial(record) || (!over && (record->player[RED] == PLAYER_REMOTE ||
                                                record->player[BLUE] == PLAYER_REMOTE))) {
        return error_set(error, "an unfinished network game cannot go on a disc");
    }
    if (!over && record->player[RED] != PLAYER_HUMAN) {
        return error_set(error, "on the disc the computer can play only Blue, and here it has Red");
    }
    if (!over && record->player[BLUE] != PLAYER_HUMAN) {
        seat_computer(&save, record, seed);
    }
    if (save.position.reason == REASON_TIME) {
        save.position.reason = REASON_FORFEIT; /* the nearest that the disc knows */
    }
    save_seal(&save);
    return dfs_store(disc, slot_name(slot).text, SAVE_STAMP(&save), 0, &save, sizeof save, error);
}
