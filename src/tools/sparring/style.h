/* Sparring partners for the computer opponent. They share the notebook with it and nothing else,
 * so that beating them means more than beating itself. */
#ifndef JMC_TESTS_SPARRING_STYLE_H
#define JMC_TESTS_SPARRING_STYLE_H

#include "core/history.h"

/* A formation, and what its pieces want. Weights are in the units of `worth` in tactics.c. */
typedef struct {
    const char *name;
    const char *formation; /* ids; it may be mirrored, and its minor pieces are shuffled */
    bool one_bridge;       /* it crosses only at the bridge that its general starts beside */
    bool waits;            /* it stays at home until the enemy is spent */
    double march;          /* for a step toward the enemy's headquarters */
    double caution;        /* how much it minds standing where it can be taken */
    double vigilance;      /* how hard it hunts intruders */
    double raid;           /* for a plane's attack on or beside the enemy's headquarters */
} Style;

/* NULL if there is no style of that name. */
const Style *style_named(const char *name);

/* These two make an Engine whose context is a Style. */
void style_arrange(const void *context, uint64_t seed, Rules rules, PieceType *formation);
Move style_choose(const void *context, uint64_t seed, const History *history,
                  uint32_t milliseconds);

#endif
