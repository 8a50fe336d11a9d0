/* A move in motion. Only its squares and its outcome, which both players know, shape it. */
#include "screen/full/parts.h"

#include "screen/machine.h"
#include "screen/pieces.h"

/* The attacker stops short, and strikes from there: on a byte boundary, where drawing is quickest.
 * Distances are in pixels. */
enum { STRIKING_DISTANCE = 16, RECOIL = 6, CLASH_FRAMES = 5 };
enum { BURST_FRAMES = 3, VERDICT_FRAMES = 20 };

static bool interrupted;
static uint8_t x;
static uint8_t y;
static uint8_t to_x;
static uint8_t to_y;
static uint8_t remaining;
/* From the middle of a headquarters, a piece first sidles onto its file. */
static bool sidles_first;
static Direction heading;

static void step(Direction direction)
{
    if (!interrupted) {
        gfx_step(direction);
        interrupted = machine_interrupted();
    }
}

static uint8_t distance(uint8_t first, uint8_t second)
{
    if (first < second) {
        second -= first;
        return second;
    }
    first -= second;
    return first;
}

static void approach(uint8_t gap)
{
    for (; remaining > gap; --remaining) {
        if (x == to_x || (y != to_y && !sidles_first)) {
            heading = NORTH;
            if (y < to_y) {
                heading = SOUTH;
                y += 2;
            }
            --y;
        } else {
            heading = WEST;
            if (x < to_x) {
                heading = EAST;
                x += 2;
            }
            --x;
        }
        step(heading);
    }
}

/* Shows the front buffer, unless the player has cut the move short. It looks for no key after the
 * last frame, to leave that time for drawing the next. */
static void hold(uint8_t frames)
{
    while (!interrupted) {
        gfx_show();
        if (--frames == 0) {
            return;
        }
        interrupted = machine_interrupted();
    }
}

/* A frame has time for one of these: a sideways step, a grab, a sound, or a sprite. */
static void begin_effect(Sound sound)
{
    step(STAY);
    gfx_grab();
    hold(1);
    machine_sound(sound);
    hold(1);
}

static void burst(const uint8_t *sprite, Pen pen, uint8_t frames)
{
    gfx_draw(sprite, pen);
    hold(frames);
}

static void strike(void)
{
    uint8_t pixel;

    begin_effect(SOUND_STRIKE);
    burst(art_sabres, PEN_WHITE, CLASH_FRAMES);
    for (pixel = 0; pixel < 2 * RECOIL; ++pixel) {
        step(pixel < RECOIL ? heading ^ 1 : heading);
    }
}

/* The smoke that is left has the winner's colour, or is black if both fell. */
static void explode(Pen winner)
{
    /* clang-format off */
    static const uint8_t *const sprites[] = {
        art_cloud, art_spark, art_flare, art_spark, art_cloud, art_spark, art_flare, art_spark};
    static const Pen pens[] = {
        PEN_BLACK, PEN_WHITE, PEN_RED,   PEN_WHITE, PEN_BLACK, PEN_RED,   PEN_WHITE, PEN_RED};
    /* clang-format on */
    uint8_t i;

    begin_effect(SOUND_BATTLE);
    for (i = 0; i < sizeof pens; ++i) {
        burst(sprites[i], pens[i], BURST_FRAMES);
    }
    burst(art_cloud, winner, 1);
    burst(art_sabres, PEN_WHITE, VERDICT_FRAMES);
}

/* The piece that a side lost in the last battle, from a square. In a replay it has left the board,
 * and only its owner's dossier remembers it. */
static Piece fallen(Side side, Square square)
{
    Piece piece = board_shown(square);
    Piece mark = side_mark[side];

    if (piece & mark) {
        return piece;
    }
    piece = HIDDEN;
    if (side == full_viewer && dossier->battles != 0) {
        piece = TYPE_OF(dossier->battle[(uint8_t)(dossier->battles - 1)]);
    }
    return mark | piece;
}

void full_move(void)
{
    Square from = view->seen.last.from;
    Square to = view->seen.last.to;
    Outcome outcome = view->seen.last.outcome;
    Side defender = view->seen.turn;
    Piece survivor = board_piece(to);
    Piece mover = outcome <= OUTCOME_WON ? survivor : fallen(OPPONENT(defender), from);
    Pen winner = survivor == EMPTY ? PEN_BLACK : PEN_OF(SIDE_OF(survivor));

    board_compose(to, outcome == NO_BATTLE      ? EMPTY
                      : outcome == OUTCOME_LOST ? survivor
                                                : fallen(defender, to));
    gfx_blit();
    board_compose(from, EMPTY);
    gfx_keep();
    piece_lift(mover);
    x = board_x(from);
    y = board_y(from);
    to_x = board_x(to);
    to_y = board_y(to);
    remaining = distance(x, to_x);
    remaining += distance(y, to_y);
    sidles_first = IS_HQ(from);
    interrupted = false;
    machine_sound(SOUND_MOVE);
    step(STAY);
    if (outcome != NO_BATTLE) {
        approach(STRIKING_DISTANCE);
        strike();
        strike();
        strike();
        approach(0);
        explode(winner);
    }
    approach(0);
    if (interrupted) {
        /* A piece of nothing wipes the one that was left on its way. */
        gfx_clear();
        gfx_lift(RED);
        gfx_step(STAY);
    }
}
