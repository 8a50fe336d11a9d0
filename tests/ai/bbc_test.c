/* The strength of the level `bbc`. Its games are the same on every machine. */
#include "core/legal.h"
#include "core/setup.h"
#include "record/formation.h"
#include "tests/ai/games.h"
#include "tools/sparring/rush.h"

#include <criterion/criterion.h>

/* A level, or a script if there is one. */
typedef struct {
    Level level;
    const Rush *rush;
} Entrant;

static void deploy(Game *game, Side side, Entrant entrant, uint64_t seed)
{
    PieceType formation[ARMY_SIZE];
    Error error;

    if (entrant.rush != NULL) {
        rush_arrange(entrant.rush, seed, game->truth.rules, formation);
    } else {
        brain_formation(entrant.level, seed, game->truth.rules, formation);
    }
    cr_assert(formation_check(formation, game->truth.rules, &error), "%s", error.text);
    setup_deploy(game->truth.board, side, formation);
}

static Side winner_of(const Entrant *entrants, uint64_t seed, Rules rules)
{
    static History histories[SIDE_COUNT];
    const Limits limits = {.threads = 1};
    Game game;

    game_init(&game, rules);
    for (Side side = 0; side < SIDE_COUNT; ++side) {
        deploy(&game, side, entrants[side], seat_seed(seed, side));
    }
    game_begin(&game, RED);
    for (Side side = 0; side < SIDE_COUNT; ++side) {
        View view;

        game_view(&game, &view, side);
        history_start(&histories[side], &view);
    }
    while (game.truth.phase == PHASE_PLAY) {
        Side side = game.truth.turn;
        Entrant mover = entrants[side];
        Move move = mover.rush != NULL
                        ? rush_choose(mover.rush, seat_seed(seed, side), &histories[side], 0)
                        : brain_move(mover.level, seat_seed(seed, side), &histories[side], &limits);

        if (!is_legal(&game.truth, move.from, move.to)) {
            cr_assert_fail("an illegal move in game %lu", (unsigned long)seed);
        }
        game_play(&game, move.from, move.to);
        history_add(&histories[RED], game.truth.last);
        history_add(&histories[BLUE], game.truth.last);
    }
    return game.truth.winner;
}

/* The first entrant's percentage. With `house_rules`, the games go through every set of them. */
static unsigned score(Entrant first, Entrant second, unsigned games, bool house_rules)
{
    unsigned halves = 0;

    for (unsigned game = 0; game < games; ++game) {
        Side side = game % SIDE_COUNT;
        Entrant entrants[SIDE_COUNT];
        Side winner;

        entrants[side] = first;
        entrants[OPPONENT(side)] = second;
        winner = winner_of(entrants, game, house_rules ? game / SIDE_COUNT & RULE_ALL : 0);
        halves += winner == side ? 2 : winner == DRAW;
    }
    return 50 * halves / games;
}

static const Entrant easy = {.level = LEVEL_EASY};
static const Entrant bbc = {.level = LEVEL_BBC};

Test(bbc, stands_one_rung_above_easy)
{
    unsigned percentage = score(bbc, easy, 400, false);

    cr_assert(percentage >= 80 && percentage <= 90, "%u%%", percentage);
}

Test(bbc, beats_easy_under_the_house_rules)
{
    cr_assert_geq(score(bbc, easy, 160, true), 70);
}

Test(bbc, beats_each_rush_that_it_was_not_fitted_against)
{
    for (size_t i = 0; i < RUSH_TRIALS; ++i) {
        unsigned percentage = score(bbc, (Entrant){.rush = &rush_trials[i]}, 100, false);

        cr_expect(percentage >= 80, "%u%% against %s", percentage, rush_trials[i].name);
    }
}

/* Otherwise beating them would prove nothing. */
Test(rush, the_worst_script_beats_easy)
{
    cr_assert_geq(score((Entrant){.rush = rush_named("rush-air")}, easy, 100, false), 55);
}

/* A blind script loses some even so, where mines survive its officers. */
Test(rush, each_script_beats_a_random_mover_under_the_house_rules)
{
    for (size_t i = 0; i < RUSH_DRILLS + RUSH_TRIALS; ++i) {
        const Rush *rush = i < RUSH_DRILLS ? &rush_drills[i] : &rush_trials[i - RUSH_DRILLS];
        unsigned percentage =
            score((Entrant){.rush = rush}, (Entrant){.level = LEVEL_RANDOM}, 64, true);

        cr_expect(percentage > 50, "%s scored %u%%", rush->name, percentage);
    }
}
