/* The shape of every number that src/tools/tune fits. The numbers are in search.weights. */
#ifndef JMC_AI_SEARCH_MODEL_H
#define JMC_AI_SEARCH_MODEL_H

#include "ai/search/geometry.h"
#include "ai/search/looks.h"

/* A weight is in fixed point: this much is 1.0. */
enum { WEIGHT_ONE = 512 };

/* Sixteen weights that are added at once; in the policy, one for each type of the moving piece.
 * They are unsigned so that a sum may wrap, and are read as int16_t. */
enum { LANE_COUNT = TYPE_COUNT };
typedef uint16_t Lanes __attribute__((vector_size(2 * LANE_COUNT), aligned(32)));

/* The sorts of player that the model has met. It has a policy for each, and works out from an
 * enemy's moves which it is most like. */
typedef enum {
    ARCHETYPE_OWN,    /* the computer itself */
    ARCHETYPE_STYLED, /* the same, with a leaning to attack, raid or wait */
    ARCHETYPE_TURTLE, /* the same, but it keeps to its half and garrisons its headquarters */
    ARCHETYPE_HASTY,  /* these two have been fitted to beat it */
    ARCHETYPE_PATIENT,
    ARCHETYPE_RUSH, /* from here on, the policy network is left out */
    ARCHETYPE_EASY,
    ARCHETYPE_BBC,
    ARCHETYPE_RANDOM,
    ARCHETYPE_COUNT
} Archetype;

enum { EXPLOITER_COUNT = ARCHETYPE_RUSH - ARCHETYPE_HASTY };

/* What is on a square, to the side that is choosing a move: its own piece by type, an enemy by
 * guise. */
enum { KIND_ENEMY = TYPE_COUNT, KIND_EMPTY = KIND_ENEMY + GUISE_COUNT, KIND_COUNT };
typedef enum { HOLDER_SELF, HOLDER_ENEMY, HOLDER_NOBODY, HOLDER_COUNT } Holder;

typedef enum {
    MANNER_OTHER,
    MANNER_ROUTE, /* the piece's best step toward a prize */
    MANNER_ATTACK,
    MANNER_GAMBLE, /* an attack on a piece that may be a mine */
    MANNER_COUNT
} Manner;

/* The state of the game, as several facts that each select one row. policy.c defines them. */
enum {
    FACT_LULL = 0,
    FACT_OFFICERS = FACT_LULL + 8,
    FACT_FALLEN = FACT_OFFICERS + 8,
    FACT_LEAD = FACT_FALLEN + 8,
    FACT_ENEMIES = FACT_LEAD + 7,
    FACT_STILL = FACT_ENEMIES + 6,
    FACT_GARRISONS = FACT_STILL + 8,
    FACT_INTRUDER = FACT_GARRISONS + 9,
    FACT_ROWS = FACT_INTRUDER + 6,
    FACT_COUNT = 8
};

/* Bits that describe a move apart from where it goes. */
enum { TRAIT_FIRST = 1, TRAIT_LONG = 2, TRAIT_AGAIN = 4, TRAIT_BACK = 8, TRAIT_COUNT = 16 };

/* Where a piece wants to go. A square's prize is that of its kind and that of its spot. */
typedef struct {
    Lanes by_kind[KIND_COUNT];
    Lanes by_spot[HOLDER_COUNT][SPOT_COUNT];
    Lanes cost[KIND_COUNT]; /* of passing through a square; always above 0 */
} RouteWeights;

/* How much a side likes a move, in natural-log odds. */
typedef struct {
    Lanes place[SPOT_COUNT];
    Lanes by_kind[KIND_EMPTY][RELATION_COUNT];
    Lanes by_spot[HOLDER_NOBODY][SPOT_COUNT][RELATION_COUNT]; /* by the other piece's spot */
    Lanes by_fact[FACT_ROWS][MANNER_COUNT];
    Lanes by_trait[TRAIT_COUNT];
    RouteWeights routes;
} PolicyWeights;

