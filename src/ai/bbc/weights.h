/* The numbers that src/tools/fit_bbc fits. docs/computer.md has the command. */
#ifndef JMC_AI_BBC_WEIGHTS_H
#define JMC_AI_BBC_WEIGHTS_H

#include "ai/bbc.h"

/* Steps from its own headquarters beyond this many are all alike. */
enum { FAR = 7 };

/* The squares of one wing of a formation, from the back corner. */
enum { WING_FILES = FILE_COUNT / 2, SPOT_COUNT = WING_FILES * RANK_COUNT / 2 };

/* An enemy piece's conduct is its spot, for as long as it keeps still, and then one of these. */
enum { HAS_MOVED = SPOT_COUNT, HAS_CROSSED, HAS_FALLEN, CONDUCT_COUNT };

typedef struct {
    uint8_t prize[TYPE_COUNT]; /* for removing an enemy piece */
    uint8_t worth[MINE];       /* of its own pieces */
    uint8_t mastery;           /* added to that, for beating all that the enemy has left */
    uint8_t scarcity[4];       /* added to an officer's worth, by how many others are left */
    Fraction zeal[MINE];       /* how keenly each type follows its prospects */
    uint8_t alarm[2][FAR + 1]; /* for removing an officer, by its steps from home; [1] if mined */
    Fraction post[FAR + 1];    /* how well a piece guards home from so many steps away */
    uint8_t garrison;          /* how much it is needed there when nothing threatens */
    uint8_t storm;             /* for removing the piece in the enemy's headquarters */
    uint8_t capture;           /* for an officer's entering it */
    uint8_t news[2];           /* for what a lost battle tells of a still or a moving piece */
    Fraction caution[2];       /* the chance that such a neighbour will attack */
    Fraction pursuit[2];       /* how much of a battle's profit is lost on such a piece from afar */
    uint8_t pressure;          /* for any battle, by each piece of its lead */
    uint8_t boldness;          /* for any attack */
    Fraction appetite;         /* for the profit of an attack */
    Fraction impatience;       /* for an attack, by each move of a lull */
    Fraction step_loss;        /* of a prospect, for each step */
    Fraction friend_loss;      /* and for each friend in the way */
    Fraction courtesy;         /* for making way */
} BbcWeights;

/* Only the fitter changes these. */
extern BbcWeights bbc_weights;
extern uint8_t bbc_prior[CONDUCT_COUNT][TYPE_COUNT]; /* how likely each type is */
extern uint8_t bbc_liking[SPOT_COUNT][TYPE_COUNT];

#endif
