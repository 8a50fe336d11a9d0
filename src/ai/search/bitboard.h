/* The search's own referee, for an army that it has guessed. It is inline because the search does
 * little else; tests/ai/bitboard_test.c holds it to the core. */
#ifndef JMC_AI_SEARCH_BITBOARD_H
#define JMC_AI_SEARCH_BITBOARD_H

#include "ai/search/geometry.h"
#include "core/position.h"
#include "core/type_set.h"

typedef enum {
    GAIT_OFFICER,
    GAIT_STEP,
    GAIT_CHARGE,
    GAIT_FLY,
    GAIT_SLIDE,
    GAIT_NONE,
    GAIT_COUNT
} Gait;

enum { UNDECIDED = DRAW + 1, OUTCOME_COUNT = OUTCOME_BOTH + 1 };

typedef struct {
    Cells all[SIDE_COUNT];
    Cells by_gait[SIDE_COUNT][GAIT_COUNT];
    PieceType types[BOARD_CELLS]; /* by square; stale where no piece stands */
    Rules rules;
    Side turn;
    uint8_t quiet;
    Winner winner; /* UNDECIDED, unless one of the endings that need no move list holds */
} Bitboard;

/* Moves as sets of target cells. The first sets hold one kind of step, made by any piece; each of
 * the others holds one plane's or engineer's moves. */
enum { SET_CHARGE = DIRECTION_COUNT, SET_PLANES, SET_ENGINEERS = SET_PLANES + 2 };
enum { SET_COUNT = SET_ENGINEERS + 2 };

typedef struct {
    Cells targets[SET_COUNT];
    int8_t origin[SET_COUNT]; /* for a step, the way back from its target; else the square */
} MoveSets;

extern const uint8_t gait_of[TYPE_COUNT];
/* [rules & BATTLE_RULES][attacker][defender] */
enum { BATTLE_RULES = RULE_TANK_BEATS_ENGINEER | RULE_MINE_SURVIVES };
extern Outcome outcome_table[BATTLE_RULES + 1][TYPE_COUNT][TYPE_COUNT];
/* The types with which a battle ends so: [rules & BATTLE_RULES][the other piece][outcome] */
extern TypeSet attackers_table[BATTLE_RULES + 1][TYPE_COUNT][OUTCOME_COUNT];
extern TypeSet defenders_table[BATTLE_RULES + 1][TYPE_COUNT][OUTCOME_COUNT];

/* Every type in the position must be known. It also prepares the tables, here and in geometry. */
void bitboard_set(Bitboard *board, const Position *position);

static inline Cells bitboard_movers(const Bitboard *board, Side side)
{
    return board->all[side] ^ board->by_gait[side][GAIT_NONE];
}

static inline Cells slides_from_cell(Square cell, Cells occupied)
{
    const Cells *rays = geometry.rays[cell];
    Cells north = rays[NORTH] & occupied;
    Cells east = rays[EAST] & occupied;
    int south = 63 - __builtin_clzll((rays[SOUTH] & occupied) | 1);
    int west = 63 - __builtin_clzll((rays[WEST] & occupied) | 1);

    /* Each ray, as far as the first piece on it. */
    return (rays[NORTH] & (north ^ (north - 1))) | (rays[EAST] & (east ^ (east - 1))) |
           (rays[SOUTH] >> south << south) | (rays[WEST] >> west << west);
}

/* The squares that an engineer reaches, whoever stands on them. */
static inline Cells bitboard_slides(Square square, Cells occupied)
{
    Cells cells = slides_from_cell(square, occupied);

    if (IS_HQ(square)) {
        cells |= slides_from_cell(square + 1, occupied);
    }
    return cells_squares(cells);
}

#define PLAYABLE_CELLS UINT64_C(0x3F3F3F3F3F3F3F3F)
/* The cells of ranks 4 and 5 that are not bridge ends. */
#define RED_BANK UINT64_C(0x000000002D000000)
#define BLUE_BANK UINT64_C(0x0000002D00000000)

static inline Cells cells_north(Cells cells)
{
    return (cells & ~RED_BANK) << RANK_STEP;
}

static inline Cells cells_south(Cells cells)
{
    return (cells & ~BLUE_BANK) >> RANK_STEP;
}

static inline Cells cells_charge(Cells cells, Side side, Cells occupied)
{
    Cells north = cells_north(cells_north(cells) & ~occupied);
    Cells south = cells_south(cells_south(cells) & ~occupied);

    return side == RED ? north : south;
}

/* Returns whether there is any move. */
static inline bool bitboard_moves(const Bitboard *board, MoveSets *sets)
{
    Side side = board->turn;
    const Cells *by_gait = board->by_gait[side];
    Cells occupied = board->all[RED] | board->all[BLUE];
    Cells open = ~board->all[side] & PLAYABLE_CELLS;
    Cells walkers = by_gait[GAIT_OFFICER] | by_gait[GAIT_STEP] | by_gait[GAIT_CHARGE];
    Cells planes = by_gait[GAIT_FLY] & ~SECOND_HQ_CELLS;
    Cells engineers = by_gait[GAIT_SLIDE] & ~SECOND_HQ_CELLS;
    Cells any = 0;

    any |= sets->targets[NORTH] = cells_north(walkers) & open;
    any |= sets->targets[SOUTH] = cells_south(walkers) & open;
    any |= sets->targets[WEST] = walkers >> 1 & open;
    any |= sets->targets[EAST] = walkers << 1 & open;
    sets->targets[SET_CHARGE] = cells_charge(by_gait[GAIT_CHARGE], side, occupied) & open;
    sets->origin[NORTH] = -RANK_STEP;
    sets->origin[SOUTH] = RANK_STEP;
    sets->origin[WEST] = 1;
    sets->origin[EAST] = -1;
    sets->origin[SET_CHARGE] = (int8_t)((4 * side - 2) * RANK_STEP);
#pragma GCC unroll 2
    for (unsigned i = 0; i < 2; ++i) {
        Square plane = cells_first(planes | CELL(NOWHERE));
        Square engineer = cells_first(engineers | CELL(NOWHERE));

        any |= sets->targets[SET_PLANES + i] = geometry.flights[plane] & open;
        any |= sets->targets[SET_ENGINEERS + i] =
            engineers ? bitboard_slides(engineer, occupied) & open : 0;
        sets->origin[SET_PLANES + i] = (int8_t)plane;
        sets->origin[SET_ENGINEERS + i] = (int8_t)engineer;
        planes &= planes - 1;
        engineers &= engineers - 1;
    }
    return any != 0;
}

