#include "disc/saved_game.h"

#include "ai/easy.h"
#include "play/scoresheet.h"
#include "record/formation.h"

#include <string.h>

_Static_assert(SAVE_LAST_SLOT - '0' == LAST_SLOT, "the slots are those that the disc offers");

_Static_assert(sizeof(Easy) == SAVED_MEMORY, "a save holds the easy player's memory");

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

/* The side that the computer plays in a kind of save, or SIDE_COUNT. */
static Side computer_side(SaveKind kind)
{
    return kind == SAVE_BLUE_COMPUTER ? BLUE : kind == SAVE_RED_COMPUTER ? RED : SIDE_COUNT;
}

/* Where the piece on a square started. */
static Square origin_of(const Record *record, Square square)
{
    static History history;

    record_history(record, record->plies, VIEWER_PUBLIC, &history);
    return history_origin(&history, square);
}

static void start_record(Record *record, const Scoresheet *sheet)
{
    Side computer = computer_side(sheet->head.kind);
    Position start;

    position_from_save(&start, &sheet->start);
    record_init(record, start.rules);
    if (computer != SIDE_COUNT) {
        record->player[computer] = sheet->level == SHEET_BBC ? PLAYER_BBC : PLAYER_EASY;
    }
    if (start.phase != PHASE_SETUP && !sheet->from_set_up) {
        record_place(record, &start);
        return;
    }
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        PieceType formation[ARMY_SIZE];

        formation_of(start.board, side, formation);
        record_deploy(record, side, formation,
                      sheet->from_set_up || side == computer || side < start.turn);
    }
}

static void record_from_sheet(Record *record, const Scoresheet *sheet)
{
    const SavedPosition *now = &sheet->head.position;
    Bookmark bookmark = {0};

    start_record(record, sheet);
    while (scoresheet_next(sheet, &bookmark)) {
        record_play(record, bookmark.from, bookmark.to);
    }
    if (now->phase == PHASE_OVER && record->now.truth.phase != PHASE_OVER) {
        record_end(record, now->winner, now->reason);
    }
    if (now->phase == PHASE_PLAY && sheet->offer != NO_OFFER) {
        record->offers_draw[sheet->offer] = true;
    }
    for (Square square = 0; square < BOARD_CELLS && now->phase != PHASE_SETUP; ++square) {
        if (now->board[square] != EMPTY && sheet->guesses[square] != HIDDEN) {
            record->guess[OPPONENT(SIDE_OF(now->board[square]))][origin_of(record, square)] =
                sheet->guesses[square];
        }
    }
}

static bool read_sheet(const Disc *disc, unsigned slot, Scoresheet *sheet, Error *error)
{
    static const char *const complaints[] = {
        [SAVE_NOT_A_GAME] = "is not a saved game",
        [SAVE_TOO_NEW] = "was saved by a newer JMC",
        [SAVE_DAMAGED] = "is damaged",
    };
    const DfsFile *file = saved_game_file(disc, slot);
    Bookmark bookmark;
    Game game;

    if (file == NULL) {
        return error_set(error, "slot %u has no saved game", slot);
    }
    memset(sheet, 0, sizeof *sheet);
    memcpy(sheet, dfs_contents(disc, file),
           file->length < sizeof *sheet ? file->length : sizeof *sheet);

    SaveFault fault =
        scoresheet_check(sheet, file->length < UINT16_MAX ? (uint16_t)file->length : UINT16_MAX);
    if (fault == SAVE_SOUND && !scoresheet_adds_up(sheet, &bookmark, &game)) {
        fault = SAVE_DAMAGED;
    }
    return fault == SAVE_SOUND || error_set(error, "%s %s", file->name, complaints[fault]);
}

bool saved_game_get(const Disc *disc, unsigned slot, Record *record, Error *error)
{
    Scoresheet sheet = {0};

    if (!read_sheet(disc, slot, &sheet, error)) {
        return false;
    }
    /* As a record, it would show the host the guest's army. */
    if (sheet.head.kind == SAVE_NETWORK && sheet.head.position.phase != PHASE_OVER) {
        return error_set(error, "slot %u is an unfinished Econet game, which only the disc resumes",
                         slot);
    }
    record_from_sheet(record, &sheet);
    return true;
}

