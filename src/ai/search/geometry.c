#include "ai/search/geometry.h"

#include "core/moves.h"

#include <pthread.h>
#include <string.h>

Geometry geometry;

/* Where the core lets a piece go on an empty board. */
static Cells reach_alone(PieceType type, Square square)
{
    Piece board[BOARD_CELLS] = {EMPTY};
    Square targets[TARGETS_SIZE];
    Cells reached = 0;

    board[square] = PIECE(RED, type);
    for (uint8_t i = moves_from(board, square, targets); i-- > 0;) {
        reached |= CELL(targets[i]);
    }
    return reached;
}

static Cells ray(Square cell, Direction direction)
{
    Cells cells = 0;

    for (;;) {
        Square next = cell_beside(cell, direction);

        if (next == NO_SQUARE || (HALF_OF(next) != HALF_OF(cell) && !is_bridge_end(cell))) {
            return cells;
        }
        cell = next;
        cells |= CELL(cell);
    }
}

static void measure_from(Square origin, const Cells *steps)
{
    Cells reached = 0;
    Cells ring = CELL(origin);

    for (unsigned distance = 0; distance < RING_COUNT; ++distance) {
        Cells next = 0;

        reached |= ring;
        geometry.within[origin][distance] = reached;
        while (ring) {
            Square square = cells_pop(&ring);

            geometry.distance[origin][square] = (uint8_t)distance;
            next |= steps[square];
        }
        ring = next & ~reached;
    }
}

static bool share_file(Square first, Square second)
{
    const Cells file_a = 0x0101010101010101U;
    Cells files = geometry.cells_of[first] >> (RANK_OF(first) * RANK_STEP);

    return (files * file_a & geometry.cells_of[second]) != 0;
}

static unsigned relation(Side side, Square piece, Square square)
{
    const uint8_t *from_home = geometry.distance[HQ_OF(side)];
    unsigned distance = geometry.distance[piece][square];

    if (distance == 0) {
        return 0;
    }
    if (square == HQ_OF(side)) {
        return RELATION_HOME + at_most(distance, 4) - 1;
    }
    if (distance > 1 && share_file(piece, square)) {
        bool ahead = (piece > square) == (side == RED);

        return distance == 2 && ahead ? RELATION_FILE : RELATION_FILE + 1;
    }
    if (distance <= 3 && from_home[square] < from_home[piece]) {
        return RELATION_SCREEN + distance - 1;
    }
    return at_most(distance, RELATION_FAR);
}

static void describe_cell(Square cell)
{
    unsigned file = at_most(FILE_OF(cell), FILE_COUNT - 1U - FILE_OF(cell));

    geometry.square_of[cell] = square_of(cell);
    geometry.cells_of[square_of(cell)] |= CELL(cell);
    geometry.spot[RED][cell] = (uint8_t)(RANK_OF(cell) * 3U + file);
    geometry.spot[BLUE][cell] = (uint8_t)((RANK_COUNT - 1U - RANK_OF(cell)) * 3U + file);
    for (Direction direction = 0; direction < DIRECTION_COUNT; ++direction) {
        geometry.rays[cell][direction] = ray(cell, direction);
    }
}

static void list_neighbours(Square square, Cells steps)
{
    for (unsigned i = 0; i < DIRECTION_COUNT; ++i) {
        geometry.neighbours[square][i] = steps ? cells_pop(&steps) : geometry.neighbours[square][0];
    }
}

static void look_around(Square square, Cells steps)
{
    for (Side side = 0; side < SIDE_COUNT; ++side) {
        Square *around = geometry.around[side][square];

        memset(around, NOWHERE, DIRECTION_COUNT);
        for (Cells left = steps; left;) {
            Square next = cells_pop(&left);
            unsigned slot = RANK_OF(next) != RANK_OF(square)
                                ? (next > square) != (side == RED)
                                : 2U + ((next > square) == flank_of(square));

            /* A headquarters has two squares ahead or behind, and none the other way. */
            around[around[slot] == NOWHERE ? slot : slot ^ 1] = next;
        }
    }
}

static void build(void)
{
    Cells steps[BOARD_CELLS] = {0};
    unsigned count = 0;

    for (Square cell = 0; cell < BOARD_CELLS; ++cell) {
        if (FILE_OF(cell) < FILE_COUNT) {
            describe_cell(cell);
        }
        if (is_square(cell)) {
            geometry.squares[count++] = cell;
            geometry.flights[cell] = reach_alone(PLANE, cell);
            steps[cell] = reach_alone(CAPTAIN, cell);
            list_neighbours(cell, steps[cell]);
            look_around(cell, steps[cell]);
        }
    }
    for (unsigned i = 0; i < SQUARE_COUNT; ++i) {
        measure_from(geometry.squares[i], steps);
    }
    for (unsigned i = 0; i < SQUARE_COUNT * SQUARE_COUNT; ++i) {
        Square piece = geometry.squares[i / SQUARE_COUNT];
        Square square = geometry.squares[i % SQUARE_COUNT];

        geometry.relation[RED][piece][square] =
            (uint8_t)(RELATION_SCALE * relation(RED, piece, square));
        geometry.relation[BLUE][piece][square] =
            (uint8_t)(RELATION_SCALE * relation(BLUE, piece, square));
    }
}

void geometry_init(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, build);
}
