#include "ai/brain.h"

#include "ai/bbc.h"
#include "ai/easy.h"
#include "ai/rng.h"
#include "ai/search/formation.h"
#include "ai/search/search.h"
#include "base/system.h"
#include "core/legal.h"
#include "core/setup.h"

/* Normal is held back to its place on the ladder, on any machine: it tries each move only a few
 * times, sets up at random, and makes little use of an enemy's habits. */
enum { NORMAL_NODES = 10000, HARD_MILLISECONDS = 1000 };

static void random_formation(uint64_t seed, Rules rules, PieceType *formation)
{
    Piece board[BOARD_CELLS] = {EMPTY};
    Random random = rng_portable(rng_mix(seed));

    setup_deploy(board, RED, stock_formations[0]);
    setup_shuffle(&random, board, rules, RED);
    for (unsigned index = 0; index < ARMY_SIZE; ++index) {
        formation[index] = TYPE_OF(board[setup_square(RED, (uint8_t)index)]);
    }
}

void brain_formation(Level level, uint64_t seed, Rules rules, PieceType *formation)
{
    if (level == LEVEL_RANDOM || level == LEVEL_NORMAL) {
        random_formation(seed, rules, formation);
    } else if (level == LEVEL_EASY) {
        Random random = rng_portable(seed);

        easy_formation(&random, formation);
    } else if (level == LEVEL_BBC) {
        Random random = rng_portable(seed);

        bbc_formation(&random, formation);
    } else {
        Rng rng = rng_stream(seed, MAX_PLIES);

        formation_draw(&shipped.model.setup, rules, &rng, formation);
    }
}

static Move random_move(uint64_t seed, const History *history)
{
    Move moves[MAX_MOVES];
    Rng rng = rng_stream(seed, history->plies);

    return moves[rng_below(&rng, legal_moves(&history->now.seen, moves))];
}

static Move easy_move(uint64_t seed, const History *history)
{
    View view = history->start;
    Easy easy;

    easy_start(&easy, (uint8_t)seed);
    for (uint16_t ply = 0; ply < history->plies; ++ply) {
        Move move = history->moves[ply];

        easy_observe(&easy, &view, move.from, move.to, move.outcome);
        position_advance(&view.seen, move.from, move.to, move.outcome);
    }
    easy_choose(&easy, &view);
    return (Move){easy.from, easy.to, NO_BATTLE};
}

static Move bbc_move(uint64_t seed, const History *history)
{
    View view = history->start;
    Dossier dossier;
    Bbc bbc;

    dossier_open(&dossier, &view);
    for (uint16_t ply = 0; ply < history->plies; ++ply) {
        Move move = history->moves[ply];

        dossier_observe(&dossier, &view, move.from, move.to, move.outcome);
        position_advance(&view.seen, move.from, move.to, move.outcome);
    }
    bbc_choose(&bbc, &view, &dossier, (uint8_t)seed);
    return (Move){bbc.from, bbc.to, NO_BATTLE};
}

static SearchParams params_for(Level level, uint64_t seed, const History *history,
                               const Limits *limits)
{
    bool hard = level == LEVEL_HARD;
    Rng rng = rng_stream(seed, history->plies);
    SearchParams params = {&shipped.model, rng_next(&rng), *limits, .naive = !hard};

    if (limits->milliseconds == 0 && limits->nodes == 0) {
        params.limits.milliseconds = HARD_MILLISECONDS;
        params.limits.nodes = hard ? 0 : NORMAL_NODES;
    }
    if (limits->most_milliseconds != 0 && limits->most_milliseconds < params.limits.milliseconds) {
        params.limits.milliseconds = limits->most_milliseconds;
    }
    if (limits->threads == 0) {
        params.limits.threads = hard ? processor_count() : 1;
    }
    return params;
}

Move brain_move(Level level, uint64_t seed, const History *history, const Limits *limits)
{
    SearchParams params;

    if (level == LEVEL_RANDOM) {
        return random_move(seed, history);
    }
    if (level == LEVEL_EASY) {
        return easy_move(seed, history);
    }
    if (level == LEVEL_BBC) {
        return bbc_move(seed, history);
    }
    params = params_for(level, seed, history, limits);
    return search_move(&params, history).move;
}

void brain_analyse(Level level, uint64_t seed, const History *history, const Move *focus,
                   const Limits *limits, Analysis *analysis)
{
    SearchParams params = params_for(level, seed, history, limits);

    search_analyse(&params, history, focus, analysis);
}

/* How many more pieces the viewer has than its enemy. */
static int lead_in_pieces(const View *view)
{
    int lead = 0;

    for (Square square = 0; square < BOARD_CELLS; ++square) {
        if (view->seen.board[square] != EMPTY) {
            lead += SIDE_OF(view->seen.board[square]) == view->viewer ? 1 : -1;
        }
    }
    return lead;
}

float brain_chance(Level level, uint64_t seed, const History *history, const Limits *limits)
{
    SearchParams params = params_for(level, seed, history, limits);

    return (1 + search_prospects(&params, history)) / 2;
}

bool brain_accepts_draw(Level level, uint64_t seed, const History *history, const Limits *limits)
{
    return level < LEVEL_NORMAL ? lead_in_pieces(&history->now) <= 0
                                : brain_chance(level, seed, history, limits) <= 0.5F;
}
