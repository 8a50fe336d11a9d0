/* The card in the panel: what the piece under the cursor is, or can be. With nobody seated, it
 * holds a rank of pieces. */
#include "screen/full/parts.h"

#include "screen/machine.h"
#include "screen/pieces.h"
#include "screen/words.h"

enum { TITLE_Y = CARD_Y + 3, GRID_Y = TITLE_Y + 11, DETAIL_Y = GRID_Y + 2 * 12 + 1 };
enum { GRID_ACROSS = 8, GRID_X = ICONS_X + 3 * ICON_PITCH, CAPTION_Y = GRID_Y + 2 };
enum { PARADE_X = PANEL_X + 6, PARADE_Y = CARD_Y + 13, PARADE_PITCH = 28, PARADE_SIZE = 5 };
enum { SALUTE_FRAMES = 8 };

bool card_salutes;

/* What it was last drawn from. */
static TypeSet shown_types;
static PieceType shown_guess;
static Winner shown_parade;

static void wipe(void)
{
    /* clang-format off */
    static const uint8_t blocks[] = {
        BLOCK(PANEL_X, CARD_Y, PANEL_WIDTH, 1, PEN_WHITE),
        BLOCK(PANEL_X, CARD_Y + 1, PANEL_WIDTH, CARD_HEIGHT - 2, PEN_BLACK),
        BLOCK(PANEL_X, CARD_Y + CARD_HEIGHT - 1, PANEL_WIDTH, 1, PEN_WHITE), 0};
    /* clang-format on */

    gfx_fill(blocks);
}

/* A firework in the window. */
static void salute(Pen pen)
{
    uint8_t frame;

    machine_sound(SOUND_STRIKE);
    gfx_clear();
    for (frame = 0; frame < SALUTE_FRAMES; ++frame) {
        if (frame == SALUTE_FRAMES / 2) {
            gfx_draw(art_flare, pen);
        }
        gfx_draw(art_spark, PEN_WHITE);
        gfx_show();
    }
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
        if (card_salutes) {
            salute(PEN_OF(SIDE_OF(piece)));
        }
        gfx_clear();
        piece |= view->seen.phase == PHASE_OVER ? types[i] : HIDDEN;
        piece_draw(piece);
        gfx_blit();
        x += PARADE_PITCH;
    }
}

/* Each type that has changed: lit if it is one of `types`. */
static void draw_grid(TypeSet types, TypeSet changed, PieceType guess)
{
    uint8_t x = GRID_X - PANEL_X;
    uint8_t y = GRID_Y;
    PieceType type;

    for (type = 0; type < TYPE_COUNT; ++type) {
        if (type == GRID_ACROSS) {
            x = GRID_X - PANEL_X;
            y += 12;
        }
        if (changed & 1) {
            icon_draw(PANEL_LEFT, x, y, type,
                      type == guess ? PEN_RED
                      : types & 1   ? PEN_WHITE
                                    : PEN_BLUE);
        }
        changed >>= 1;
        types >>= 1;
        x += ICON_PITCH;
    }
}

static void print_moves(PieceType type)
{
    enum { OFFICER, FLIES, CHARGES, STEPS, SLIDES, STAYS };
    static const uint8_t ways[TYPE_COUNT] = {OFFICER, OFFICER, OFFICER, FLIES, CHARGES, OFFICER,
                                             OFFICER, OFFICER, STEPS,   STEPS, STEPS,   CHARGES,
                                             SLIDES,  STEPS,   STAYS,   STAYS};

    gfx_text_from("Can take their HQ\0Flies along its file\0May go two forward\0"
                  "Steps one square\0Slides any distance\0Never moves",
                  ways[type]);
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
    if (afresh || guess != shown_guess) {
        shown_types = (TypeSet)~types;
    }
    draw_grid(types, types ^ shown_types, guess);
    shown_types = types;
    shown_guess = guess;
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
