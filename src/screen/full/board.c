/* The board. It keeps its record of each square where the 32K edition's does (screen/squares.h). */
#include "screen/full/parts.h"

#include "screen/full/pages.h"
#include "screen/machine.h"
#include "screen/squares.h"

#include <string.h>

/* Added to a recorded face: the history of an enemy piece. The type is its own unless it is one
 * that it has beaten, or a guess. */
enum { FACE_MOVED = 0x80, FACE_BEATEN = 0x40, FACE_GUESSED = 0x20 };

enum { FRAME_X = 4, FRAME_WIDTH = 160, HALF_HEIGHT = SCREEN_HEIGHT / 2 };

bool board_flipped;

static Square on_screen(Square square)
{
    return board_flipped ? square_of((Square)(SQUARE(5, 7) - square)) : square;
}

uint8_t board_x(Square square)
{
    return square_x(on_screen(square));
}

uint8_t board_y(Square square)
{
    return square_y(on_screen(square));
}

static void draw_frame(void)
{
    /* clang-format off */
    static const uint8_t red_below[] = {
        BLOCK(FRAME_X, 0, FRAME_WIDTH, HALF_HEIGHT, PEN_BLUE),
        BLOCK(FRAME_X, HALF_HEIGHT, FRAME_WIDTH, HALF_HEIGHT, PEN_RED), 0};
    static const uint8_t blue_below[] = {
        BLOCK(FRAME_X, 0, FRAME_WIDTH, HALF_HEIGHT, PEN_RED),
        BLOCK(FRAME_X, HALF_HEIGHT, FRAME_WIDTH, HALF_HEIGHT, PEN_BLUE), 0};
    /* clang-format on */

    gfx_fill(board_flipped ? blue_below : red_below);
}

static void label(uint8_t x, uint8_t y, Square beside, char character)
{
    full_page_at(x / PIXELS_PER_BYTE, y);
    gfx_char((char)(CODE_PAPER + PEN_OF(HALF_OF(beside))));
    gfx_char(character);
}

static void draw_labels(void)
{
    Square square;

    for (square = 0; square < BOARD_CELLS; square += RANK_STEP) {
        label(FRAME_X + 4, (uint8_t)(board_y(square) + 8), square, (char)('1' + RANK_OF(square)));
    }
    for (square = SQUARE(0, 1); square < SQUARE(FILE_COUNT, 1); ++square) {
        label((uint8_t)(board_x(square) + 8), BOARD_BOTTOM, on_screen(square),
              (char)('a' + FILE_OF(square)));
    }
}

void river_draw(uint16_t x, uint8_t y, bool bridge)
{
    gfx_window(x, y);
    gfx_grab();
    if (bridge) {
        gfx_draw(art_deck, PEN_WHITE);
        gfx_draw(art_rails, PEN_RED);
    } else {
        gfx_draw(art_waves, PEN_WHITE);
    }
    gfx_blit();
}

static void lay_tile(uint8_t x, uint8_t y)
{
    gfx_window(x, y);
    gfx_clear();
    gfx_draw(art_tile, PEN_WHITE);
}

/* The square in the middle will cover the inner half of each copy. */
static void draw_headquarters(Side side)
{
    uint8_t x;

    for (x = FILE_X(2); x != FILE_X(4); x += WINDOW_SIZE) {
        lay_tile(x, board_y(HQ_OF(side)));
        gfx_draw(art_keep, PEN_OF(side));
        gfx_blit();
    }
}

void board_open(void)
{
    static const uint8_t outline[] = {
        BLOCK(BOARD_LEFT, BOARD_TOP - 1, BOARD_RIGHT - BOARD_LEFT, 1, PEN_BLACK),

        BLOCK(BOARD_LEFT, RIVER_TOP, BOARD_RIGHT - BOARD_LEFT, RIVER_HEIGHT - 1, PEN_BLUE),
        BLOCK(BOARD_LEFT, RIVER_TOP + RIVER_HEIGHT - 1, BOARD_RIGHT - BOARD_LEFT, 1, PEN_BLACK), 0};
    uint8_t x;

    draw_frame();
    gfx_fill(outline);
    draw_labels();
    for (x = BOARD_LEFT; x != BOARD_RIGHT; x += WINDOW_SIZE) {
        river_draw(x, RIVER_Y, x == FILE_X(1) || x == FILE_X(4));
    }
    draw_headquarters(RED);
    draw_headquarters(BLUE);
    memset(shown_looks, LOOK_STALE, sizeof shown_looks);
}

static void draw_history(Face face, Side side)
{
    Pen pen = piece_pens[side];

    if (face & FACE_MOVED) {
        gfx_draw(art_moved, pen | PEN_WHITE);
    }
    if (face & (FACE_BEATEN | FACE_GUESSED)) {
        gfx_draw(art_plate, pen | PEN_WHITE);
        /* A piece that it has beaten is ours, and so in our colour. */
        gfx_face(TYPE_OF(face), face & FACE_BEATEN ? pen ^ PEN_WHITE : pen & PEN_FLIP);
    }
}

