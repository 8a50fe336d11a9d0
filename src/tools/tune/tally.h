/* The learner's results and formations over many games. */
#ifndef JMC_TOOLS_TUNE_TALLY_H
#define JMC_TOOLS_TUNE_TALLY_H

#include "ai/search/model.h"

/* It is all floats, so that tallies can be added as arrays. */
typedef struct {
    float games[ARCHETYPE_COUNT];
    float points[ARCHETYPE_COUNT]; /* the learner's, with a draw as half */
    float readings;
    float surprise;                      /* at the enemy's types */
    float placed[ARMY_SIZE][TYPE_COUNT]; /* in the learner's own formations */
} Tally;

enum { HQ_INDEX = ARMY_SIZE - 3 };

/* From 1 for a win to -1 for a loss. */
void tally_add_result(Tally *tally, Archetype enemy, float result);
void tally_add_formation(Tally *tally, const PieceType *formation);

/* The share of the learner's formations that have a type as an entry. */
float tally_share(const Tally *tally, unsigned index, PieceType type);

/* How hard those formations are to guess: the mean entropy of a square. */
float tally_bits(const Tally *tally);

#endif