/* The policy network's inputs; policy_net.h defines them. */
enum { FLANK_COUNT = 2, CELL_SLOTS = FLANK_COUNT * SPOT_COUNT, GUISE_SLOTS = GUISE_COUNT + 1 };
enum { NEAR_STEPS = 5, ALARM_STEPS = 6, KIND_SLOTS = KIND_COUNT + 1 };
enum {
    FEATURE_PIECE = 0,
    FEATURE_FACT = FEATURE_PIECE + KIND_EMPTY * CELL_SLOTS,
    FEATURE_FALLEN = FEATURE_FACT + FACT_ROWS,
    FEATURE_VANGUARD = FEATURE_FALLEN + TYPE_COUNT,
    FEATURE_TO = FEATURE_VANGUARD + MAX_DISTANCE + 1,
    FEATURE_FROM = FEATURE_TO + MINE * SPOT_COUNT,
    FEATURE_TRAITS = FEATURE_FROM + SPOT_COUNT,
    FEATURE_TARGET = FEATURE_TRAITS + TRAIT_COUNT * MANNER_COUNT,
    FEATURE_MENACE_TO = FEATURE_TARGET + MINE * GUISE_SLOTS,
    FEATURE_MENACE_FROM = FEATURE_MENACE_TO + MINE * GUISE_SLOTS,
    FEATURE_INTRUDER = FEATURE_MENACE_FROM + MINE * GUISE_SLOTS,
    FEATURE_GARRISON = FEATURE_INTRUDER + MINE * GUISE_SLOTS,
    FEATURE_AROUND = FEATURE_GARRISON + MINE * GUISE_SLOTS,
    FEATURE_CHASE = FEATURE_AROUND + 2 * DIRECTION_COUNT * KIND_SLOTS,
    FEATURE_HOME = FEATURE_CHASE + ALARM_STEPS * NEAR_STEPS * NEAR_STEPS,
    FEATURE_GOAL = FEATURE_HOME + ALARM_STEPS * NEAR_STEPS * NEAR_STEPS,
    FEATURE_REPLY = FEATURE_GOAL + 2 * NEAR_STEPS * (MAX_DISTANCE + 1),
    FEATURE_COUNT = FEATURE_REPLY + NEAR_STEPS * NEAR_STEPS
};

enum { NET_ROWS = 3, NET_UNITS = NET_ROWS * LANE_COUNT };

typedef struct {
    Lanes inputs[FEATURE_COUNT][NET_ROWS];
    Lanes output[MINE][NET_ROWS]; /* by the type that moves */
} NetWeights;

/* The value network's inputs; value.c defines them. The first are for each side. */
enum { RIVAL_STEPS = 6, RACE_STEPS = 8, MARGIN_STEPS = 6, HUNTER_STEPS = 7, LULL_STEPS = 10 };
enum {
    INPUT_PLACE = 0,
    INPUT_GUISE = INPUT_PLACE + TYPE_COUNT * SPOT_COUNT,
    INPUT_RIVALS = INPUT_GUISE + MINE * GUISE_COUNT,
    INPUT_HUNTED = INPUT_RIVALS + MINE * RIVAL_STEPS,
    INPUT_RACE = INPUT_HUNTED + MINE * 2,
    INPUT_SIEGE = INPUT_RACE + RACE_STEPS * MARGIN_STEPS,
    INPUT_OFFICERS = INPUT_SIEGE + RACE_STEPS * 4,
    INPUT_MOVERS = INPUT_OFFICERS + 2 * 7,
    INPUT_FLANK = INPUT_MOVERS + 9,
    INPUT_HUNTER = INPUT_FLANK + TYPE_COUNT * SPOT_COUNT,
    INPUT_ARCHETYPE = INPUT_HUNTER + SPOT_COUNT * HUNTER_STEPS,
    SIDE_INPUTS = INPUT_ARCHETYPE + ARCHETYPE_COUNT,
    INPUT_PAIR = SIDE_COUNT * SIDE_INPUTS,
    INPUT_LULL = INPUT_PAIR + 2 * TYPE_COUNT * TYPE_COUNT,
    INPUT_RULES = INPUT_LULL + LULL_STEPS,
    INPUT_COUNT = INPUT_RULES + 4
};

enum { VALUE_ROWS = 6, VALUE_UNITS = VALUE_ROWS * LANE_COUNT };

/* One hidden layer. INPUT_RULES serves as its bias. */
typedef struct {
    Lanes inputs[INPUT_COUNT][VALUE_ROWS];
    Lanes output[VALUE_ROWS];
} ValueWeights;

