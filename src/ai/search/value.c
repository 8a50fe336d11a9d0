#include "ai/search/value.h"

#include "ai/search/curves.h"
#include "ai/search/hot.h"
#include "ai/search/layer.h"

/* One side's pieces, described to the network. */
typedef struct {
    const World *world;
    Side side;
    Cells stoppers[MINE]; /* the enemy's movers that would remove each type */
    unsigned base;
    Appraisal *appraisal;
} Survey;

static inline void activate(Survey *survey, unsigned input)
{
    survey->appraisal->active[survey->appraisal->count++] = (uint16_t)(survey->base + input);
}

static inline void find_stoppers(Survey *survey)
{
    const Bitboard *board = &survey->world->board;
    Cells by_type[TYPE_COUNT] = {0};
    Cells as_strong = 0;

    for (Cells left = board->all[OPPONENT(survey->side)] & ~SECOND_HQ_CELLS; left;) {
        Square square = cells_pop(&left);

        by_type[board->types[square]] |= CELL(square);
    }
    for (PieceType type = 0; type < MINE; ++type) {
        survey->stoppers[type] = as_strong |= by_type[type];
    }
    survey->stoppers[GENERAL] |= by_type[SPY];
    if (!(board->rules & RULE_TANK_BEATS_ENGINEER)) {
        survey->stoppers[TANK] |= by_type[ENGINEER];
    }
}

/* An officer's walk to the enemy's headquarters: who could get there first, and who holds it. */
static inline void describe_race(Survey *survey, Square square, unsigned type)
{
    const Bitboard *board = &survey->world->board;
    Side enemy = OPPONENT(survey->side);
    Square goal = HQ_OF(enemy);
    unsigned walk = at_most(geometry.distance[goal][square], RACE_STEPS);
    unsigned step = walk - (walk > 0);
    unsigned guard = nearest(goal, survey->stoppers[type], RACE_STEPS + 3) + 3;
    unsigned margin = guard < walk ? 0 : at_most(guard - walk, MARGIN_STEPS - 1);
    unsigned siege = board->all[enemy] & CELL(goal)
                         ? outcome_table[board->rules & BATTLE_RULES][type][board->types[goal]]
                         : NO_BATTLE;

    activate(survey, INPUT_RACE + step * MARGIN_STEPS + margin);
    activate(survey, INPUT_SIEGE + step * 4 + siege);
}

static inline void describe_mover(Survey *survey, Square square, unsigned type)
{
    Cells stoppers = survey->stoppers[type];
    const Cells *within = geometry.within[square];

    activate(survey, INPUT_GUISE + type * GUISE_COUNT +
                         survey->world->of[OPPONENT(survey->side)].kinds[square] - KIND_ENEMY);
    activate(survey,
             INPUT_RIVALS + type * RIVAL_STEPS + at_most(cells_count(stoppers), RIVAL_STEPS - 1));
    if (stoppers & within[2]) {
        activate(survey, INPUT_HUNTED + type * 2U + !(stoppers & within[1]));
    }
}

static inline void describe_side(Survey *survey)
{
    const Bitboard *board = &survey->world->board;
    Side side = survey->side;
    Cells movers = bitboard_movers(board, side) & ~SECOND_HQ_CELLS;
    Cells officers = board->by_gait[side][GAIT_OFFICER] & ~SECOND_HQ_CELLS;

    find_stoppers(survey);
    activate(survey, INPUT_ARCHETYPE + survey->world->of[side].policy.archetype);
    activate(survey, INPUT_MOVERS + at_most(cells_count(movers), 8));
    activate(survey, INPUT_OFFICERS + cells_count(officers) +
                         (board->rules & RULE_OFFICERS_NEEDED ? 7 : 0));
    for (Cells left = board->all[side] & ~SECOND_HQ_CELLS; left;) {
        Square square = cells_pop(&left);

        activate(survey, INPUT_PLACE + (unsigned)board->types[square] * SPOT_COUNT +
                             geometry.spot[side][square]);
    }
    while (movers) {
        Square square = cells_pop(&movers);

        describe_mover(survey, square, board->types[square]);
    }
    while (officers) {
        Square square = cells_pop(&officers);

        describe_race(survey, square, board->types[square]);
    }
}

