/* What one player may know. Drawing, the notebook, the engines and the network get only this. */
#ifndef JMC_CORE_VIEW_H
#define JMC_CORE_VIEW_H

#include "core/position.h"

/* RED, BLUE, or one of these. */
typedef uint8_t Viewer;
enum { VIEWER_PUBLIC = SIDE_COUNT, VIEWER_ALL };

typedef struct {
    Position seen; /* a piece that the viewer may not know has the type HIDDEN */
    Viewer viewer;
} View;

FIXED(View, view);

/* How many pieces a side has on the board. */
uint8_t view_pieces(WITH(const View *view, Side side));

/* How many of a type the side no longer has. The view must show that side's pieces. */
uint8_t view_losses(WITH(const View *view, Side side, PieceType type));

#endif
