/* An engine that plays any model's file, so that it can be matched against the one that ships. */
#include "ai/search/belief.h"
#include "ai/search/formation.h"
#include "ai/search/policy.h"
#include "ai/search/search.h"
#include "player/engine.h"
#include "record/notation.h"
#include "tools/tune/weights.h"

#include <stdlib.h>

typedef struct {
    FlatModel flat;
    uint64_t nodes;
} Candidate;

static void arrange(const void *context, uint64_t seed, Rules rules, PieceType *formation)
{
    const Candidate *candidate = context;
    Rng rng = rng_stream(seed, MAX_PLIES);

    formation_draw(&candidate->flat.model.setup, rules, &rng, formation);
}

static Move policy_move(const Model *model, const History *history, Rng *rng)
{
    Belief belief;
    World world;
    Move move;

    belief_read(&belief, model, history, false, rng);
    belief_imagine(&belief, rng, &world);
    policy_pick(&world, rng_next(rng), &move);
    return (Move){move.from, move.to, NO_BATTLE};
}

static Move choose(const void *context, uint64_t seed, const History *history,
                   uint32_t milliseconds)
{
    const Candidate *candidate = context;
    Rng rng = rng_stream(seed, history->plies);
    SearchParams params = {.model = &candidate->flat.model,
                           .seed = rng_next(&rng),
                           .limits = {.nodes = candidate->nodes, .threads = 1}};

    (void)milliseconds;
    return candidate->nodes ? search_move(&params, history).move
                            : policy_move(params.model, history, &rng);
}

int main(int argc, char **argv)
{
    static Candidate candidate;
    Engine engine = {.name = "try", .context = &candidate, .arrange = arrange, .choose = choose};
    Error error;

    if (argc != 3 || !parse_number(argv[2], UINT64_MAX, &candidate.nodes)) {
        fputs(
            "Usage: try WEIGHTS NODES\n"
            "Plays as hard would with those weights, over the engine protocol. With 0 nodes, the\n"
            "policy plays alone.\n",
            stderr);
        return 2;
    }
    if (!weights_read(argv[1], &candidate.flat, &error) ||
        !engine_serve(&engine, stdin, stdout, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
