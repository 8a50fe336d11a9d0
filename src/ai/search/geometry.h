/* Tables of the board's shape. Call geometry_init, from any thread, before reading them. */
#ifndef JMC_AI_SEARCH_GEOMETRY_H
#define JMC_AI_SEARCH_GEOMETRY_H

#include "core/board.h"

#include <stddef.h>

/* A bit for each cell. A piece in a headquarters sets both of its cells, so that shifting a set
 * moves every piece in it correctly. */
typedef uint64_t Cells;

#define CELL(cell) ((Cells)1 << (cell))
#define SECOND_HQ_CELLS (CELL(RED_HQ + 1) | CELL(BLUE_HQ + 1))

enum {
    SQUARE_COUNT = SIDE_COUNT * ARMY_SIZE,
    NOWHERE = BOARD_CELLS - 1, /* a spare cell, from which nothing can be reached */
    SPOT_COUNT = 24,
    MAX_DISTANCE = 12,
    RING_COUNT = 16 /* the next power of two */
};

/* How a square lies to a piece, for the side that might move there. The first are distances. */
enum {
    RELATION_FAR = 7,
    RELATION_SCREEN,                     /* 1 to 3 away, and nearer our headquarters than it */
    RELATION_FILE = RELATION_SCREEN + 3, /* on its file: 2 ahead of us, or any other way */
    RELATION_HOME = RELATION_FILE + 2,   /* our headquarters, 1 to 4 or more away */
    RELATION_COUNT = RELATION_HOME + 4
};

/* An x86 address can scale an index by 8 but not by 32, so the table has done the rest. */
enum { RELATION_SCALE = 4 };

typedef struct {
    Square squares[SQUARE_COUNT];
    Square square_of[BOARD_CELLS];
    Cells cells_of[BOARD_CELLS];
    Square neighbours[BOARD_CELLS][DIRECTION_COUNT]; /* with repeats, where there are fewer */
    Cells rays[BOARD_CELLS][DIRECTION_COUNT];   /* as far as an engineer could slide from a cell */
    Cells flights[BOARD_CELLS];                 /* the squares that a plane reaches */
    uint8_t distance[BOARD_CELLS][BOARD_CELLS]; /* in steps, over the bridges */
    Cells within[BOARD_CELLS][RING_COUNT];
    /* A square as a side sees it, with left and right alike. The first 12 are its own half. */
    uint8_t spot[SIDE_COUNT][BOARD_CELLS];
    /* The squares ahead, behind, toward the middle and toward the edge; or NOWHERE. */
    Square around[SIDE_COUNT][BOARD_CELLS][DIRECTION_COUNT];
    /* [side][the piece's square][square], times RELATION_SCALE */
    uint8_t relation[SIDE_COUNT][BOARD_CELLS][BOARD_CELLS];
} Geometry;

extern Geometry geometry;

void geometry_init(void);

static inline Square cells_first(Cells cells)
{
    return (Square)__builtin_ctzll(cells);
}

/* Removes the lowest cell from a set that is not empty. */
static inline Square cells_pop(Cells *cells)
{
    Square first = cells_first(*cells);

    *cells &= *cells - 1;
    return first;
}

/* One bit for each square, where a headquarters may have had either or both. */
static inline Cells cells_squares(Cells cells)
{
    return (cells | (cells & SECOND_HQ_CELLS) >> 1) & ~SECOND_HQ_CELLS;
}

static inline unsigned cells_count(Cells cells)
{
    return (unsigned)__builtin_popcountll(cells);
}

/* 0 for files a to c, and 1 for the others. */
static inline unsigned flank_of(Square square)
{
    return FILE_OF(square) >= FILE_COUNT / 2;
}

static inline unsigned at_most(unsigned value, unsigned limit)
{
    return value < limit ? value : limit;
}

/* How many steps away the nearest of some squares is, or `limit` if that is less. */
static inline unsigned nearest(Square origin, Cells squares, unsigned limit)
{
    const Cells *within = geometry.within[origin];
    size_t distance = 0;

    /* A binary search, with no branches. */
#pragma GCC unroll 4
    for (size_t leap = limit < RING_COUNT / 2 ? RING_COUNT / 4 : RING_COUNT / 2; leap; leap /= 2) {
        distance += leap * !(within[distance + leap - 1] & squares);
    }
    return at_most((unsigned)distance, limit);
}

#endif
