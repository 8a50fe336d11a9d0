/* The card in the panel: what the piece under the cursor is, or can be. With nobody seated, it
 * holds a rank of pieces. */
#include "screen/full/parts.h"

#include "screen/pieces.h"
#include "screen/words.h"

enum { TITLE_Y = CARD_Y + 3, GRID_Y = TITLE_Y + 11, DETAIL_Y = GRID_Y + 2 * 12 + 1 };
enum { GRID_ACROSS = 8, GRID_X = ICONS_X + 3 * ICON_PITCH, CAPTION_Y = GRID_Y + 2 };
enum { PARADE_X = PANEL_X + 4, PARADE_Y = CARD_Y + 13, PARADE_PITCH = 28, PARADE_SIZE = 5 };

/* What it was last drawn from. */
static TypeSet shown_types;
static PieceType shown_guess;
static Winner shown_parade;

static void wipe(void)
{
    /* clang-format off */
    static const uint8_t blocks[] = {
        BLOCK(PANEL_X, CARD_Y, PANEL_WIDTH, 1, SOLID(PEN_WHITE)),
        BLOCK(PANEL_X, CARD_Y + 1, PANEL_WIDTH, CARD_HEIGHT - 2, SOLID(PEN_BLACK)),
        BLOCK(PANEL_X, CARD_Y + CARD_HEIGHT - 1, PANEL_WIDTH, 1, SOLID(PEN_WHITE)), 0};
    /* clang-format on */

    gfx_fill(blocks);
}

/* The winner's, face up, or else those of the side that the screen waits for, face down. */
static void draw_parade(Winner side)
{
    static const PieceType types[PARADE_SIZE] = {TANK, GENERAL, FLAG, GENERAL, PLANE};
    uint16_t x = PARADE_X;
    uint8_t i;

    for (i = 0; i < PARADE_SIZE; ++i) {
        Piece piece = side_mark[side == DRAW ? i & 1 : side];

        gfx_window(x, PARADE_Y);
        gfx_clear();
        piece |= view->seen.phase == PHASE_OVER ? types[i] : HIDDEN;
        piece_draw(piece);
        gfx_blit();
        x += PARADE_PITCH;
    }
}

/* Every type, lit if it is one of these. */
static void draw_grid(TypeSet types, PieceType guess)
{
    uint8_t x = GRID_X - PANEL_X;
    uint8_t y = GRID_Y;
    PieceType type;

    for (type = 0; type < TYPE_COUNT; ++type) {
        if (type == GRID_ACROSS) {
            x = GRID_X - PANEL_X;
            y += 12;
        }
        icon_draw(PANEL_LEFT, x, y, type,
                  type == guess ? PEN_RED
                  : types & 1   ? PEN_WHITE
                                : PEN_BLUE);
        types >>= 1;
        x += ICON_PITCH;
    }
}

static void print_moves(PieceType type)
{
    gfx_text(type == PLANE                     ? "Flies along its file"
             : type == ENGINEER                ? "Slides any distance"
             : type == TANK || type == CAVALRY ? "May go two forward"
             : !IS_MOBILE(type)                ? "Never moves"
             : is_officer(type)                ? "Can take their HQ"
                                               : "Steps one square");
}

static void print_history(uint8_t record)
{
    if (TYPE_OF(record) != HIDDEN) {
        gfx_text("Beat ");
        piece_print_name(TYPE_OF(record));
    } else {
        gfx_text(record & RECORD_MOVED ? "Has moved" : "Has not moved");
    }
}

static void describe(bool afresh)
{
    Piece piece = board_piece(full_cursor);
    PieceType type = TYPE_OF(piece);
    uint8_t entry = board_entry(full_cursor);
    TypeSet types = 0;
    PieceType guess = HIDDEN;
    const char *caption = "\n";

    full_panel_at(DETAIL_Y);
    if (entry != NO_ENTRY) {
        types = dossier->can_be[entry];
        guess = dossier->guess[entry];
        caption = "Can be\n";
        print_history(dossier->record[entry]);
    } else if (piece != EMPTY && type != HIDDEN) {
        if (IS_MOBILE(type)) {
            types = types_beaten_by(view->seen.rules, type);
            caption = "Beats\n";
        }
        print_moves(type);
    }
    gfx_char('\n');

    full_panel_at(TITLE_Y);
    if (piece == EMPTY) {
        words_square(full_cursor);
    } else if (type != HIDDEN || entry == NO_ENTRY) {
        piece_print_name(type);
    } else {
        piece_print_name(guess);
        gfx_text(guess == HIDDEN ? "    " KEY("P") "Pin a guess" : "?");
    }
    gfx_char('\n');

    gfx_place(PANEL_LEFT + 1, GRID_X / PIXELS_PER_BYTE, CAPTION_Y);
    gfx_text(caption);
    if (afresh || types != shown_types || guess != shown_guess) {
        shown_types = types;
        shown_guess = guess;
        draw_grid(types, guess);
    }
}

void card_draw(bool afresh)
{
    Winner side = view->viewer;

    if (afresh) {
        wipe();
    }
    if (full_seated) {
        describe(afresh);
        return;
    }
    if (view->seen.phase == PHASE_OVER) {
        side = view->seen.winner;
    } else if (side >= SIDE_COUNT) {
        side = view->seen.turn;
    }
    if (afresh || side != shown_parade) {
        shown_parade = side;
        draw_parade(side);
    }
}
