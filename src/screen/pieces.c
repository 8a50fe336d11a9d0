#include "screen/pieces.h"

const Pen piece_pens[SIDE_COUNT] = {PEN_RED, PEN_BLUE | PEN_FLIP};

void piece_draw(Piece piece)
{
    Pen inlay = piece_pens[SIDE_OF(piece)];
    Pen shell = inlay | PEN_WHITE;

    if (piece & PIECE_IN_HAND) {
        shell = inlay;
        inlay |= PEN_WHITE;
    }
    gfx_draw(art_shell, shell);
    gfx_draw(art_inlay, inlay);
    piece = TYPE_OF(piece);
    if (piece != HIDDEN) {
        gfx_face(piece, shell);
    }
}

void piece_lift(Piece piece)
{
    gfx_clear();
    piece_draw(piece);
    gfx_lift(SIDE_OF(piece));
}

void piece_print_name(PieceType type)
{
    gfx_text_from("GENERAL\0"
                  "LIEUTENANT GENERAL\0"
                  "MAJOR GENERAL\0"
                  "PLANE\0"
                  "TANK\0"
                  "COLONEL\0"
                  "LIEUTENANT COLONEL\0"
                  "MAJOR\0"
                  "CAPTAIN\0"
                  "1ST LIEUTENANT\0"
                  "2ND LIEUTENANT\0"
                  "CAVALRY\0"
                  "ENGINEER\0"
                  "SPY\0"
                  "MINE\0"
                  "FLAG\0"
                  "ENEMY",
                  type);
}
