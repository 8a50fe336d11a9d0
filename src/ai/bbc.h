/* The level `bbc`: the stronger player of the disc's full edition. It keeps no memory of its own,
 * and works only in bytes and words, so every machine plays alike. */
#ifndef JMC_AI_BBC_H
#define JMC_AI_BBC_H

#include "core/moves.h"
#include "core/random.h"
#include "core/view.h"
#include "play/dossier.h"

/* Chances and weights are fractions of 256. */
typedef uint8_t Fraction;

/* Scratch space. Only `from` and `to` mean anything once bbc_choose has returned. */
typedef struct {
    Square from;
    Square to;

    Fraction odds[ARMY_SIZE * TYPE_COUNT]; /* a row of types for each entry of the dossier */
    Fraction scale[TYPE_COUNT];
    uint16_t total[TYPE_COUNT];
    uint8_t unplaced[TYPE_COUNT];

    /* The board. */
    Square links[BOARD_CELLS * DIRECTION_COUNT]; /* a square with fewer is linked to itself */
    uint8_t steps_home[BOARD_CELLS];
    Square queue[BOARD_CELLS];
    uint8_t queued;
    Square home;
    Square goal;
    const uint8_t *alarm; /* the row of the weights that suits what holds its home */
    uint8_t officers;
    uint8_t enemies;
    uint8_t restlessness; /* what a lull or a lead adds to the gain of any battle */
    uint8_t luck;

    /* How an attack by `type` would go: on each type, and on each entry of the dossier. */
    PieceType type;
    Outcome outcomes[TYPE_COUNT];
    Fraction beats[ARMY_SIZE];
    Fraction removes[ARMY_SIZE]; /* by a win or a tie */
    Fraction stops[ARMY_SIZE];   /* an officer is removed */
    uint16_t spoils[ARMY_SIZE];  /* the mean prize, times 256 */

    /* What each square means to the piece that is being considered. */
    uint8_t worth;
    uint8_t guard;                 /* how much it is needed at home */
    uint8_t prospect[BOARD_CELLS]; /* of going there, and on from there */
    uint8_t danger[BOARD_CELLS];
    uint8_t profit[BOARD_CELLS]; /* of the battle there, beyond its cost */
    uint8_t cost[BOARD_CELLS];   /* of the battle there, beyond its gain */
    Fraction wins[BOARD_CELLS];  /* the chance of getting there */

    /* Its pieces that move, strongest first, and the best move of each. */
    Square movers[ARMY_SIZE];
    Square best_target[ARMY_SIZE];
    int best_score[ARMY_SIZE];
    Square targets[TARGETS_SIZE];

    /* How much the other pieces wish that the friend on a square would move. */
    uint8_t wish[BOARD_CELLS];
} Bbc;

FIXED(Bbc, bbc);

/* The formation is valid under every house rule. */
void bbc_formation(WITH(Random *rng, PieceType *formation));

/* Sets `from` and `to`. The view and the dossier must be its own, on its turn, in a game in play.
 * `luck` breaks ties, and may be the same for a whole game. */
void bbc_choose(WITH(Bbc *bbc, WITH(const View *view, WITH(const Dossier *dossier, uint8_t luck))));

#endif
