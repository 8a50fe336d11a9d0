#include "play/recall.h"

void recall(WITH(const Scoresheet *sheet,
                 WITH(Bookmark *bookmark,
                      WITH(Game *game, WITH(View *view, WITH(Dossier *dossier, Side side))))))
{
    uint8_t entry;

    position_from_save(&game->truth, &sheet->start);
    game_view(WITH(game, WITH(view, side)));
    dossier_open(ONLY(dossier, view));
    bookmark->at = 0;
    while (scoresheet_next(ONLY(sheet, bookmark))) {
        Square from = bookmark->from;
        Square to = bookmark->to;
        Outcome outcome = game_outcome(WITH(game, from, to));

        dossier_observe(WITH(dossier, WITH(view, from, to, outcome)));
        position_advance(&view->seen, from, to, outcome);
        position_advance(&game->truth, from, to, outcome);
    }
    position_from_save(&game->truth, &sheet->head.position);
    for (entry = 0; entry < ARMY_SIZE; ++entry) {
        Square square = dossier->square[entry];

        if (square != NO_SQUARE) {
            dossier->guess[entry] = sheet->guesses[square];
        }
    }
}

void keep_guesses(TAKES(Scoresheet *sheet, const Dossier *dossier))
{
    uint8_t entry;

    for (entry = 0; entry < ARMY_SIZE; ++entry) {
        Square square = dossier->square[entry];

        if (square != NO_SQUARE) {
            sheet->guesses[square] = dossier->guess[entry];
        }
    }
}
