/* Odds on the enemy's army and its archetype. The notebook says which armies are possible, and the
 * likelihood network and the enemy's conduct which of those are likely. */
#ifndef JMC_AI_SEARCH_BELIEF_H
#define JMC_AI_SEARCH_BELIEF_H

#include "ai/notebook/armies.h"
#include "ai/rng.h"
#include "ai/search/recall.h"

enum { BELIEF_POOL = 64 };

typedef struct {
    World present; /* with any army that fits */
    Notebook notebook;
    Terms terms;
    Recall recall;
    const Model *model;
    float archetypes[ARCHETYPE_COUNT]; /* they add up to 1 */
    float odds[ARMY_SIZE][TYPE_COUNT]; /* an army's are the product of its pieces' */
    Army pool[BELIEF_POOL];            /* draws, from which others are reached in a few swaps */
} Belief;

/* The history's game must be in play. A Belief points into itself, so it may not be copied. A
 * naive reading takes the enemy to play as we do, and makes little of how its pieces behave. */
void belief_read(Belief *belief, const Model *model, const History *history, bool naive, Rng *rng);

/* Draws an army that would have produced the history. Many threads may share one belief. */
void belief_draw(const Belief *belief, Rng *rng, Army *army);

/* Draws an army and an archetype, and sets out the present as it would be with them. */
void belief_imagine(const Belief *belief, Rng *rng, World *world);

#endif
