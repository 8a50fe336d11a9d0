/* One piece: its picture and its name. */
#ifndef JMC_SCREEN_PIECES_H
#define JMC_SCREEN_PIECES_H

#include "screen/gfx.h"

/* Each side's colour, and the way that its pieces point. */
extern Pen piece_pens[SIDE_COUNT];

/* Points them for a board with this side at the bottom, as Red is to begin with. */
void pieces_face(Side bottom);

/* Add this to a piece to draw it with its colours exchanged. */
enum { PIECE_IN_HAND = 0x20 };

/* Paints it into the front buffer, face down if its type is HIDDEN. Any Face will do as
 * a type. */
void piece_draw(Piece piece);

/* Makes it the piece that gfx_step moves. To start a glide over whatever is on the screen:
 * gfx_window, gfx_grab, gfx_keep, piece_lift. Call it again at any time to change the piece. */
void piece_lift(Piece piece);

/* Prints up to 18 characters. */
void piece_print_name(PieceType type);

#endif
