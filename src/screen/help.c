#include "screen/help.h"

#include "screen/pieces.h"
#include "screen/screen.h"

enum { LADDER_ROW = 2, LADDER_HEIGHT = 8, NOTES_ROW = 18 };
enum { LEFT_COLUMN = 3, RIGHT_COLUMN = 25 };
enum { ICON_TO_NAME = 20, ICON_RISE = 10 };

/* Strongest first, in two columns, with the officers in red. */
static void draw_ladder(void)
{
    uint8_t column = LEFT_COLUMN;
    uint8_t row = LADDER_ROW;
    PieceType type;

    for (type = 0; type < TYPE_COUNT; ++type) {
        if (type == LADDER_HEIGHT) {
            column = RIGHT_COLUMN;
            row = LADDER_ROW;
        }
        gfx_at(column, row);
        gfx_text(is_officer(type) ? INK_RED : INK_WHITE);
        piece_print_name(type);
        gfx_window((uint8_t)(column * CHARACTER_SIZE - ICON_TO_NAME),
                   (uint8_t)(row * CHARACTER_SIZE - ICON_RISE));
        gfx_stamp(type, PEN_WHITE);
        row += 2;
    }
}

void help_draw(Rules rules)
{
    gfx_clear_screen();
    gfx_at(0, 0);
    gfx_text(PAPER_BLUE INK_WHITE " WHAT BEATS WHAT: STRONGEST FIRST\n" PAPER_BLACK);
    draw_ladder();
    gfx_at(1, NOTES_ROW);
    gfx_text("SPY BEATS GENERAL");
    if (!(rules & RULE_TANK_BEATS_ENGINEER)) {
        gfx_text("; ENGINEER BEATS TANK");
    }
    gfx_text("\nPLANE OR ENGINEER BEATS MINE; THE REST\n");
    gfx_text(rules & RULE_MINE_SURVIVES ? "LOSE TO" : "FALL WITH");
    gfx_text(" IT. EQUALS BOTH FALL\n"
             "FLAG FIGHTS AS THE PIECE BEHIND IT\n\n"
             "MOVE 1 STEP. MINE AND FLAG STAY PUT\n"
             "TANK AND CAVALRY MAY GO 2 FORWARD\n"
             "ENGINEER SLIDES; PLANE FLIES ON A FILE\n"
             "ALL BUT PLANES CROSS RIVER BY A BRIDGE\n"
             "TO WIN, GET AN " KEY("OFFICER") "INTO THEIR HQ");
}
