/* Scripts that walk their generals at the headquarters, as a person's first plan does. They are
 * blind: they remember nothing, fear nothing and defend nothing. */
#ifndef JMC_TOOLS_SPARRING_RUSH_H
#define JMC_TOOLS_SPARRING_RUSH_H

#include "core/history.h"

enum { RUSH_LEADERS = 5 };

typedef struct {
    const char *name;
    uint8_t leader_count;
    PieceType leaders[RUSH_LEADERS]; /* in the order that they set out */
    bool both_bridges;               /* the leaders start at each bridge in turn */
    uint8_t abreast;                 /* how many of them take turns to move */
} Rush;

/* A tuner may train on the drills. The trials are kept for measuring. */
enum { RUSH_DRILLS = 3, RUSH_TRIALS = 6 };
extern const Rush rush_drills[RUSH_DRILLS];
extern const Rush rush_trials[RUSH_TRIALS];

/* The drills by number. After those that have names, they are drawn by lot, but none is a trial. */
Rush rush_drill(unsigned number);

/* NULL if there is no script of that name. */
const Rush *rush_named(const char *name);

/* These two make an Engine whose context is a Rush. */
void rush_arrange(const void *context, uint64_t seed, Rules rules, PieceType *formation);
Move rush_choose(const void *context, uint64_t seed, const History *history, uint32_t milliseconds);

#endif
