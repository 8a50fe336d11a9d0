/* The window and its buffers, in C: the twin of src/bbc/gfx. It favours being plainly right over
 * being fast, so its buffers hold a byte for each pixel. */
#include "preview/preview.h"

#include <assert.h>
#include <string.h>

enum { BUFFER_WIDTH = WINDOW_SIZE + PIXELS_PER_BYTE };

typedef struct {
    Pen pixels[WINDOW_SIZE][BUFFER_WIDTH];
} Buffer;

static Buffer front;
static Buffer back;
static Buffer piece;

static int window_x;
static int window_y;
static int sprite_offset;

static FrameWatcher *frame_watcher;
static void *frame_context;

/* The screen's x for the buffers' first pixel. */
static int buffer_x(void)
{
    return window_x - window_x % PIXELS_PER_BYTE;
}

void preview_watch(FrameWatcher *watcher, void *context)
{
    frame_watcher = watcher;
    frame_context = context;
}

void gfx_clear_screen(void)
{
    memset(preview_screen, 0, sizeof preview_screen);
}

/* The preview is looked at only when it is at rest or in a glide, when the palette is the game's.
 */
void gfx_blank(void)
{
}

void gfx_unblank(void)
{
}

void gfx_window(uint16_t x, uint8_t y)
{
    assert(x <= WINDOW_LAST_X && y <= WINDOW_LAST_Y);
    window_x = x;
    window_y = y;
    sprite_offset = x % PIXELS_PER_BYTE;
}

void gfx_clear(void)
{
    memset(&front, 0, sizeof front);
}

typedef struct {
    const uint8_t *bits;
    int left;
    int columns;
    int top;
    int rows;
} Bitmap;

static void paint(Bitmap bitmap, Pen pen)
{
    for (int row = 0; row < bitmap.rows; ++row) {
        int y = pen & PEN_FLIP ? WINDOW_SIZE - 1 - (bitmap.top + row) : bitmap.top + row;

        for (int x = 0; x < bitmap.columns * 8; ++x) {
            if (bitmap.bits[x / 8 * bitmap.rows + row] & 0x80 >> x % 8) {
                front.pixels[y][sprite_offset + bitmap.left + x] = pen & PEN_WHITE;
            }
        }
    }
}

void gfx_draw(const uint8_t *sprite, Pen pen)
{
    Bitmap bitmap = {.bits = sprite + SPRITE_BITS,
                     .columns = SPRITE_COLUMNS,
                     .top = sprite[SPRITE_TOP],
                     .rows = sprite[SPRITE_ROWS] & ~SPRITE_MIRRORED};

    paint(bitmap, pen);
    if (sprite[SPRITE_ROWS] & SPRITE_MIRRORED) {
        paint(bitmap, pen ^ PEN_FLIP);
    }
}

void gfx_face(Face face, Pen pen)
{
    assert(face < FACE_COUNT);
    paint((Bitmap){.bits = &art_faces[(size_t)face * FACE_COLUMNS * FACE_SIZE],
                   .left = FACE_ORIGIN,
                   .columns = FACE_COLUMNS,
                   .top = pen & PEN_FLIP ? FACE_FLIPPED_TOP : FACE_TOP,
                   .rows = FACE_SIZE},
          pen & PEN_WHITE);
}

void gfx_grab(void)
{
    for (int y = 0; y < WINDOW_SIZE; ++y) {
        for (int x = 0; x < BUFFER_WIDTH; ++x) {
            front.pixels[y][x] = preview_pixel(buffer_x() + x, window_y + y);
        }
    }
}

void gfx_blit(void)
{
    int width = window_x == buffer_x() ? WINDOW_SIZE : BUFFER_WIDTH;

    for (int y = 0; y < WINDOW_SIZE; ++y) {
        for (int x = 0; x < width; ++x) {
            preview_plot(buffer_x() + x, window_y + y, front.pixels[y][x]);
        }
    }
}

void gfx_show(void)
{
    gfx_blit();
    if (frame_watcher != NULL) {
        frame_watcher(frame_context);
    }
}

void gfx_stamp(Face face, Pen pen)
{
    gfx_grab();
    gfx_face(face, pen);
    gfx_blit();
}

void gfx_keep(void)
{
    assert(window_x == buffer_x());
    back = front;
    for (int y = 0; y < WINDOW_SIZE; ++y) {
        for (int x = WINDOW_SIZE; x < BUFFER_WIDTH; ++x) {
            back.pixels[y][x] = preview_pixel(window_x + x, window_y + y);
        }
    }
}

/* The side only lets the 6502 find the piece's outline from one bit of each pixel. */
void gfx_lift(Side side)
{
    (void)side;
    piece = front;
}

/* Follows a window that has moved by `dx` and `dy`. What comes into it was never under the piece,
 * so it is still on the screen. */
static void slide_back(int dx, int dy)
{
    Buffer old = back;

    for (int y = 0; y < WINDOW_SIZE; ++y) {
        for (int x = 0; x < BUFFER_WIDTH; ++x) {
            bool kept = x + dx >= 0 && x + dx < BUFFER_WIDTH && y + dy >= 0 && y + dy < WINDOW_SIZE;

            back.pixels[y][x] =
                kept ? old.pixels[y + dy][x + dx] : preview_pixel(buffer_x() + x, window_y + y);
        }
    }
}

void gfx_step(Direction direction)
{
    int old_x = buffer_x();
    int dy = (direction == SOUTH) - (direction == NORTH);

    window_x += (direction == EAST) - (direction == WEST);
    window_y += dy;
    slide_back(buffer_x() - old_x, dy);
    front = back;
    for (int y = 0; y < WINDOW_SIZE; ++y) {
        for (int x = 0; x < WINDOW_SIZE; ++x) {
            if (piece.pixels[y][x] != PEN_BLACK) {
                front.pixels[y][window_x - buffer_x() + x] = piece.pixels[y][x];
            }
        }
    }
    gfx_show();
}
