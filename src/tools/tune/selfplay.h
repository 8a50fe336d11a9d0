/* The model plays one of the league, and the game says how the weights should move. */
#ifndef JMC_TOOLS_TUNE_SELFPLAY_H
#define JMC_TOOLS_TUNE_SELFPLAY_H

#include "tools/tune/gradient.h"
#include "tools/tune/league.h"

/* Sums over games. It is all floats, so that tallies can be added as arrays. */
typedef struct {
    float games[ARCHETYPE_COUNT];
    float points[ARCHETYPE_COUNT]; /* the learner's, with a draw as half */
    float readings;
    float surprise;                      /* at the enemy's types */
    float placed[ARMY_SIZE][TYPE_COUNT]; /* in the learner's own formations */
} Tally;

enum { HQ_INDEX = ARMY_SIZE - 3 };

/* The share of the learner's formations that have a type as an entry. */
float tally_share(const Tally *tally, unsigned index, PieceType type);

/* How hard those formations are to guess: the mean entropy of a square. */
float tally_bits(const Tally *tally);

/* Plays one game and adds what it teaches. `lately` is the tally of the games before. */
void selfplay_learn(Gradient *gradient, const League *league, const Tally *lately, Rng *rng,
                    Tally *tally);

#endif
