#include "screen/words.h"

#include "screen/gfx.h"

#include <stddef.h>

const char *const words_verdicts[] = {NULL, "Attack won\n\n", "Attack lost\n\n", "Both fell\n\n"};

void words_side(Winner side)
{
    gfx_text_from("Red\0Blue\0A draw", side);
}

void words_square(Square square)
{
    gfx_char((char)('a' + FILE_OF(square)));
    gfx_char((char)('1' + RANK_OF(square)));
}

void words_notice(Notice notice)
{
    gfx_text_from("\0"
                  "No mine or flag\nat a bridge\0"
                  "No flag on the\nback rank\0"
                  "Not your piece\n\0"
                  "It cannot move\n\0"
                  "It cannot go there\n\0"
                  "Not your turn\n",
                  notice);
    gfx_char('\n');
}

void words_reason(Reason reason)
{
    gfx_text_from("Headquarters taken\0"
                  "No army left\0"
                  "No officers left\0"
                  "No move left\0"
                  "100 quiet moves\0"
                  "By resignation\0"
                  "By agreement\0"
                  "By forfeit",
                  reason);
    gfx_char('\n');
}
