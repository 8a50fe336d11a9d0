/* Who the model plays in training, and how each side sets up. */
#ifndef JMC_TOOLS_TUNE_LEAGUE_H
#define JMC_TOOLS_TUNE_LEAGUE_H

#include "tools/tune/optimiser.h"
#include "tools/tune/script.h"
#include "tools/tune/style.h"

/* A model that has mostly played itself learns to race, and leaves its home open to a rush. One
 * that has mostly met rushes can be outwitted by a patient enemy. So it is fitted in stages. */
typedef enum {
    STAGE_GROUNDING,
    STAGE_DEFENCE,  /* mostly rushes */
    STAGE_RESPONSE, /* nobody but the rival */
    STAGE_ANSWER,   /* everybody, and the rival often */
    STAGE_DISGUISE, /* mostly rushes again */
    STAGE_POLISH,   /* everybody, and mostly those who play well */
    STAGE_SETUP,    /* only the formations learn, from openings */
    STAGE_PRACTICE, /* the formations stay as they are, and the rest learns to use them */
    STAGE_RAID,     /* a response that has to win in the opening */
    STAGE_COUNT
} Stage;

typedef struct {
    /* In games out of a hundred. A rush is soon over, and so teaches little for each game. */
    unsigned shares[ARCHETYPE_COUNT];
    Learning learning;
    /* A short lesson is quicker and less noisy, but teaches the policy the value network's
     * mistakes, so it waits until that network is good. */
    unsigned lesson_depth;
    unsigned deadline; /* the ply at which the learner loses a game that is not over, or 0 */
    bool disguised;    /* whether the learner pays more for a formation that is easy to guess */
    bool exploits;     /* whether it is fitted only to beat the rival, and need not be sound */
} StageSettings;

extern const StageSettings stage_settings[STAGE_COUNT];

/* Models that take the place of the styled opponents, if there are any. */
enum { MAX_RIVALS = 8 };
typedef struct {
    const Model *models[MAX_RIVALS];
    unsigned count;
} Rivals;

typedef struct {
    const Model *model; /* the one that learns */
    Rivals rivals;
    bool taught; /* a script makes the learner's moves, and the policy copies them */
    Stage stage;
} League;

typedef struct {
    StyleBias style;
    Policy policy;
    Script script;              /* unless SCRIPT_NONE, it makes the moves in place of the policy */
    bool competes;              /* its archetype's policy learns to win, and not to copy it */
    const SetupWeights *fitted; /* the weights that learn from its formation; may be NULL */
    PieceType formation[ARMY_SIZE];
} Entrant;

/* Mostly the standard ones. */
Rules league_rules(Rng *rng);

void league_learner(const League *league, Rules rules, Rng *rng, Entrant *entrant);
void league_opponent(const League *league, Rules rules, Rng *rng, Entrant *entrant);

/* Starts an exploiter again, from the model's own policy with a new style and set-up, so that it
 * looks for another weakness. */
void league_renew(Model *model, unsigned exploiter, Rng *rng);

#endif
