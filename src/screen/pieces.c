#include "screen/pieces.h"

Pen piece_pens[SIDE_COUNT] = {PEN_RED, PEN_BLUE | PEN_FLIP};

void pieces_face(Side bottom)
{
    piece_pens[RED] = bottom == RED ? PEN_RED : PEN_RED | PEN_FLIP;
    piece_pens[BLUE] = bottom == RED ? PEN_BLUE | PEN_FLIP : PEN_BLUE;
}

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
    gfx_text_from("General\0"
                  "Lieutenant general\0"
                  "Major general\0"
                  "Plane\0"
                  "Tank\0"
                  "Colonel\0"
                  "Lieutenant colonel\0"
                  "Major\0"
                  "Captain\0"
                  "1st lieutenant\0"
                  "2nd lieutenant\0"
                  "Cavalry\0"
                  "Engineer\0"
                  "Spy\0"
                  "Mine\0"
                  "Flag\0"
                  "Enemy",
                  type);
}
