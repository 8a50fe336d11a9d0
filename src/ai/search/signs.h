/* What one player has noticed of how its enemy behaves: the likelihood network's inputs. Each sign
 * counts once, however often it is shown, so that a long game stays like those that were learnt. */
#ifndef JMC_AI_SEARCH_SIGNS_H
#define JMC_AI_SEARCH_SIGNS_H

#include "ai/search/world.h"

typedef struct {
    uint64_t words[(SIGN_COUNT + 63) / 64];
} SignSet;

typedef struct {
    SignSet shown;
    TypeSet looks; /* as they were last, if it has fallen */
    Square square; /* NO_SQUARE once it has */
    bool has_won;
    bool crossed;
    unsigned moves;
    unsigned idle;   /* the turns for which it has been free to step, and has not */
    unsigned spared; /* the turns for which it has stood beside a piece of ours */
} Suspect;

typedef struct {
    Side viewer;
    unsigned count;
    Suspect pieces[ARMY_SIZE];    /* the enemy's, in the order of their origins */
    uint8_t numbers[BOARD_CELLS]; /* of the enemy piece on each square */
    uint8_t reputes[BOARD_CELLS]; /* what the enemy has seen our piece on each square do */
    SignSet shown;                /* by the enemy as a whole */
    unsigned turns;
    unsigned set_out;  /* how many pieces have moved */
    unsigned crossers; /* and how many have crossed the river */
    unsigned advances; /* how many moves went toward our headquarters */
    unsigned repeats;  /* and how many were by the piece that moved last */
    unsigned run;      /* how many in a row that piece has made */
} Signs;

/* The board's enemy types are a guess, and neither of these reads them. */
void signs_start(Signs *signs, const Bitboard *board, Side viewer);

/* Follows a move in `memory` too. Call it before the board carries the move out. */
void signs_follow(Signs *signs, Memory *memory, const Bitboard *board, Move move);

/* These list the inputs that are active, and return how many there are. */
unsigned signs_of_enemy(const Signs *signs, uint16_t *active);
unsigned signs_of_piece(const Signs *signs, unsigned piece, uint16_t *active);

#endif
