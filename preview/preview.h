/* The BBC Micro's screen, simulated. There is one, so use it from one thread. */
#ifndef JMC_PREVIEW_PREVIEW_H
#define JMC_PREVIEW_PREVIEW_H

#include "core/history.h"
#include "play/seat.h"
#include "screen/gfx.h"

/* MODE 1 screen memory, swizzled as on the machine. */
extern uint8_t preview_screen[SCREEN_BYTES];

/* The byte that holds a pixel. */
uint8_t *preview_byte(int x, int y);

typedef enum { EDITION_32K, EDITION_FULL } Edition;

/* Chooses whose font text is printed in. It starts as the 32K edition's. */
void preview_use_font(Edition chosen);

/* PEN_BLACK, PEN_RED, PEN_BLUE or PEN_WHITE. */
Pen preview_pixel(int x, int y);
void preview_plot(int x, int y, Pen colour);

typedef struct {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
} Rgb;

enum { COLOUR_COUNT = 4 };
extern const Rgb preview_palette[COLOUR_COUNT];

/* Draws the whole hot-seat screen for a view. With a NULL seat, the cursor is where it starts. */
void preview_draw(const View *view, const Seat *seat);

/* The same for the view that a history ends on. It can also name a battle before the last move. */
void preview_draw_history(const History *history, const Seat *seat);

/* Takes the screen from the position before the view's last move to the view, frame by frame. */
void preview_move(const View *view);

/* The full edition's preview_draw_history, with a side at the bottom, and its preview_move. */
void preview_full_history(const History *history, Side bottom);
void preview_full_move(const View *after);

/* Whether a pixel of a type's icon is set. The icon is FACE_SIZE square, from its top left. */
bool preview_icon_pixel(PieceType type, int x, int y);

/* The square that covers a pixel of the screen, or NO_SQUARE. */
Square preview_square_at(int x, int y);

/* Has `watcher` called as each frame of an animation reaches the screen, or nothing if NULL. */
typedef void FrameWatcher(void *context);
void preview_watch(FrameWatcher *watcher, void *context);

#endif
