#include "exercise.h"

#include "screen/gfx.h"

enum { STEPS = 24, CHARACTERS = 30, MOST_MARGIN = 5 };

static uint8_t sprite[SPRITE_BITS + SPRITE_COLUMNS * WINDOW_SIZE];
static uint16_t x;
static uint8_t y;

static uint8_t below(uint8_t limit)
{
    return random_below(WITH(rng, limit));
}

static Pen any_pen(void)
{
    return random_byte(ONLY(rng)) & (PEN_WHITE | PEN_FLIP);
}

/* The screen's edges come up often. */
static void place_window(uint8_t offset_bits)
{
    x = (uint16_t)(below(WINDOW_LAST_X / 4 + 1) * 4);
    y = below(WINDOW_LAST_Y + 1);
    if (below(4) == 0) {
        x = below(2) ? 0 : WINDOW_LAST_X & ~3;
        y = below(2) ? 0 : WINDOW_LAST_Y;
    }
    x |= random_byte(ONLY(rng)) & offset_bits;
    gfx_window(x, y);
}

/* Noise, with runs of clear and of solid bytes, inside a clear border if there is to be one. */
static void invent_sprite(uint8_t border)
{
    uint8_t room = (uint8_t)(WINDOW_SIZE - 2 * border);
    uint8_t rows = below(room);
    uint8_t i;

    ++rows;
    sprite[SPRITE_TOP] = (uint8_t)(border + below((uint8_t)(room - rows + 1)));
    sprite[SPRITE_ROWS] = below(2) ? rows : rows | SPRITE_MIRRORED;
    for (i = 0; i < SPRITE_COLUMNS * rows; ++i) {
        uint8_t kind = below(4);
        uint8_t bits = random_byte(ONLY(rng));

        if (kind < 2) {
            bits = kind ? 0xFF : 0;
        }
        if (border && i < rows) {
            bits &= 0x7F;
        } else if (border && i >= 2 * rows) {
            bits &= 0xFE;
        }
        sprite[SPRITE_BITS + i] = bits;
    }
}

static void paint(void)
{
    Pen pen = any_pen();

    place_window(3);
    if (below(4) == 0) {
        gfx_clear();
    } else {
        gfx_grab();
    }
    invent_sprite(0);
    gfx_draw(sprite, pen);
    pen = any_pen();
    gfx_face(below(FACE_COUNT), pen);
    gfx_blit();
    place_window(3);
    pen = any_pen();
    gfx_stamp(below(FACE_COUNT), pen);
}

static void print(void)
{
    uint8_t row = below(TEXT_ROWS - 1);
    uint8_t i;

    gfx_at(below(MOST_MARGIN + 1), row);
    for (i = 0; i < CHARACTERS; ++i) {
        gfx_char((char)(CODE_INK + below(4)));
        gfx_char((char)(CODE_PAPER + below(4)));
        gfx_char((char)(FONT_FIRST + below(GLYPH_COUNT)));
    }
    gfx_text_from("\vONE\0\nTWO\0\0THREE\n", below(4));
}

static void step(Direction direction)
{
    if (direction == NORTH && y > 0) {
        --y;
    } else if (direction == SOUTH && y < WINDOW_LAST_Y) {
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

static void lift_noise(void)
{
    Side side = below(SIDE_COUNT);

    gfx_clear();
    invent_sprite(1);
    gfx_draw(sprite, PEN_OF(side));
    invent_sprite(1);
    gfx_draw(sprite, PEN_WHITE | PEN_FLIP);
    gfx_lift(side);
}

/* It changes the piece on the way, as the sprite demo does. */
static void wander(void)
{
    Direction direction = STAY;
    uint8_t i;

    place_window(0);
    gfx_grab();
    gfx_keep();
    for (i = 0; i < STEPS; ++i) {
        if (i % (STEPS / 2) == 0) {
            lift_noise();
            direction = STAY;
        }
        step(direction);
        if (direction == STAY || below(4) == 0) {
            direction = below(DIRECTION_COUNT);
        }
    }
}

void exercise(void)
{
    uint8_t i;

    print();
    for (i = 0; i < 8; ++i) {
        paint();
    }
    wander();
    gfx_show();
}

void exercise_glide(void)
{
    uint8_t i;

    for (i = 0; i < 16; ++i) {
        place_window(3);
        gfx_grab();
        invent_sprite(0);
        gfx_draw(sprite, any_pen());
        gfx_blit();
    }
    wander();
}
