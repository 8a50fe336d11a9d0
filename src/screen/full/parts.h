/* What the parts of the full edition's screen share. */
#ifndef JMC_SCREEN_FULL_PARTS_H
#define JMC_SCREEN_FULL_PARTS_H

#include "screen/full/screen.h"

/* screen.c */

extern FullOptions full_options;

/* The view's viewer, or VIEWER_PUBLIC while the screen hides it. */
extern Viewer full_viewer;

/* Whether that is a player, in a game that is not over. */
extern bool full_seated;

/* The square under their cursor, if so. */
extern Square full_cursor;

/* board.c */

/* Whether Blue is at the bottom. */
extern bool board_flipped;

/* Draws the frame, the river and the headquarters. */
void board_open(void);

/* Redraws the squares that changed. */
void board_draw(void);

/* The same, turning each piece over in its own frames. */
void board_turn_over(void);

/* A square's top left pixel. */
uint8_t board_x(Square square);
uint8_t board_y(Square square);

/* Paints a square as holding a piece, or EMPTY, into the front buffer. It is redrawn later. */
void board_compose(Square square, Piece piece);

/* The piece on a square, as the viewer knows it: with its type once the dossier is certain. */
Piece board_piece(Square square);

/* The piece that a square is showing. It has no side's mark if there is none. */
Piece board_shown(Square square);

/* The dossier's entry for a square, or NO_ENTRY if it has none that may be shown. */
uint8_t board_entry(Square square);

/* panel.c, card.c and ledger.c. The panel is the banner and the message. Below them are the card,
 * which tells of the piece under the cursor, and the ledger of battles and losses. */

enum { PANEL_X = 168, PANEL_WIDTH = 148, ICONS_X = PANEL_X + 3, ICON_PITCH = 13 };
/* In bytes. */
enum {
    PANEL_LEFT = PANEL_X / PIXELS_PER_BYTE,
    PANEL_RIGHT = (PANEL_X + PANEL_WIDTH) / PIXELS_PER_BYTE
};
enum { CARD_Y = 50, CARD_HEIGHT = 50, LEDGER_Y = CARD_Y + CARD_HEIGHT + 3, FOOTER_Y = 215 };

void full_panel_open(void);
void full_panel_draw(void);

/* Moves to a line of the panel, to write in white on black. */
void full_panel_at(uint8_t y);

/* Fills eight lines with a side's colour, or white for a draw, and keeps that paper. */
void full_panel_strip(Winner side, uint8_t y);

/* Stamps a face, or this mark, with its top left so many pixels right of a byte. */
enum { FACE_UNKNOWN = FACE_COUNT };
void icon_draw(uint8_t left, uint8_t x, uint8_t y, Face face, Pen pen);

/* Each of these wipes its place and starts again if it is `afresh`. */
void card_draw(bool afresh);
void ledger_draw(bool afresh);

/* Whether a firework comes before each piece that the card draws. */
extern bool card_salutes;

/* One line of the log of battles. `left` is in bytes. */
void ledger_battle(uint8_t number, uint8_t left, uint8_t y);

#endif
