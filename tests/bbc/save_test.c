#include "core/legal.h"
#include "play/hotseat.h"
#include "play/scoresheet.h"

#include <criterion/criterion.h>

static Scoresheet sheet;
static Bookmark bookmark;
static Game game;

static void play(Square from, Square to)
{
    game_play(&game, from, to);
    scoresheet_add(&sheet, &bookmark, &game);
}

/* A game after a step and a flight, or in its set-up. Returns the file's length. */
static uint16_t seal(Phase phase, uint8_t version)
{
    scoresheet_init(&sheet, SAVE_BLUE_COMPUTER);
    hotseat_deal(&game, RULE_NO_BACK_FLAG);
    if (phase == PHASE_PLAY) {
        game_begin(&game, RED);
    }
    scoresheet_start(&sheet, &bookmark, &game, phase == PHASE_PLAY);
    if (phase == PHASE_PLAY) {
        play(SQUARE(1, 3), SQUARE(1, 4));
        play(SQUARE(3, 4), SQUARE(3, 1));
    }

    uint16_t length = scoresheet_seal(&sheet, &bookmark, &game);
    if (version == SAVE_POSITION_ONLY) {
        sheet.head.version = version;
        length = sizeof(Save);
        save_seal(&sheet.head, length);
    }
    return length;
}

static bool opens(uint16_t length)
{
    return scoresheet_check(&sheet, length) == SAVE_SOUND &&
           scoresheet_adds_up(&sheet, &bookmark, &game);
}

Test(save, the_layouts_are_frozen)
{
    cr_assert_eq(sizeof(Save), 148);
    cr_assert_eq(offsetof(Scoresheet, moves), 323);
    cr_assert_eq(seal(PHASE_PLAY, SAVE_WITH_MOVES), 328);
    cr_assert_arr_eq(sheet.moves, "\x19\xFE\x23\x0B\xFF", 5);
}

Test(save, accepts_what_it_sealed_at_only_that_length)
{
    for (uint8_t version = 1; version <= 2; ++version) {
        for (Phase phase = PHASE_SETUP; phase <= PHASE_PLAY; ++phase) {
            cr_assert(opens(seal(phase, version)));
            cr_assert_eq(scoresheet_check(&sheet, seal(phase, version) - 1), SAVE_DAMAGED);
            cr_assert_eq(scoresheet_check(&sheet, seal(phase, version) + 1), SAVE_DAMAGED);
            cr_assert_eq(scoresheet_check(&sheet, 0), SAVE_NOT_A_GAME);
        }
    }
}

Test(save, rejects_a_change_to_any_byte)
{
    for (uint8_t version = 1; version <= 2; ++version) {
        uint16_t length = seal(PHASE_PLAY, version);
        Scoresheet sound = sheet;

        for (size_t offset = 0; offset < length; ++offset) {
            for (int change = 1; change <= UINT8_MAX; ++change) {
                sheet = sound;
                ((uint8_t *)&sheet)[offset] ^= (uint8_t)change;
                if (scoresheet_check(&sheet, length) == SAVE_SOUND) {
                    cr_assert_fail("byte %zu, changed by %d", offset, change);
                }
            }
        }
    }
}

Test(save, rejects_moves_that_do_not_lead_to_its_position)
{
    for (int at = 0; at < 4; ++at) {
        for (int change = 1; change <= UINT8_MAX; ++change) {
            uint16_t length = seal(PHASE_PLAY, SAVE_WITH_MOVES);

            sheet.moves[at] ^= (uint8_t)change;
            save_seal(&sheet.head, length);
            if (opens(length)) {
                cr_assert_fail("byte %d, changed by %d", at, change);
            }
        }
    }
}

Test(save, a_game_too_long_for_the_sheet_keeps_its_latest_moves)
{
    Move moves[MAX_MOVES];
    Random rng = {0};

    seal(PHASE_PLAY, SAVE_WITH_MOVES);
    /* Battles are put off for as long as the rules allow. */
    while (sheet.from_set_up || bookmark.at < 10) {
        uint8_t count = legal_moves(&game.truth, moves);
        Move move = moves[random_below(&rng, count)];

        for (int tries = 0;
             tries < 200 && (game.truth.board[move.to] != EMPTY) != (game.truth.quiet > 70);
             ++tries) {
            move = moves[random_below(&rng, count)];
        }
        play(move.from, move.to);
        cr_assert_eq(game.truth.phase, PHASE_PLAY);
    }
    cr_assert(opens(scoresheet_seal(&sheet, &bookmark, &game)));
}

#define FIELD(name) offsetof(Save, position.name)
#define ON(square) (FIELD(board) + (square))

Test(save, rejects_an_impossible_game_whose_sums_are_right)
{
    static const struct {
        size_t offset;
        Phase phase;
        uint8_t value;
    } cases[] = {
        {offsetof(Save, kind), PHASE_PLAY, SAVE_RED_COMPUTER},
        {FIELD(rules), PHASE_PLAY, RULE_ALL + 1},
        {FIELD(phase), PHASE_PLAY, PHASE_OVER + 1},
        {FIELD(turn), PHASE_PLAY, SIDE_COUNT},
        {FIELD(turn), PHASE_SETUP, BLUE},
        {FIELD(quiet), PHASE_PLAY, QUIET_LIMIT + 1},
        {FIELD(last_to), PHASE_PLAY, RED_HQ + 1},
        {FIELD(last_outcome), PHASE_PLAY, OUTCOME_BOTH + 1},
        {FIELD(winner), PHASE_PLAY, DRAW + 1},
        {FIELD(reason), PHASE_PLAY, REASON_TIME},
        {ON(SQUARE(1, 3)), PHASE_PLAY, RED_MARK | GENERAL},
        {ON(SQUARE(1, 3)), PHASE_PLAY, RED_MARK | HIDDEN},
        {ON(SQUARE(1, 3)), PHASE_PLAY, SPY},
        {ON(SQUARE(0, 0)), PHASE_SETUP, EMPTY},
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
        uint16_t length = seal(cases[i].phase, SAVE_POSITION_ONLY);

        ((uint8_t *)&sheet)[cases[i].offset] = cases[i].value;
        save_seal(&sheet.head, length);
        cr_assert_eq(scoresheet_check(&sheet, length), SAVE_DAMAGED, "case %zu", i);
    }
}
