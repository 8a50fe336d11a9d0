#include "tools/tune/script.h"

#include "ai/bbc.h"
#include "core/game.h"
#include "core/legal.h"

void script_arrange(Script script, Rules rules, Rng *rng, PieceType *formation)
{
    Random random;

    random_seed(&random, (uint32_t)rng_next(rng));
    if (script >= SCRIPT_DRILL) {
        Rush drill = rush_drill(script - SCRIPT_DRILL);

        rush_arrange(&drill, rng_next(rng), rules, formation);
    } else if (script == SCRIPT_BBC) {
        bbc_formation(&random, formation);
    } else {
        easy_formation(&random, formation);
    }
}

void script_start(ScriptPlayer *player, Script script, const Position *start, Side side, Rng *rng)
{
    View view;

    player->script = script;
    if (script != SCRIPT_NONE) {
        player->seed = rng_next(rng);
        game_view(&(Game){*start}, &view, side);
        history_start(&player->history, &view);
        easy_start(&player->easy, (uint8_t)player->seed);
        dossier_open(&player->dossier, &view);
    }
    if (script >= SCRIPT_DRILL) {
        player->drill = rush_drill(script - SCRIPT_DRILL);
    }
}

void script_follow(ScriptPlayer *player, Move move)
{
    if (player->script == SCRIPT_EASY) {
        easy_observe(&player->easy, &player->history.now, move.from, move.to, move.outcome);
    } else if (player->script == SCRIPT_BBC) {
        dossier_observe(&player->dossier, &player->history.now, move.from, move.to, move.outcome);
    }
    if (player->script != SCRIPT_NONE) {
        history_add(&player->history, move);
    }
}

Move script_choose(ScriptPlayer *player, Rng *rng)
{
    const View *view = &player->history.now;
    Move moves[MAX_MOVES];
    Bbc bbc;

    switch (player->script) {
    case SCRIPT_RANDOM:
        return moves[rng_below(rng, legal_moves(&view->seen, moves))];
    case SCRIPT_EASY:
        easy_choose(&player->easy, view);
        return (Move){player->easy.from, player->easy.to, NO_BATTLE};
    case SCRIPT_BBC:
        bbc_choose(&bbc, view, &player->dossier, (uint8_t)player->seed);
        return (Move){bbc.from, bbc.to, NO_BATTLE};
    default:
        return rush_choose(&player->drill, player->seed, &player->history, 0);
    }
}
