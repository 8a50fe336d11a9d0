#include "play/hotseat.h"
#include "play/save.h"

#include <criterion/criterion.h>

/* A game after b4-b5, or in its set-up. */
static Save sealed(Phase phase)
{
    Save save = {.kind = SAVE_SOLO};
    Game game;

    hotseat_deal(&game, RULE_NO_BACK_FLAG);
    if (phase == PHASE_PLAY) {
        game_begin(&game, RED);
        game_play(&game, SQUARE(1, 3), SQUARE(1, 4));
    }
    save.position = game.truth;
    easy_start(&save.computer, 1);
    save_seal(&save);
    return save;
}

Test(save, has_the_size_of_version_1)
{
    cr_assert_eq(sizeof(Save), 148, "a new layout needs a new SAVE_VERSION");
}

Test(save, accepts_what_it_sealed_at_only_that_length)
{
    for (Phase phase = PHASE_SETUP; phase <= PHASE_PLAY; ++phase) {
        Save save = sealed(phase);

        cr_assert_eq(save_check(&save, sizeof save), SAVE_SOUND);
        cr_assert_eq(save_check(&save, sizeof save - 1), SAVE_DAMAGED);
        cr_assert_eq(save_check(&save, sizeof save + 1), SAVE_DAMAGED);
        cr_assert_eq(save_check(&save, 0), SAVE_NOT_A_GAME);
    }
}

Test(save, rejects_any_change_to_one_byte)
{
    for (size_t offset = 0; offset < sizeof(Save); ++offset) {
        for (int change = 1; change <= UINT8_MAX; ++change) {
            Save save = sealed(PHASE_PLAY);

            ((uint8_t *)&save)[offset] ^= (uint8_t)change;
            if (save_check(&save, sizeof save) == SAVE_SOUND) {
                cr_assert_fail("byte %zu, changed by %d", offset, change);
            }
        }
    }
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
        {offsetof(Save, kind), PHASE_PLAY, SAVE_SOLO + 1},
        {FIELD(rules), PHASE_PLAY, RULE_ALL + 1},
        {FIELD(phase), PHASE_PLAY, PHASE_OVER + 1},
        {FIELD(turn), PHASE_PLAY, SIDE_COUNT},
        {FIELD(turn), PHASE_SETUP, BLUE},
        {FIELD(quiet), PHASE_PLAY, QUIET_LIMIT + 1},
        {FIELD(last.to), PHASE_PLAY, RED_HQ + 1},
        {FIELD(last.outcome), PHASE_PLAY, OUTCOME_BOTH + 1},
        {FIELD(winner), PHASE_PLAY, DRAW + 1},
        {FIELD(reason), PHASE_PLAY, REASON_TIME},
        {ON(SQUARE(1, 3)), PHASE_PLAY, RED_MARK | GENERAL},
        {ON(SQUARE(1, 3)), PHASE_PLAY, RED_MARK | HIDDEN},
        {ON(SQUARE(1, 3)), PHASE_PLAY, SPY},
        {ON(SQUARE(0, 0)), PHASE_SETUP, EMPTY},
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
        Save save = sealed(cases[i].phase);

        ((uint8_t *)&save)[cases[i].offset] = cases[i].value;
        save_seal(&save);
        cr_assert_eq(save_check(&save, sizeof save), SAVE_DAMAGED, "case %zu", i);
    }
}