/* The flank of the enemy officer that is nearest a side's headquarters. */
static inline Cells threatened_flank(const Bitboard *board, Side side)
{
    const Cells left_flank = 0x0707070707070707U;
    const uint8_t *from_home = geometry.distance[HQ_OF(side)];
    unsigned first = UINT16_MAX; /* its distance, then its type and flank */

    for (Cells left = board->by_gait[OPPONENT(side)][GAIT_OFFICER] & ~SECOND_HQ_CELLS; left;) {
        Square square = cells_pop(&left);
        unsigned rank = (unsigned)from_home[square] * TYPE_COUNT + board->types[square];

        first = at_most(first, rank * FLANK_COUNT + flank_of(square));
    }
    return first == UINT16_MAX ? 0 : first % FLANK_COUNT ? ~left_flank : left_flank;
}

/* A spot does not tell left from right, so these say who is where the fighting will be. */
static inline void describe_details(Survey *survey)
{
    const Bitboard *board = &survey->world->board;
    Side side = survey->side;
    Cells guards = board->all[side] & threatened_flank(board, side) & ~SECOND_HQ_CELLS;

    for (guards &= ~CELL(HQ_OF(side)); guards;) {
        Square square = cells_pop(&guards);

        activate(survey, INPUT_FLANK + (unsigned)board->types[square] * SPOT_COUNT +
                             geometry.spot[side][square]);
    }
    for (Cells left = board->by_gait[side][GAIT_OFFICER] & ~SECOND_HQ_CELLS; left;) {
        Square square = cells_pop(&left);
        unsigned hunter = nearest(square, survey->stoppers[board->types[square]], HUNTER_STEPS);

        activate(survey,
                 INPUT_HUNTER + geometry.spot[side][square] * (unsigned)HUNTER_STEPS + hunter - 1);
    }
}

/* Opposing pieces that are one or two steps apart. */
static inline void describe_pairs(Survey *survey)
{
    const Bitboard *board = &survey->world->board;
    Cells enemies = board->all[OPPONENT(survey->side)] & ~SECOND_HQ_CELLS;

    for (Cells left = board->all[survey->side] & ~SECOND_HQ_CELLS; left;) {
        Square own = cells_pop(&left);

        for (Cells near = enemies & geometry.within[own][2]; near;) {
            Square enemy = cells_pop(&near);
            unsigned apart = geometry.distance[own][enemy] - 1U;

            activate(survey, INPUT_PAIR + (apart * TYPE_COUNT + board->types[own]) * TYPE_COUNT +
                                 board->types[enemy]);
        }
    }
}

static inline void describe(const World *world, Appraisal *appraisal)
{
    const Bitboard *board = &world->board;
    Survey ours = {.world = world, .side = board->turn, .appraisal = appraisal};
    Survey theirs = {world, OPPONENT(board->turn), .base = SIDE_INPUTS, .appraisal = appraisal};

    appraisal->count = 0;
    activate(&ours, INPUT_LULL + at_most(board->quiet / 10U, LULL_STEPS - 1));
    activate(&ours, INPUT_RULES + (board->rules & BATTLE_RULES));
    describe_side(&ours);
    describe_side(&theirs);
    describe_details(&ours);
    describe_details(&theirs);
    describe_pairs(&ours);
}

HOT float value_of(const World *world, Appraisal *appraisal)
{
    Lanes sums[VALUE_ROWS] = {0};

    describe(world, appraisal);
    layer_feed(sums, world->value->inputs[0], VALUE_ROWS, appraisal->active, appraisal->count);
    layer_rectify(appraisal->hidden, sums, VALUE_ROWS);
    return curve_tanh((float)layer_dot(appraisal->hidden, world->value->output, VALUE_ROWS) /
                      (WEIGHT_ONE * WEIGHT_ONE));
}
