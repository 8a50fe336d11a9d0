#include "tools/tune/style.h"

#include "core/history.h"
#include "tools/tune/origin.h"

/* From natural-log odds. */
static uint16_t weight_between(Rng *rng, float least, float most)
{
    return as_weight(least + (most - least) * rng_unit(rng));
}

StyleBias style_mild(Rng *rng)
{
    enum { BRIEF_PLIES = 40 };
    bool waits = rng_below(rng, 6) == 0;
    uint16_t generals = waits ? weight_between(rng, -2, 0) : weight_between(rng, 0.5F, 6);
    uint16_t officers = waits ? generals : weight_between(rng, 0, 2.5F);
    uint16_t others = waits ? generals : weight_between(rng, -1, 0.5F);
    StyleBias style = {.plies = rng_below(rng, 2) ? MAX_PLIES : 1 + rng_below(rng, BRIEF_PLIES)};

    for (PieceType type = 0; type < MINE; ++type) {
        style.march[type] = type <= MAJOR_GENERAL ? generals : is_officer(type) ? officers : others;
    }
    style.march[PLANE] = 0;
    style.raid[PLANE] = waits ? 0 : weight_between(rng, 0, 12);
    return style;
}

StyleBias style_headlong(Rng *rng)
{
    StyleBias style = {.plies = rng_below(rng, 4) ? MAX_PLIES : 10 + rng_below(rng, 40)};

    for (PieceType type = 0; type < MINE; ++type) {
        style.march[type] = type <= MAJOR_GENERAL ? weight_between(rng, 4, 16)
                            : is_officer(type)    ? weight_between(rng, 0, 9)
                            : type == TANK        ? weight_between(rng, -3, 5)
                                                  : 0;
    }
    style.raid[PLANE] = rng_below(rng, 2) ? weight_between(rng, 5, 30) : 0;
    return style;
}

StyleBias style_turtle(Rng *rng)
{
    StyleBias style = {.plies = rng_below(rng, 4) ? MAX_PLIES : 40 + rng_below(rng, 160)};
    uint16_t garrison = weight_between(rng, 0, 12);

    for (PieceType type = 0; type < MINE; ++type) {
        style.stay[type] = weight_between(rng, type == PLANE ? 4 : 10, 20);
        style.garrison[type] = is_officer(type) ? garrison : 0;
    }
    return style;
}

static void add_pull(Lanes *sum, const StyleBias *style, Side side, Square square, uint16_t times)
{
    uint16_t steps = geometry.distance[HQ_OF(OPPONENT(side))][square];
    Lanes pull = steps == 0 ? style->raid : -style->march * steps;

    if (HALF_OF(square) != side) {
        pull -= style->stay;
    } else if (square == HQ_OF(side)) {
        pull += style->garrison;
    }
    *sum += pull * times;
}

void style_apply(const StyleBias *style, World *world, Side side, unsigned ply)
{
    if ((ply == 0) == (ply == style->plies)) {
        return;
    }
    for (unsigned i = 0; i < SQUARE_COUNT; ++i) {
        Square square = geometry.squares[i];

        add_pull(&world->of[side].field[square], style, side, square, ply == 0 ? 1 : UINT16_MAX);
    }
}

void style_instil(const StyleBias *style, PolicyWeights *weights)
{
    StyleBias gentle = *style;

    /* So that the farthest square's pull fits in a weight. */
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        gentle.march[type] = (uint16_t)((int16_t)style->march[type] / 3);
    }
    for (unsigned spot = 0; spot < SPOT_COUNT; ++spot) {
        add_pull(&weights->place[spot], &gentle, RED, SQUARE(spot % 3, spot / 3), 1);
    }
}

void style_bold_setup(SetupWeights *weights, Rng *rng)
{
    const Square bridge_end = SQUARE(1, RANK_COUNT / 2 - 1);
    uint16_t forward = weight_between(rng, 0.5F, 3);
    uint16_t together = weight_between(rng, -1, 3);
    uint16_t in_line = weight_between(rng, 0, 3);

    *weights = (SetupWeights){0};
    for (unsigned spot = 0; spot < SPOT_COUNT / 2; ++spot) {
        Square square = SQUARE(spot % 3, spot / 3);

        for (PieceType type = GENERAL; type <= MAJOR_GENERAL; ++type) {
            weights->by_spot[spot][type] =
                (uint16_t)(-forward * geometry.distance[bridge_end][square]);
        }
        weights->by_spot[spot][PLANE] = FILE_OF(square) == FILE_OF(RED_HQ) ? in_line : 0;
    }
    weights->by_spot[geometry.spot[RED][RED_HQ]][MINE] = weight_between(rng, 0, 5);
    for (Tie tie = TIE_FLANK; tie < TIE_COUNT; ++tie) {
        for (unsigned pair = 0; pair < 9; ++pair) {
            weights->by_tie[tie][pair / 3][pair % 3] = together;
        }
    }
}

void style_garrison_setup(SetupWeights *weights, Rng *rng)
{
    Lanes *home = &weights->by_spot[geometry.spot[RED][RED_HQ]];

    for (PieceType type = GENERAL; type <= MAJOR_GENERAL; ++type) {
        (*home)[type] += weight_between(rng, 0, 5);
    }
    for (unsigned spot = 0; spot < SPOT_COUNT / 2; ++spot) {
        weights->by_spot[spot][MINE] += weight_between(rng, 0, 4);
    }
}
