#include "ai/search/world.h"

#include "ai/search/hot.h"

#include <string.h>

Policy policy_of(const Model *model, Archetype archetype)
{
    return (Policy){&model->policies[archetype], archetype < ARCHETYPE_RUSH ? &model->net : NULL,
                    archetype};
}

Lineup lineup_of(const Model *model, Side side, Archetype enemy)
{
    Lineup lineup = {.value = &model->value};

    lineup.policies[side] = policy_of(model, ARCHETYPE_OWN);
    lineup.policies[OPPONENT(side)] = policy_of(model, enemy);
    return lineup;
}

void memory_start(Memory *memory)
{
    const Move none = {NOWHERE, NOWHERE, NO_BATTLE};

    *memory = (Memory){.last = {none, none}};
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        memory->looks[square] = UNKNOWN_LOOKS;
    }
}

void memory_bury(Memory *memory, Side side, TypeSet looks)
{
    if ((looks & (looks - 1)) == 0) {
        memory->fallen[side] |= looks;
    }
}

TypeSet memory_follow(Memory *memory, const Bitboard *board, Move move, TypeSet *mover)
{
    Side side = board->turn;
    TypeSet defender = 0;

    *mover =
        looks_after_move(memory->looks[move.from], side, move, board->all[RED] | board->all[BLUE]);
    memory->last[side] = move;
    memory->stirred |= CELL(move.from) | (move.outcome == OUTCOME_LOST ? 0 : CELL(move.to));
    if (move.outcome != NO_BATTLE) {
        *mover = looks_after_attack(
            *mover, board->rules, bitboard_strength(board, OPPONENT(side), move.to), move.outcome);
        defender = looks_after_defence(memory->looks[move.to], board->rules,
                                       board->types[move.from], move.outcome);
        if (move.outcome != OUTCOME_WON) {
            memory_bury(memory, side, *mover);
        }
        if (move.outcome != OUTCOME_LOST) {
            memory_bury(memory, OPPONENT(side), defender);
        }
    }
    memory->looks[move.to] = move.outcome == OUTCOME_LOST ? defender : *mover;
    return defender;
}

/* What one piece adds to one side's perspective. */
typedef struct {
    Lanes by_relation[RELATION_COUNT];
    const uint8_t *relation;
    unsigned features[FLANK_COUNT];
} Influence;

static inline void influence_of(Influence *influence, const Perspective *view, Side side,
                                Square square)
{
    const PolicyWeights *weights = view->policy.weights;
    unsigned kind = view->kinds[square];
    const Lanes *by_kind = weights->by_kind[kind];
    const Lanes *by_spot = weights->by_spot[kind >= KIND_ENEMY][geometry.spot[side][square]];

#pragma GCC unroll 32
    for (unsigned relation = 0; relation < RELATION_COUNT; ++relation) {
        influence->by_relation[relation] = by_kind[relation] + by_spot[relation];
    }
    influence->relation = geometry.relation[side][square];
    influence->features[0] = piece_feature(side, square, kind, 0);
    influence->features[1] = piece_feature(side, square, kind, 1);
}

static inline const Lanes *influence_on(const Influence *influence, unsigned cell)
{
    return (const Lanes *)((const char *)influence->by_relation +
                           influence->relation[cell] * (sizeof(Lanes) / RELATION_SCALE));
}

/* Either influence may be NULL. */
static inline void exchange(Perspective *view, const Influence *lost, const Influence *gained)
{
    const NetWeights *net = view->policy.net;

    for (unsigned rank = 0; rank < BOARD_CELLS; rank += RANK_STEP) {
#pragma GCC unroll 6
        for (unsigned file = 0; file < FILE_COUNT; ++file) {
            Lanes sum = view->field[rank + file];

            if (lost) {
                sum -= *influence_on(lost, rank + file);
            }
            if (gained) {
                sum += *influence_on(gained, rank + file);
            }
            view->field[rank + file] = sum;
        }
    }
    if (!net) {
        return;
    }
#pragma GCC unroll 6
    for (unsigned i = 0; i < FLANK_COUNT * NET_ROWS; ++i) {
        unsigned flank = i / NET_ROWS;
        unsigned row = i % NET_ROWS;

        if (lost) {
            view->sums[flank][row] -= net->inputs[lost->features[flank]][row];
        }
        if (gained) {
            view->sums[flank][row] += net->inputs[gained->features[flank]][row];
        }
    }
}

