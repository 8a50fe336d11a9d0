/* An imagined game: a board on which every type is settled, and what each side has seen on it. */
#ifndef JMC_AI_SEARCH_WORLD_H
#define JMC_AI_SEARCH_WORLD_H

#include "ai/search/bitboard.h"
#include "ai/search/model.h"

/* What the two sides remember. */
typedef struct {
    TypeSet looks[BOARD_CELLS];
    TypeSet fallen[SIDE_COUNT]; /* a side's losses whose type its enemy is sure of */
    Move last[SIDE_COUNT];
    Cells stirred; /* the squares on which the first piece no longer stands */
} Memory;

/* Who plays a side. */
typedef struct {
    const PolicyWeights *weights;
    const NetWeights *net; /* may be NULL */
    Archetype archetype;
} Policy;

/* The board as one side's policy reads it, kept up move by move. It holds nothing that the side
 * could not know. */
typedef struct {
    /* How much each type likes to stand on each square: the sum of what every piece adds. */
    Lanes field[BOARD_CELLS];
    /* What the pieces add to the policy network, with the board as it is and in a mirror, so that a
     * move on either flank sees its own flank first. */
    Lanes sums[FLANK_COUNT][NET_ROWS];
    Lanes prizes[BOARD_CELLS]; /* and the costs, as RouteWeights has them for what is there */
    Lanes costs[BOARD_CELLS];
    uint8_t kinds[BOARD_CELLS]; /* KIND_COUNT at NOWHERE */
    Policy policy;
} Perspective;

typedef struct {
    Perspective of[SIDE_COUNT];
    const ValueWeights *value;
    Bitboard board;
    Memory memory;
    Cells suspects; /* the squares whose pieces look as if they may be officers */
} World;

/* What judges an imagined game, and who plays it. */
typedef struct {
    const ValueWeights *value;
    Policy policies[SIDE_COUNT];
} Lineup;

Policy policy_of(const Model *model, Archetype archetype);

/* The computer on one side, and an archetype on the other. */
Lineup lineup_of(const Model *model, Side side, Archetype enemy);

void memory_start(Memory *memory);

/* Takes note of the looks with which one of a side's pieces was removed. */
void memory_bury(Memory *memory, Side side, TypeSet looks);

/* Call it before the board carries the move out. Returns the looks that a battle leaves the
 * defender with, and sets the mover's, whether or not they survive. */
TypeSet memory_follow(Memory *memory, const Bitboard *board, Move move, TypeSet *mover);

void world_set(World *world, const Lineup *lineup, const Position *position, const Memory *memory);

/* The same, before either side has seen anything. */
void world_start(World *world, const Lineup *lineup, const Position *start);

/* Gives one side another army and player, of which the other side has seen just the same. */
void world_vary(World *world, Side side, Policy policy, const Position *position,
                const Memory *memory);

/* Carries out a move whose outcome is known. At most `moves_to_come` more may be chosen in this
 * world, which spares the perspective of a side that has made its last. */
void world_play(World *world, Move move, unsigned moves_to_come);

/* The policy network's input for a piece, as a move on a flank sees it. */
static inline unsigned piece_feature(Side side, Square square, unsigned kind, unsigned flank)
{
    unsigned far = IS_HQ(square) ? 0 : flank_of(square) ^ flank;

    return FEATURE_PIECE + kind * CELL_SLOTS + far * SPOT_COUNT + geometry.spot[side][square];
}

#endif
