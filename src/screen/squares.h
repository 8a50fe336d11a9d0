/* The board on the left of the screen, and the record of what each square now shows. */
#ifndef JMC_SCREEN_SQUARES_H
#define JMC_SCREEN_SQUARES_H

#include "play/seat.h"
#include "screen/pieces.h"

enum { BOARD_LEFT = 16, BOARD_TOP = 8, RIVER_HEIGHT = 16 };
enum { BOARD_RIGHT = BOARD_LEFT + FILE_COUNT * WINDOW_SIZE };
enum { BOARD_BOTTOM = BOARD_TOP + RANK_COUNT * WINDOW_SIZE + RIVER_HEIGHT };
enum { RIVER_TOP = BOARD_TOP + 4 * WINDOW_SIZE };
/* Of the window that is centred on it. */
enum { RIVER_Y = RIVER_TOP - (WINDOW_SIZE - RIVER_HEIGHT) / 2 };

#define FILE_X(file) (BOARD_LEFT + (file)*WINDOW_SIZE)
#define RANK_Y(rank) (BOARD_TOP + (7 - (rank)) * WINDOW_SIZE + (7 - (rank)) / 4 * RIVER_HEIGHT)

/* All that a square shows but its face: a side's mark if it has a piece, PIECE_IN_HAND, and these.
 * No square looks LOOK_STALE, so one recorded as such is sure to be redrawn. */
typedef uint8_t Look;
enum { LOOK_CURSOR = 1, LOOK_LAST_MOVE = 2, LOOK_STALE = 4, LOOK_TARGET = 8 };

extern Look shown_looks[BOARD_CELLS];
extern Face shown_faces[BOARD_CELLS];

/* Draws the river, the headquarters and the labels on a clear screen. */
void squares_open(void);

/* Redraws the squares that changed. */
void squares_draw(WITH(const View *view, TAKES(const Seat *seat)));

void squares_wipe_targets(void);

/* The top left pixel of a square. A headquarters' lies half a square to the right of file c. */
uint8_t square_x(Square square);
uint8_t square_y(Square square);

/* Puts the window on a square, and paints what it is recorded as showing into the front buffer. */
void square_compose(Square square);

#endif
