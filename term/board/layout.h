/* Where the board, its squares, the panel and the messages go, on a terminal of any size. */
#ifndef JMC_TERM_BOARD_LAYOUT_H
#define JMC_TERM_BOARD_LAYOUT_H

#include "core/board.h"
#include "term/widgets/paint.h"

/* What a piece has room to show. */
typedef enum { DETAIL_LABEL, DETAIL_INSIGNIA, DETAIL_DOTTED_ICON, DETAIL_BLOCK_ICON } Detail;

enum { MESSAGE_ROWS = 4 };

typedef struct {
    Detail detail;
    int square_height;
    int square_width;
    bool flipped; /* Blue is at the bottom */
    Area board;
    Area river;
    Area panel;
    Area messages;
} Layout;

/* The largest board that fits a page's body. */
Layout layout_fit(Area body, bool flipped);

/* One file's width, even for a headquarters. */
Area layout_cell(const Layout *layout, Square cell);
Area layout_square(const Layout *layout, Square square);

/* The cell at a point, or NO_SQUARE. */
Square layout_cell_at(const Layout *layout, int row, int column);

#endif
