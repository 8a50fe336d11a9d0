/* Menu entry 4: a piece to glide about the title. */
#include "bbc/disc.h"
#include "bbc/keys.h"
#include "bbc/programs.h"
#include "screen/full/pages.h"
#include "screen/gfx.h"
#include "screen/pieces.h"
#include "screen/title.h"

enum { CAPTION_ROW = 27, LAST_Y = CAPTION_ROW * 8 - WINDOW_SIZE };
enum { START_X = 148, START_Y = 112 };
/* As far as a tap of a cursor key takes the piece. */
enum { TAP_PIXELS = 8 };

static uint16_t x = START_X;
static uint8_t y = START_Y;
static Piece piece = RED_MARK | GENERAL;

static void caption(void)
{
    gfx_at(0, CAPTION_ROW);
    gfx_text(PAPER_BLACK INK_WHITE " ");
}

static void show_piece(void)
{
    caption();
    piece_print_name(TYPE_OF(piece));
    gfx_char('\n');
    piece_lift(piece);
    gfx_step(STAY);
}

static void draw(void)
{
#ifdef FULL_EDITION
    full_title_draw();
#else
    title_draw();
#endif
    gfx_at(4, 19);
    gfx_text(PAPER_BLACK INK_RED "Cursor keys\n\nSPACE\n\nESCAPE");
    gfx_at(16, 19);
    gfx_text(INK_WHITE "Glide the piece\n\nNext piece\n\nMenu");
    x = START_X;
    y = START_Y;
    gfx_window(x, y);
    gfx_grab();
    gfx_keep();
    show_piece();
    gfx_unblank();
    key_flush();
}

/* Red's sixteen types, then Blue's. */
static void next_piece(void)
{
    if (TYPE_OF(++piece) == TYPE_COUNT) {
        piece = (piece ^ MARK_BITS) & MARK_BITS;
    }
    show_piece();
}

static void step(Direction direction)
{
    if (direction == NORTH && y > 0) {
        --y;
    } else if (direction == SOUTH && y < LAST_Y) {
        ++y;
    } else if (direction == WEST && x > 0) {
        --x;
    } else if (direction == EAST && x < WINDOW_LAST_X) {
        ++x;
    } else {
        direction = STAY;
    }
    gfx_step(direction);
}

static void glide(Input arrow)
{
    static const Direction headings[DIRECTION_COUNT] = {WEST, EAST, SOUTH, NORTH};
    Direction direction = headings[arrow - INPUT_LEFT];
    uint8_t pixels;

    for (pixels = 0; pixels < TAP_PIXELS; ++pixels) {
        step(direction);
    }
    while (key_held(arrow)) {
        step(direction);
        key_flush(); /* or its repeats would carry the piece on after it is let go */
    }
}

void main(void)
{
    Input key;

    draw();
    for (;;) {
        key = key_wait();
        if (key >= INPUT_LEFT && key <= INPUT_UP) {
            glide(key);
        } else if (key == ' ') {
            next_piece();
        } else if (key == INPUT_ESCAPE || key == 'Q' || key == 'q') {
            disc_chain(PROGRAM("MENU"));
            draw();
            caption();
            gfx_text("The menu needs the JMC disc\n");
        }
    }
}
