#include "ai/search/rollout.h"

#include "ai/search/curves.h"
#include "ai/search/stakes.h"
#include "ai/search/value.h"

static float forecast(const World *world, Side side)
{
    Appraisal appraisal;
    float value = value_of(world, &appraisal);

    return world->board.turn == side ? value : -value;
}

Rollout rollout_play(World *world, Side side, unsigned depth, Rng luck)
{
    Rollout rollout = {0};
    float weight = 1;
    MoveSets sets;
    Winner winner;
    Move move;

    while (rollout.nodes < depth && bitboard_verdict(&world->board, true) == UNDECIDED &&
           policy_pick(world, rng_next(&luck), &move)) {
        if (world->board.turn == side) {
            rollout.tolls += weight * stakes_toll(&world->board, move);
        }
        world_play(world, move, depth - ++rollout.nodes);
        weight *= DISCOUNT;
    }
    winner = bitboard_verdict(&world->board, bitboard_moves(&world->board, &sets));
    rollout.value =
        weight * (winner == UNDECIDED ? forecast(world, side) : stakes_result(winner, side));
    return rollout;
}

Rollout rollout_after(const World *present, Choice first, unsigned depth, Rng luck)
{
    Move move = {first.from, first.to, bitboard_outcome(&present->board, first.from, first.to)};
    World world = *present;
    Rollout rollout;

    world_play(&world, move, depth - 1);
    rollout = rollout_play(&world, present->board.turn, depth - 1, luck);
    rollout.tolls += stakes_toll(&present->board, move);
    ++rollout.nodes;
    return rollout;
}