/* Gives the disc's computer an army if it has none yet. */
static void deploy_computer(Record *record, Side side, uint32_t seed)
{
    PieceType formation[ARMY_SIZE];
    Random rng;

    if (record->now.truth.phase == PHASE_SETUP && !record->ready[side]) {
        random_seed(&rng, seed);
        easy_formation(&rng, formation);
        record_deploy(record, side, formation, true);
    }
}

static void remember(Scoresheet *sheet, const Record *record, Side side)
{
    Easy easy = {0};
    View view;

    easy_start(&easy, sheet->seed);
    record_view_at(record, 0, side, &view);
    for (uint16_t ply = 0; ply < record->plies; ++ply) {
        Move move = record->moves[ply];

        easy_observe(&easy, &view, move.from, move.to, move.outcome);
        position_advance(&view.seen, move.from, move.to, move.outcome);
    }
    memcpy(sheet->head.memory, &easy, SAVED_MEMORY);
}

/* Returns the file's length. */
static uint16_t write_game(Scoresheet *sheet, const Record *record)
{
    const Position *now = &record->now.truth;
    Game game = record->start;
    Bookmark bookmark;

    scoresheet_start(sheet, &bookmark, &game,
                     !record->from_position && record->ready[RED] && record->ready[BLUE]);
    for (uint16_t ply = 0; ply < record->plies; ++ply) {
        game_play(&game, record->moves[ply].from, record->moves[ply].to);
        scoresheet_add(sheet, &bookmark, &game);
    }
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        if (now->board[square] != EMPTY) {
            sheet->guesses[square] =
                record->guess[OPPONENT(SIDE_OF(now->board[square]))][origin_of(record, square)];
        }
    }
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        sheet->offer = record->offers_draw[side] ? side : sheet->offer;
    }
    sheet->imported = 1;
    return scoresheet_seal(sheet, &bookmark, &record->now);
}

/* A disc without the full edition may be release 1.0.0's, which reads only version 1. */
static bool takes_moves(const Disc *disc)
{
    return dfs_find(disc, "FMENU") != NULL;
}

bool saved_game_put(Disc *disc, unsigned slot, const Record *record, uint32_t seed, Error *error)
{
    static Record seated;
    bool over = record->now.truth.phase == PHASE_OVER;
    bool red_computer = record->player[RED] != PLAYER_HUMAN && record->player[RED] != PLAYER_REMOTE;
    bool blue_computer =
        record->player[BLUE] != PLAYER_HUMAN && record->player[BLUE] != PLAYER_REMOTE;
    Scoresheet sheet;

    /* It would put an army at a seat where somebody else could look at it. */
    if (record_is_partial(record) || (!over && (record->player[RED] == PLAYER_REMOTE ||
                                                record->player[BLUE] == PLAYER_REMOTE))) {
        return error_set(error, "an unfinished network game cannot go on a disc");
    }
    if (!over && red_computer && !takes_moves(disc)) {
        return error_set(error, "on the disc the computer can play only Blue, and here it has Red");
    }
    if (!over && red_computer && blue_computer) {
        return error_set(error,
                         "on the disc the computer can play only one side, and here it has both");
    }
    /* A finished game has no seats, so that either edition can show it. */
    scoresheet_init(&sheet, over            ? SAVE_TWO_PLAYERS
                            : blue_computer ? SAVE_BLUE_COMPUTER
                            : red_computer  ? SAVE_RED_COMPUTER
                                            : SAVE_TWO_PLAYERS);
    seated = *record;
    if (seated.now.truth.reason == REASON_TIME) {
        seated.now.truth.reason = REASON_FORFEIT; /* the nearest that the disc knows */
    }

    Side computer = computer_side(sheet.head.kind);
    if (computer != SIDE_COUNT) {
        sheet.level = record->player[computer] == PLAYER_BBC ? SHEET_BBC : SHEET_EASY;
        sheet.seed = (uint8_t)seed;
        deploy_computer(&seated, computer, seed);
        remember(&sheet, &seated, computer);
    }

    uint16_t length = write_game(&sheet, &seated);
    if (!takes_moves(disc)) {
        length = sizeof(Save);
        sheet.head.version = SAVE_POSITION_ONLY;
        save_seal(&sheet.head, length);
    }
    return dfs_store(disc, slot_name(slot).text, SAVE_STAMP(&sheet.head), 0, &sheet, length, error);
}
