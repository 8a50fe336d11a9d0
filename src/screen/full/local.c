#include "screen/full/local.h"

#include "play/hotseat.h"
#include "play/recall.h"
#include "screen/machine.h"
#include "screen/saving.h"

#include <string.h>

SINGLE_STORAGE(Game, game);
SINGLE_STORAGE(Scoresheet, sheet);
SINGLE_STORAGE(Bookmark, bookmark);

/* The dossier of whichever side does not have `dossier`. */
static Dossier shelved;

static void exchange_dossiers(void)
{
    uint8_t i;

    for (i = 0; i < (uint8_t)sizeof(Dossier); ++i) {
        uint8_t byte = ((uint8_t *)dossier)[i];

        ((uint8_t *)dossier)[i] = ((uint8_t *)&shelved)[i];
        ((uint8_t *)&shelved)[i] = byte;
    }
}

void local_look(Viewer viewer)
{
    if (viewer == OPPONENT(dossier->owner)) {
        exchange_dossiers();
    }
    if (game->truth.phase == PHASE_OVER) {
        viewer = VIEWER_ALL;
        full_offer = NO_OFFER;
    }
    game_view(WITH(game, WITH(view, viewer)));
}

static void open_dossiers(void)
{
    Side side;

    for (side = RED; side < SIDE_COUNT; ++side) {
        exchange_dossiers();
        game_view(WITH(game, WITH(view, side)));
        dossier_open(ONLY(dossier, view));
    }
}

void local_deal(Rules rules, SaveKind kind)
{
    hotseat_deal(WITH(game, rules));
    scoresheet_init(WITH(sheet, kind));
    bookmark->at = 0;
    open_dossiers();
}

void local_resume(void)
{
    Side side;

    for (side = RED; side < SIDE_COUNT; ++side) {
        exchange_dossiers();
        recall(WITH(sheet, WITH(bookmark, WITH(game, WITH(view, WITH(dossier, side))))));
    }
}

void local_take_formation(void)
{
    Square square;

    for (square = 0; square < BOARD_CELLS; ++square) {
        if (HALF_OF(square) == view->viewer) {
            game->truth.board[square] = view->seen.board[square];
        }
    }
}

void local_begin(void)
{
    game_begin(WITH(game, RED));
    scoresheet_start(WITH(sheet, WITH(bookmark, WITH(game, true))));
    open_dossiers();
}

void local_play(Square from, Square to)
{
    Outcome outcome = game_outcome(WITH(game, from, to));
    uint8_t turn;

    for (turn = 0; turn < SIDE_COUNT; ++turn) {
        local_look(OPPONENT(dossier->owner));
        dossier_observe(WITH(dossier, WITH(view, from, to, outcome)));
    }
    game_play(WITH(game, from, to));
    scoresheet_add(ONLY(sheet, bookmark, game));
    /* A move declines the other side's offer. */
    if (full_offer == game->truth.turn) {
        full_offer = NO_OFFER;
    }
}

void local_save(void)
{
    uint8_t turn;

    memset(sheet->guesses, HIDDEN, SAVED_CELLS);
    for (turn = 0; turn < SIDE_COUNT; ++turn) {
        exchange_dossiers();
        keep_guesses(ONLY(sheet, dossier));
    }
    sheet->offer = full_offer;
    screen_alert = saving_results[machine_save()];
}
