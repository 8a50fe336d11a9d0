/* Self-play alone settles into one timid way of playing, and never learns to meet another. A style
 * pulls a side's pieces the same way for move after move, so that it rushes, raids or waits. */
#ifndef JMC_TOOLS_TUNE_STYLE_H
#define JMC_TOOLS_TUNE_STYLE_H

#include "ai/rng.h"
#include "ai/search/world.h"

typedef struct {
    Lanes march;    /* what each type gains by a step toward the enemy's headquarters */
    Lanes raid;     /* and by entering it */
    Lanes stay;     /* by keeping to its own half */
    Lanes garrison; /* and to its own headquarters */
    unsigned plies; /* how long it lasts; 0 for no style */
} StyleBias;

/* A leaning that the policy's own judgement can overrule. */
StyleBias style_mild(Rng *rng);

/* One that it cannot: some officers march, whatever is in the way. */
StyleBias style_headlong(Rng *rng);

/* It leaves the other side to attack, as a rule for the whole game. */
StyleBias style_turtle(Rng *rng);

/* Call it before each move. It adds the style to the side's field, and in time takes it away. */
void style_apply(const StyleBias *style, World *world, Side side, unsigned ply);

/* Makes the style part of a policy. */
void style_instil(const StyleBias *style, PolicyWeights *weights);

/* Odds for a formation that is meant to attack. */
void style_bold_setup(SetupWeights *weights, Rng *rng);

/* Makes a general likelier to hold the headquarters, and gives the mines new habits. */
void style_garrison_setup(SetupWeights *weights, Rng *rng);

#endif
