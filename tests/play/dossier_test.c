#include "ai/notebook/notebook.h"
#include "core/legal.h"
#include "core/setup.h"
#include "play/dossier.h"
#include "play/hotseat.h"

#include <criterion/criterion.h>

static Game game;
static Dossier dossier;
static History history;

static void begin(Side owner)
{
    View view;

    game_begin(&game, RED);
    game_view(&game, &view, owner);
    dossier_open(&dossier, &view);
    history_start(&history, &view);
}

static void play(Square from, Square to)
{
    View view;

    cr_assert(is_legal(&game.truth, from, to));
    game_view(&game, &view, dossier.owner);
    game_play(&game, from, to);
    dossier_observe(&dossier, &view, from, to, game.truth.last.outcome);
    cr_assert(history_add(&history, game.truth.last));
}

Test(dossier, keeps_all_that_the_exact_notebook_keeps_and_seldom_more)
{
    static Notebook notebook;
    int same = 0;
    int pieces = 0;

    for (uint32_t seed = 0; seed < 48; ++seed) {
        Move moves[MAX_MOVES];
        Random rng;

        random_seed(&rng, seed);
        hotseat_deal(&game, (Rules)(seed % 16));
        setup_shuffle(&rng, game.truth.board, game.truth.rules, RED);
        setup_shuffle(&rng, game.truth.board, game.truth.rules, BLUE);
        begin((Side)(seed / 16 % 2));
        while (history.plies < 300 && game.truth.phase == PHASE_PLAY) {
            Move move = moves[random_below(&rng, legal_moves(&game.truth, moves))];

            play(move.from, move.to);
        }
        game_view(&game, &history.now, dossier.owner);
        notebook_read(&notebook, &history);
        for (int entry = 0; entry < ARMY_SIZE; ++entry, ++pieces) {
            const NotedPiece *noted = &notebook.pieces[entry];

            cr_assert_eq(dossier.square[entry], noted->square);
            cr_assert_eq(noted->can_be & ~dossier.can_be[entry], 0, "seed %u", seed);
            same += noted->can_be == dossier.can_be[entry];
        }
    }
    cr_assert_gt(same * 100, pieces * 75, "%d of %d", same, pieces);
}

Test(dossier, a_piece_that_beats_the_general_is_the_only_spy)
{
    enum { B4 = SQUARE(1, 3), B5 = SQUARE(1, 4), E5 = SQUARE(4, 4), F1 = SQUARE(5, 0) };

    game_init(&game, 0);
    game.truth.board[B4] = PIECE(RED, GENERAL);
    game.truth.board[F1] = PIECE(RED, MAJOR);
    game.truth.board[B5] = PIECE(BLUE, SPY);
    game.truth.board[E5] = PIECE(BLUE, TANK);
    begin(RED);
    dossier.guess[0] = COLONEL;
    play(F1, F1 + RANK_STEP);
    play(B5, B4);

    cr_assert_eq(dossier_entry(&dossier, B4), 0);
    cr_assert_eq(dossier_certain(&dossier, 0), SPY);
    cr_assert_eq(dossier.record[0], RECORD_MOVED | GENERAL);
    cr_assert_eq(dossier.guess[0], HIDDEN);
    cr_assert_eq(dossier.record[1], HIDDEN);
    cr_assert_eq(dossier.can_be[1], MOBILE_TYPES & ~TYPE_SET(SPY));
    cr_assert_eq(dossier.battles, 1);
    cr_assert_eq(dossier.battle[0], OUTCOME_LOST << BATTLE_OUTCOME_SHIFT | GENERAL);

    dossier_next_guess(&dossier, 0);
    cr_assert_eq(dossier.guess[0], SPY);
    dossier_next_guess(&dossier, 0);
    cr_assert_eq(dossier.guess[0], HIDDEN);
}
