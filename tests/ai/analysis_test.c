#include "ai/notebook/notebook.h"
#include "tests/ai/games.h"
#include "tests/ai/samples.h"

#include <criterion/criterion.h>

static const Limits limits = {.nodes = 3000, .threads = 1};
static Record record;
static Analysis analysis;

static const History *middle_game(unsigned seed)
{
    game_set_up(&record, LEVEL_HARD, seed, 0);
    cr_assert(game_play_on(&record, LEVEL_RANDOM, seed, 7 * seed));
    return movers_history(&record);
}

Test(analysis, ranks_every_legal_move_with_the_played_one_first)
{
    for (unsigned seed = 0; seed < 8; ++seed) {
        const History *history = middle_game(seed);
        Move moves[MAX_MOVES];
        unsigned count = legal_moves(&history->now.seen, moves);

        brain_analyse(LEVEL_HARD, seed, history, NULL, &limits, &analysis);
        cr_assert_eq(analysis_find(&analysis, brain_move(LEVEL_HARD, seed, history, &limits)),
                     analysis.moves);
        brain_analyse(LEVEL_HARD, seed, history, &moves[count - 1], &limits, &analysis);
        cr_assert_eq(analysis.count, count);
        for (unsigned i = 0; i < count; ++i) {
            cr_assert_not_null(analysis_find(&analysis, moves[i]));
            cr_assert_leq(analysis.moves[i].chance, i ? analysis.moves[i - 1].chance : 1);
            cr_assert_geq(analysis.moves[i].chance, 0);
        }
    }
}

/* Later rounds play longer rollouts, and must play fewer of them to match. */
Test(analysis, keeps_to_its_nodes_and_uses_most_of_them)
{
    for (uint64_t nodes = 4000; nodes <= 400000; nodes *= 10) {
        brain_analyse(LEVEL_HARD, 1, middle_game(0), NULL, &(Limits){.nodes = nodes, .threads = 1},
                      &analysis);
        cr_expect_leq(analysis.nodes, nodes);
        cr_expect_gt(analysis.nodes, nodes / 2);
    }
}

Test(analysis, gives_odds_only_on_types_that_a_piece_can_be)
{
    static Notebook notebook;
    const History *history = middle_game(9);

    brain_analyse(LEVEL_HARD, 1, history, NULL, &limits, &analysis);
    notebook_read(&notebook, history);
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        const NotedPiece *noted = notebook_at(&notebook, square);
        float total = 0;

        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            total += analysis.odds[square][type];
            cr_assert(analysis.odds[square][type] == 0 || (noted->can_be & TYPE_SET(type)));
        }
        cr_assert_float_eq(total, noted != NULL, 1e-4);
    }
}

Test(analysis, is_sure_of_a_win_on_the_spot)
{
    sample_position(&record, ". . . . b:cap\n . b:lt1 r:maj . . .\n . . . . . .\n . . . . . .\n"
                             ". . . . . .\n . . . . . .\n r:pln . . . . .\n . . r:min . r:gen\n");
    brain_analyse(LEVEL_HARD, 1, movers_history(&record), NULL, &limits, &analysis);
    cr_assert_eq(analysis.moves[0].move.to, BLUE_HQ);
    cr_assert_geq(analysis.moves[0].chance, 0.995F);
}
