/* A move in motion. Only its squares and its outcome, which both players know, shape it. */
#include "screen/machine.h"
#include "screen/screen.h"
#include "screen/squares.h"

enum { SPARK_FRAMES = 4, BATTLE_FRAMES = 20 };

static bool interrupted;

/* Glides along one axis. `backward` is the direction in which the coordinate falls. */
static void glide(uint8_t from, uint8_t to, Direction backward)
{
    while (from != to && !interrupted) {
        if (from > to) {
            --from;
            gfx_step(backward);
        } else {
            ++from;
            gfx_step(backward + 1);
        }
        interrupted = machine_interrupted();
    }
}

static void lift(Square square)
{
    Piece piece = (shown_looks[square] & MARK_BITS) | shown_faces[square];

    shown_looks[square] &= LOOK_LAST_MOVE;
    shown_faces[square] = FACE_BLANK;
    square_compose(square);
    gfx_keep();
    piece_lift(piece);
    gfx_step(STAY);
}

/* A spark on the glide's last frame, and then a blast. */
static void fight(void)
{
    uint8_t frame;

    gfx_grab();
    for (frame = 0; frame < BATTLE_FRAMES && !interrupted; ++frame) {
        Pen pen = frame & SPARK_FRAMES ? PEN_RED : PEN_WHITE;

        if (frame >= SPARK_FRAMES) {
            gfx_clear();
            gfx_draw(art_blast, pen ^ (PEN_WHITE ^ PEN_RED));
        }
        gfx_draw(art_spark, pen);
        gfx_show();
        interrupted = machine_interrupted();
    }
}

void screen_move(TAKES(const View *view))
{
    Square from = view->seen.last.from;
    Square to = view->seen.last.to;
    uint8_t x = square_x(from);
    uint8_t to_x = square_x(to);

    interrupted = false;
    squares_wipe_targets();
    machine_sound(SOUND_MOVE);
    lift(from);
    /* From the middle of a headquarters, a piece first sidles onto its file. */
    if (IS_HQ(from)) {
        glide(x, to_x, WEST);
        x = to_x;
    }
    glide(square_y(from), square_y(to), NORTH);
    glide(x, to_x, WEST);
    if (interrupted) {
        /* A piece of nothing wipes the one that was left on its way. */
        gfx_clear();
        gfx_lift(RED);
        gfx_step(STAY);
    }
    if (view->seen.last.outcome != NO_BATTLE) {
        machine_sound(SOUND_BATTLE);
        fight();
    }
    shown_looks[to] = LOOK_STALE;
}
