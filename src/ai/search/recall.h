/* A player's history, digested so that the present can be rebuilt quickly for any enemy army. */
#ifndef JMC_AI_SEARCH_RECALL_H
#define JMC_AI_SEARCH_RECALL_H

#include "ai/search/signs.h"

/* The enemy's types, in the notebook's order. After a start from a position, the entries beyond the
 * notebook's hold the types that were never on the board. */
typedef struct {
    PieceType types[ARMY_SIZE];
} Army;

/* Pieces are numbered in the order of their origins, as in the notebook. */
typedef struct {
    uint8_t own;
    uint8_t enemy;
    bool we_attacked;
    Outcome outcome;
} Encounter;

typedef struct {
    View now;
    Memory memory; /* but for our pieces' looks, which depend on what they have fought */
    Square squares[SIDE_COUNT][ARMY_SIZE]; /* NO_SQUARE for a piece that is not on the board */
    TypeSet moved_like[ARMY_SIZE];         /* our pieces' looks, from their moves alone */
    unsigned encounter_count;
    Encounter encounters[SQUARE_COUNT];
    Signs signs;
} Recall;

/* The start, if the enemy has that army, and the number of the piece on each square. */
void recall_start(const History *history, const Army *guess, Position *start, uint8_t *numbers);

/* `guess` is any army that fits. It only stands in for the enemy while the moves are replayed. */
void recall_read(Recall *recall, const History *history, const Army *guess);

/* The present, if the enemy has that army. */
void recall_imagine(const Recall *recall, const Army *army, Position *position, Memory *memory);

#endif
