/* The drawing primitives: the only code that exists twice, in 6502 assembly (src/bbc/gfx) and in
 * C (preview/gfx.c and text.c). Emulator tests hold the two together, byte for byte.
 *
 * Pictures are put together off screen, in the front buffer: 7 bytes by 24 lines. The window is
 * the place on screen that the buffer stands for. It is 24 pixels wide, and the seventh byte
 * serves when it straddles a byte boundary.
 */
#ifndef JMC_SCREEN_GFX_H
#define JMC_SCREEN_GFX_H

#include "core/board.h"
#include "screen/art.h"

enum { SCREEN_WIDTH = 320, SCREEN_HEIGHT = 224, SCREEN_BYTES = 17920 };
enum { TEXT_COLUMNS = 40, TEXT_ROWS = 28, CHARACTER_SIZE = 8 };
enum { WINDOW_SIZE = 24, WINDOW_LAST_X = 295, WINDOW_LAST_Y = 200 };

/* A colour, with PEN_FLIP to draw upside down. A side's colour is its number plus one. */
typedef uint8_t Pen;
enum { PEN_BLACK, PEN_RED, PEN_BLUE, PEN_WHITE, PEN_FLIP = 0x80 };

#define PEN_OF(side) ((Pen)((side) + 1))

/* The whole screen */

void gfx_clear_screen(void);

/* Turns every colour black, at once. */
void gfx_blank(void);

/* Sets the game's palette, a fixed time after gfx_blank: how long the drawing and refereeing in
 * between took would otherwise hint at the pieces. */
void gfx_unblank(void);

/* The window and the front buffer */

/* Sprites are drawn at x's offset within its byte, until the next call. */
void gfx_window(uint16_t x, uint8_t y);

/* Makes the front buffer black. A piece for gfx_lift must start from this. */
void gfx_clear(void);

/* Paints the set pixels of a sprite or a face into the front buffer. PEN_FLIP does not turn a
 * face over, but moves it to suit a piece that points down. */
void gfx_draw(const uint8_t *sprite, Pen pen);
void gfx_face(Face face, Pen pen);

/* Copies the window to the front buffer. */
void gfx_grab(void);

/* Copies the front buffer to the window. */
void gfx_blit(void);

/* Waits for the next frame, and blits before the beam arrives. */
void gfx_show(void);

/* Paints a face straight onto the window. It spoils the front buffer. */
void gfx_stamp(Face face, Pen pen);

/* Gliding */

/* Takes the front buffer as the background, into the back buffer. The window's x must be a
 * multiple of 4. */
void gfx_keep(void);

/* Takes the front buffer as the piece to glide: black is transparent, and the rest must be white
 * or the side's colour. Its outermost pixels must be black, since they wipe the last frame. */
void gfx_lift(Side side);

enum { STAY = DIRECTION_COUNT };

/* Moves the window one pixel, or not for STAY, and shows the piece there in the next frame.
 * It spoils the front buffer. */
void gfx_step(Direction direction);

/* Text, from space to z. The 32K edition prints it in capitals, each 8 pixels wide. The full
 * edition's letters are as wide as they need to be, and a change of colour starts a new byte. */

/* Also makes `column` the left margin. */
void gfx_at(uint8_t column, uint8_t row);

/* "\v" starts the next row, at the margin. "\n" first fills the rest of this one with paper. */
void gfx_char(char character);
void gfx_text(const char *text);

/* Prints one of a list of texts, each of which ends in "\0". The first is number 0. */
void gfx_text_from(const char *list, uint8_t number);

/* Characters that set the colours of what follows, until they are set again. */
enum { CODE_INK = 4, CODE_PAPER = 16 };
#define INK_BLACK "\004"
#define INK_RED "\005"
#define INK_BLUE "\006"
#define INK_WHITE "\007"
#define PAPER_BLACK "\020"
#define PAPER_RED "\021"
#define PAPER_BLUE "\022"
#define PAPER_WHITE "\023"

/* Only in the full edition */

enum { PIXELS_PER_BYTE = 4, SCREEN_COLUMNS = SCREEN_WIDTH / PIXELS_PER_BYTE, LINE_PITCH = 10 };

/* gfx_at for any line, with margins in bytes. Lines are then LINE_PITCH apart. */
void gfx_place(uint8_t left, uint8_t right, uint8_t y);

/* Doubles the size of what follows, until the next gfx_at or gfx_place. */
enum { CODE_LARGE = 14 };
#define LARGE "\016"

/* Fills a list of BLOCKs, which ends with a 0. Their x and width are multiples of four. */
void gfx_fill(const uint8_t *blocks);

enum { BLOCK_WIDTH, BLOCK_LEFT, BLOCK_TOP, BLOCK_HEIGHT, BLOCK_PATTERN, BLOCK_SIZE };
#define BLOCK(x, y, width, height, pen)                                                            \
    (width) / PIXELS_PER_BYTE, (x) / PIXELS_PER_BYTE, y, height,                                   \
        ((pen)&1) * 0x0F | ((pen) >> 1) * 0xF0

#endif