/* The move of a set that ends on a cell. */
static inline Move bitboard_move(const MoveSets *sets, unsigned set, Square cell)
{
    int from = sets->origin[set] + (set < SET_PLANES ? cell : 0);

    return (Move){geometry.square_of[from], geometry.square_of[cell], NO_BATTLE};
}

/* Who has won, given whether the side to move can. */
static inline Winner bitboard_verdict(const Bitboard *board, bool can_move)
{
    if (board->winner != UNDECIDED) {
        return board->winner;
    }
    if (!can_move) {
        return OPPONENT(board->turn);
    }
    return board->quiet >= QUIET_LIMIT ? DRAW : UNDECIDED;
}

/* The type that a side's piece defends as. */
static inline PieceType bitboard_strength(const Bitboard *board, Side side, Square square)
{
    if (board->types[square] == FLAG) {
        Cells behind = side == RED ? CELL(square) >> RANK_STEP : CELL(square) << RANK_STEP;

        if (behind & board->all[side]) {
            return board->types[geometry.square_of[cells_first(behind)]];
        }
    }
    return board->types[square];
}

static inline Outcome bitboard_outcome(const Bitboard *board, Square from, Square to)
{
    Side enemy = OPPONENT(board->turn);

    if (!(board->all[enemy] & CELL(to))) {
        return NO_BATTLE;
    }
    return outcome_table[board->rules & BATTLE_RULES][board->types[from]]
                        [bitboard_strength(board, enemy, to)];
}

static inline void bitboard_toggle(Bitboard *board, Side side, PieceType type, Cells cells)
{
    board->all[side] ^= cells;
    board->by_gait[side][gait_of[type]] ^= cells;
}

/* The ending in which a side has lost the last of some pieces. */
static inline Winner last_standing(Cells red, Cells blue)
{
    if (red && blue) {
        return UNDECIDED;
    }
    return red ? RED : blue ? BLUE : DRAW;
}

static inline void bitboard_fight(Bitboard *board, Move move)
{
    Side side = board->turn;
    PieceType type = board->types[move.from];
    Cells target = geometry.cells_of[move.to];

    bitboard_toggle(board, side, type, geometry.cells_of[move.from]);
    if (move.outcome != OUTCOME_LOST) {
        bitboard_toggle(board, OPPONENT(side), board->types[move.to], target);
    }
    if (move.outcome == OUTCOME_WON) {
        bitboard_toggle(board, side, type, target);
        board->types[move.to] = type;
    }
    board->quiet = 0;
    board->winner = last_standing(bitboard_movers(board, RED), bitboard_movers(board, BLUE));
    if (board->winner == UNDECIDED && (board->rules & RULE_OFFICERS_NEEDED)) {
        board->winner =
            last_standing(board->by_gait[RED][GAIT_OFFICER], board->by_gait[BLUE][GAIT_OFFICER]);
    }
}

/* Carries out a move whose outcome is known. */
static inline void bitboard_play(Bitboard *board, Move move)
{
    Side side = board->turn;

    if (move.outcome == NO_BATTLE) {
        PieceType type = board->types[move.from];

        bitboard_toggle(board, side, type,
                        geometry.cells_of[move.from] | geometry.cells_of[move.to]);
        board->types[move.to] = type;
        ++board->quiet;
    } else {
        bitboard_fight(board, move);
    }
    if (board->by_gait[side][GAIT_OFFICER] & CELL(BLUE_HQ - side * (BLUE_HQ - RED_HQ))) {
        board->winner = side;
    }
    board->turn = OPPONENT(side);
}

/* The squares of the side to move whose pieces may have a move. The rest are hemmed in. */
static inline Cells bitboard_unhemmed(const Bitboard *board)
{
    Cells open = ~board->all[board->turn] & PLAYABLE_CELLS;
    Cells beside = cells_north(open) | cells_south(open) | open << 1 | open >> 1;

    return cells_squares((beside & bitboard_movers(board, board->turn)) |
                         board->by_gait[board->turn][GAIT_FLY]);
}

/* The squares that the side to move could reach from a square, if the piece there had a type. */
static inline Cells bitboard_targets(const Bitboard *board, Square from, PieceType type)
{
    Cells occupied = board->all[RED] | board->all[BLUE];
    Cells targets = geometry.within[from][1];

    switch (gait_of[type]) {
    case GAIT_NONE:
        return 0;
    case GAIT_FLY:
        targets = geometry.flights[from];
        break;
    case GAIT_SLIDE:
        targets = bitboard_slides(from, occupied);
        break;
    case GAIT_CHARGE:
        targets |= cells_squares(cells_charge(geometry.cells_of[from], board->turn, occupied));
        break;
    default:
        break;
    }
    return targets & ~board->all[board->turn];
}

#endif