static inline void set_kind(Perspective *view, Side side, Square square, unsigned kind)
{
    const RouteWeights *weights = &view->policy.weights->routes;
    unsigned twin = square + (unsigned)IS_HQ(square);

    view->kinds[square] = view->kinds[twin] = (uint8_t)kind;
    view->costs[square] = view->costs[twin] = weights->cost[kind];
    view->prizes[square] = view->prizes[twin] =
        weights->by_kind[kind] + weights->by_spot[kind_holder(kind)][geometry.spot[side][square]];
}

static inline void add_piece(Perspective *view, Side side, Square square, unsigned kind)
{
    Influence gained;

    set_kind(view, side, square, kind);
    influence_of(&gained, view, side, square);
    exchange(view, NULL, &gained);
}

static inline void remove_piece(Perspective *view, Side side, Square square)
{
    Influence lost;

    influence_of(&lost, view, side, square);
    set_kind(view, side, square, KIND_EMPTY);
    exchange(view, &lost, NULL);
}

/* The same as those two, in one pass. */
static inline void move_piece(Perspective *view, Side side, Move move, unsigned kind)
{
    Influence lost;
    Influence gained;

    influence_of(&lost, view, side, move.from);
    set_kind(view, side, move.from, KIND_EMPTY);
    set_kind(view, side, move.to, kind);
    influence_of(&gained, view, side, move.to);
    exchange(view, &lost, &gained);
}

/* `kind` is that of the piece that is left, if any is. */
static inline void show_move(Perspective *view, Side side, Move move, unsigned kind)
{
    bool unchanged = move.outcome == OUTCOME_LOST && kind == view->kinds[move.to];

    if (move.outcome != NO_BATTLE && !unchanged) {
        remove_piece(view, side, move.to);
    }
    if (unchanged || move.outcome == OUTCOME_BOTH) {
        remove_piece(view, side, move.from);
    } else {
        move_piece(view, side, move, kind);
    }
}

/* Notes the looks of the piece on a square, and returns its kind to its enemy. */
static inline unsigned disguise(World *world, Square square)
{
    TypeSet looks = world->memory.looks[square];

    world->suspects &= ~CELL(square);
    world->suspects |= (Cells)((looks & OFFICER_TYPES) != 0) << square;
    return KIND_ENEMY + (unsigned)looks_guise(looks);
}

static inline void set_board(World *world, const Position *position, const Memory *memory)
{
    world->memory = *memory;
    world->suspects = 0;
    bitboard_set(&world->board, position);
}

static inline void set_perspective(World *world, Side side, Policy policy)
{
    Perspective *view = &world->of[side];

    view->policy = policy;
    memset(view->sums, 0, sizeof view->sums);
    for (Square cell = 0; cell < BOARD_CELLS; ++cell) {
        view->field[cell] = policy.weights->place[geometry.spot[side][cell]];
        set_kind(view, side, cell, KIND_EMPTY);
    }
    view->kinds[NOWHERE] = KIND_COUNT;
    for (Cells left = cells_squares(world->board.all[RED] | world->board.all[BLUE]); left;) {
        Square square = cells_pop(&left);
        unsigned seen = disguise(world, square);

        add_piece(view, side, square,
                  world->board.all[side] & CELL(square) ? world->board.types[square] : seen);
    }
}

HOT void world_set(World *world, const Lineup *lineup, const Position *position,
                   const Memory *memory)
{
    world->value = lineup->value;
    set_board(world, position, memory);
    for (Side side = 0; side < SIDE_COUNT; ++side) {
        set_perspective(world, side, lineup->policies[side]);
    }
}

void world_start(World *world, const Lineup *lineup, const Position *start)
{
    Memory memory;

    memory_start(&memory);
    world_set(world, lineup, start, &memory);
}

HOT void world_vary(World *world, Side side, Policy policy, const Position *position,
                    const Memory *memory)
{
    set_board(world, position, memory);
    set_perspective(world, side, policy);
}

HOT void world_play(World *world, Move move, unsigned moves_to_come)
{
    Side owner = world->board.turn ^ (move.outcome == OUTCOME_LOST); /* of the piece that is left */
    TypeSet mover;
    unsigned seen;

    memory_follow(&world->memory, &world->board, move, &mover);
    bitboard_play(&world->board, move);
    seen = disguise(world, move.to);
    for (unsigned wait = 0; wait < SIDE_COUNT; ++wait) {
        Side side = (Side)(world->board.turn ^ wait);
        Perspective *view = &world->of[side];
        unsigned kind = side == owner ? world->board.types[move.to] : seen;

        if (wait < moves_to_come) {
            show_move(view, side, move, kind);
        } else {
            view->kinds[move.to] = (uint8_t)kind; /* all that the value network reads */
        }
    }
}
