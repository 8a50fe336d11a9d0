/* Who the model plays in training, and how each side sets up. */
#ifndef JMC_TOOLS_TUNE_LEAGUE_H
#define JMC_TOOLS_TUNE_LEAGUE_H

#include "tools/tune/script.h"
#include "tools/tune/style.h"

typedef struct {
    const Model *model;  /* the one that learns */
    const Model *target; /* if not NULL, it is the only opponent */
    bool taught;         /* a script makes the learner's moves, and the policy copies them */
} League;

typedef struct {
    StyleBias style;
    Policy policy;
    Script script;              /* unless SCRIPT_NONE, it makes the moves in place of the policy */
    bool competes;              /* its archetype's policy learns to win, and not to copy it */
    const SetupWeights *fitted; /* the weights that learn from its formation; may be NULL */
    PieceType formation[ARMY_SIZE];
} Entrant;

void league_learner(const League *league, Rules rules, Rng *rng, Entrant *entrant);
void league_opponent(const League *league, Rules rules, Rng *rng, Entrant *entrant);

/* Starts an exploiter again, from the model's own policy with a new style and set-up, so that it
 * looks for another weakness. */
void league_renew(Model *model, unsigned exploiter, Rng *rng);

#endif