/* The likelihood network's inputs; signs.c defines them. The first are of one enemy piece. */
enum { SCALE_STEPS = 10, REPUTE_COUNT = 8, HEADING_COUNT = 3, BATTLE_SIGNS = TYPE_COUNT * 3 * 2 };
enum {
    SIGN_ORIGIN = 0,
    SIGN_SPOT = SIGN_ORIGIN + SPOT_COUNT,
    SIGN_STEP = SIGN_SPOT + 2 * (SPOT_COUNT + 1),
    SIGN_SET_OUT = SIGN_STEP + SPOT_COUNT * HEADING_COUNT,
    SIGN_CROSSED = SIGN_SET_OUT + 2 * SCALE_STEPS,
    SIGN_MOVES = SIGN_CROSSED + 2 * SCALE_STEPS,
    SIGN_RUN = SIGN_MOVES + SCALE_STEPS,
    SIGN_IDLE = SIGN_RUN + SCALE_STEPS,
    SIGN_ATTACKED = SIGN_IDLE + 2 * SCALE_STEPS,
    SIGN_NEARED = SIGN_ATTACKED + REPUTE_COUNT * 3 * 2,
    SIGN_LEFT = SIGN_NEARED + REPUTE_COUNT * 3 * 2 * 2,
    SIGN_SPARED = SIGN_LEFT + REPUTE_COUNT * 2 * 2,
    SIGN_FOUGHT = SIGN_SPARED + REPUTE_COUNT * 2 * 2 * 3,
    SIGN_GUARDED = SIGN_FOUGHT + BATTLE_SIGNS,
    PIECE_SIGNS = SIGN_GUARDED + 4 * 4,

    SIGN_NO_PIECE = PIECE_SIGNS,
    SIGN_TURN = SIGN_NO_PIECE + 1,
    SIGN_OPENING = SIGN_TURN + SCALE_STEPS * HEADING_COUNT * 8,
    SIGN_BATTLE = SIGN_OPENING + 3 * SPOT_COUNT,
    SIGN_ALARM = SIGN_BATTLE + 2 * BATTLE_SIGNS,
    SIGN_SPREAD = SIGN_ALARM + 4 * 3,
    SIGN_DRIVE = SIGN_SPREAD + SCALE_STEPS * SCALE_STEPS,
    SIGN_FOCUS = SIGN_DRIVE + SCALE_STEPS * 6,
    SIGN_COUNT = SIGN_FOCUS + SCALE_STEPS * 6
};

enum { LIKELIHOOD_ROWS = 4, LIKELIHOOD_UNITS = LIKELIHOOD_ROWS * LANE_COUNT };

typedef struct {
    Lanes inputs[SIGN_COUNT][LIKELIHOOD_ROWS];
    Lanes types[TYPE_COUNT][LIKELIHOOD_ROWS];
    Lanes archetypes[ARCHETYPE_COUNT][LIKELIHOOD_ROWS];
} LikelihoodWeights;

/* How two squares of a formation lie to each other. */
typedef enum { TIE_NONE, TIE_FLANK, TIE_BESIDE, TIE_AHEAD, TIE_BEHIND, TIE_COUNT } Tie;

/* A formation's natural-log odds are the sum of these, over its pieces and its pairs of pieces. */
typedef struct {
    Lanes by_spot[SPOT_COUNT / 2];
    Lanes by_tie[TIE_COUNT][TYPE_COUNT];
} SetupWeights;

typedef struct {
    PolicyWeights policies[ARCHETYPE_COUNT];
    NetWeights net;
    ValueWeights value;
    LikelihoodWeights likelihood;
    SetupWeights setup;
    SetupWeights exploiter_setups[EXPLOITER_COUNT]; /* only the tuner reads these */
} Model;

enum { WEIGHT_COUNT = sizeof(Model) / sizeof(int16_t) };

typedef union {
    int16_t weights[WEIGHT_COUNT];
    Model model;
} FlatModel;

/* The build makes this from search.weights. */
extern const FlatModel shipped;

static inline float weight_value(uint16_t weight)
{
    return (float)(int16_t)weight / WEIGHT_ONE;
}

static inline Holder kind_holder(unsigned kind)
{
    return (Holder)((kind >= KIND_ENEMY) + (kind >= KIND_EMPTY));
}

#endif
