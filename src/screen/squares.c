#include "screen/squares.h"

#include <string.h>

Look shown_looks[BOARD_CELLS];
Face shown_faces[BOARD_CELLS];

uint8_t square_x(Square square)
{
    static const uint8_t file_x[FILE_COUNT] = {FILE_X(0), FILE_X(1), FILE_X(2),
                                               FILE_X(3), FILE_X(4), FILE_X(5)};

    if (IS_HQ(square)) {
        return FILE_X(2) + WINDOW_SIZE / 2;
    }
    return file_x[FILE_OF(square)];
}

uint8_t square_y(Square square)
{
    static const uint8_t rank_y[RANK_COUNT] = {RANK_Y(0), RANK_Y(1), RANK_Y(2), RANK_Y(3),
                                               RANK_Y(4), RANK_Y(5), RANK_Y(6), RANK_Y(7)};

    return rank_y[RANK_OF(square)];
}

static void draw_river(uint8_t x)
{
    gfx_window(x, RIVER_Y);
    gfx_clear();
    gfx_draw(art_river, PEN_BLUE);
    gfx_draw(x == FILE_X(1) || x == FILE_X(4) ? art_bridge : art_ripples, PEN_WHITE);
    gfx_blit();
}

/* The square in the middle will cover the inner half of each copy. */
static void draw_headquarters(uint8_t y, Pen pen)
{
    gfx_window(FILE_X(2), y);
    gfx_clear();
    gfx_draw(art_headquarters, pen);
    gfx_blit();
    gfx_window(FILE_X(3), y);
    gfx_blit();
}

void squares_open(void)
{
    uint8_t x;

    for (x = BOARD_LEFT; x != BOARD_RIGHT; x += WINDOW_SIZE) {
        draw_river(x);
    }
    draw_headquarters(RANK_Y(0), PEN_RED);
    draw_headquarters(RANK_Y(7), PEN_BLUE);
    gfx_at(1, 2);
    gfx_text(PAPER_BLACK INK_WHITE "8\v\v\v7\v\v\v6\v\v\v5\v\v\v\v\v4\v\v\v3\v\v\v2\v\v\v1\v\v"
                                   "  A  B  C  D  E  F");
    memset(shown_looks, LOOK_STALE, sizeof shown_looks);
}

void square_compose(Square square)
{
    Look look = shown_looks[square];
    Face face = shown_faces[square];

    gfx_window(square_x(square), square_y(square));
    gfx_clear();
    gfx_draw(art_square, look & LOOK_LAST_MOVE ? PEN_WHITE : PEN_OF(HALF_OF(square)));
    if (look & MARK_BITS) {
        piece_draw((look & (MARK_BITS | PIECE_IN_HAND)) | face);
    } else if (face != FACE_BLANK) {
        gfx_face(face, PEN_WHITE);
    }
    if (look & LOOK_CURSOR) {
        gfx_draw(art_cursor, PEN_WHITE);
    }
}

/* Turning a piece over, or marking a target, needs only its face stamped: a quarter of the work. */
static void show(Square square, Look look, Face face)
{
    Face old_face = shown_faces[square];
    Pen pen;

    shown_faces[square] = face;
    if (look == shown_looks[square]) {
        if (face == old_face) {
            return;
        }
        pen = look & MARK_BITS ? piece_pens[SIDE_OF(look)] : PEN_BLACK;
        if (face == FACE_BLANK || old_face == FACE_BLANK) {
            gfx_window(square_x(square), square_y(square));
            gfx_stamp(face, face == FACE_BLANK ? pen : pen | PEN_WHITE);
            return;
        }
    }
    shown_looks[square] = look;
    square_compose(square);
    gfx_blit();
}

void squares_draw(WITH(const View *view, TAKES(const Seat *seat)))
{
    bool seated = view->viewer < SIDE_COUNT && view->seen.phase != PHASE_OVER;
    Square cursor = seated ? square_of(seat->cursor[view->viewer]) : NO_SQUARE;
    Square square;

    for (square = 0; square < BOARD_CELLS; ++square) {
        Piece piece = view->seen.board[square];
        Look look = piece & MARK_BITS;
        Face face = piece == EMPTY ? FACE_BLANK : TYPE_OF(piece);

        if (!is_square(square)) {
            continue;
        }
        if (square == view->seen.last.from || square == view->seen.last.to) {
            look |= LOOK_LAST_MOVE;
        }
        if (square == cursor) {
            look |= LOOK_CURSOR;
        }
        if (seated && seat->held != NO_SQUARE) {
            if (square == seat->held) {
                look |= PIECE_IN_HAND;
            }
            if (targets_include(seat->targets, square)) {
                face = FACE_TARGET;
            }
        }
        show(square, look, face);
    }
}

void squares_wipe_targets(void)
{
    Square square;

    for (square = 0; square < BOARD_CELLS; ++square) {
        if (shown_faces[square] == FACE_TARGET) {
            show(square, shown_looks[square], FACE_BLANK);
        }
    }
}