/* A piece shows the type of a face only if that is its own. */
static Piece piece_in(Piece piece, Face face)
{
    if (face & (FACE_BEATEN | FACE_GUESSED)) {
        face = HIDDEN;
    }
    return piece | TYPE_OF(face);
}

static void compose(Square square, Look look, Face face)
{
    static const Pen mover_pens[SIDE_COUNT] = {PEN_BLUE, PEN_RED};
    uint8_t x = board_x(square);
    uint8_t y = board_y(square);

    lay_tile(x, y);
    if (IS_HQ(square)) {
        /* No line parts it from its tower. */
        gfx_window(1, y);
        gfx_draw(art_tile, PEN_WHITE);
        gfx_window(x, y);
    }
    if (look & LOOK_LAST_MOVE) {
        gfx_draw(art_trail, mover_pens[view->seen.turn]);
    }
    if (look & MARK_BITS) {
        piece_draw(piece_in(look & (MARK_BITS | PIECE_IN_HAND), face));
        draw_history(face, SIDE_OF(look));
    }
    if (look & LOOK_TARGET) {
        gfx_draw(look & MARK_BITS ? art_brackets : art_aim, PEN_OF(full_viewer));
    }
    if (look & LOOK_CURSOR) {
        gfx_draw(art_brackets, PEN_BLACK);
    }
}

void board_compose(Square square, Piece piece)
{
    shown_looks[square] = LOOK_STALE;
    compose(square, piece & MARK_BITS, TYPE_OF(piece));
}

Piece board_shown(Square square)
{
    return piece_in(shown_looks[square] & MARK_BITS, shown_faces[square]);
}

uint8_t board_entry(Square square)
{
    if (!full_seated || view->seen.phase != PHASE_PLAY) {
        return NO_ENTRY;
    }
    return dossier_entry(WITH(dossier, square));
}

/* The entry of the enemy piece that board_piece last looked at, or NO_ENTRY. */
static uint8_t entry;

Piece board_piece(Square square)
{
    Piece piece = view->seen.board[square];
    PieceType type;

    entry = NO_ENTRY;
    if (piece == EMPTY || full_viewer == VIEWER_ALL || SIDE_OF(piece) == full_viewer) {
        return piece;
    }
    entry = board_entry(square);
    type = entry == NO_ENTRY ? HIDDEN : dossier_certain(WITH(dossier, entry));
    piece &= MARK_BITS;
    return piece | type;
}

static Face with_history(Face face)
{
    uint8_t record = dossier->record[entry];

    if (face == HIDDEN) {
        if (dossier->guess[entry] != HIDDEN) {
            face = dossier->guess[entry] | FACE_GUESSED;
        } else if (TYPE_OF(record) != HIDDEN) {
            face = TYPE_OF(record) | FACE_BEATEN;
        }
    }
    return record & RECORD_MOVED ? face | FACE_MOVED : face;
}

/* Most changes at a hand-over are of the face alone, which is far less work. */
static void show(Square square, Look look, Face face)
{
    Face old_face = shown_faces[square];
    Look old_look = shown_looks[square];
    Pen pen = piece_pens[SIDE_OF(look)];

    if (look == old_look && face == old_face) {
        return;
    }
    shown_looks[square] = look;
    shown_faces[square] = face;
    if (look != old_look || (look & ~(MARK_BITS | LOOK_LAST_MOVE)) ||
        (face != HIDDEN && old_face != HIDDEN)) {
        compose(square, look, face);
    } else {
        gfx_window(board_x(square), board_y(square));
        if (face <= HIDDEN && old_face <= HIDDEN) {
            gfx_stamp(face, face == HIDDEN ? pen : pen | PEN_WHITE);
            return;
        }
        gfx_grab();
        gfx_draw(art_inlay, pen);
        if (TYPE_OF(face) != HIDDEN) {
            gfx_face(TYPE_OF(face), pen | PEN_WHITE);
        }
        draw_history(face, SIDE_OF(look));
    }
    gfx_blit();
}

static void update(Square square)
{
    Piece piece = board_piece(square);
    Look look = piece & MARK_BITS;
    Face face = TYPE_OF(piece);

    if (entry != NO_ENTRY) {
        face = with_history(face);
    }
    if (square == view->seen.last.from || square == view->seen.last.to) {
        look |= LOOK_LAST_MOVE;
    }
    if (full_seated) {
        if (square == full_cursor) {
            look |= LOOK_CURSOR;
        }
        if (square == seat->held) {
            look |= PIECE_IN_HAND;
        }
        if (targets_include(seat->targets, square)) {
            look |= LOOK_TARGET;
        }
    }
    show(square, look, face);
}

void board_draw(void)
{
    Square square;

    for (square = 0; square < BOARD_CELLS; ++square) {
        if (is_square(square)) {
            update(square);
        }
    }
}

void board_turn_over(void)
{
    Square square;

    for (square = 0; square < BOARD_CELLS && !machine_interrupted(); ++square) {
        Piece piece = view->seen.board[square];

        if (piece != EMPTY) {
            board_compose(square, EMPTY);
            gfx_draw(art_edge, PEN_OF(SIDE_OF(piece)));
            gfx_show();
            gfx_show();
            gfx_show();
            update(square);
        }
    }
    board_draw();
}
