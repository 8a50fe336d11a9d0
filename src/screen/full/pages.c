#include "screen/full/pages.h"

#include "screen/full/parts.h"
#include "screen/pieces.h"

enum { HEADING_HEIGHT = 23, SECOND_COLUMN = 42 };
enum { LADDER_HEIGHT = 8, LADDER_PITCH = 14, RIVER_Y = 72, KEYS_Y = 116 };
enum { LOG_PITCH = 13, LOG_FIRST_Y = 26, LOG_END_Y = LOG_FIRST_Y + 15 * LOG_PITCH };
enum { LOG_COLUMN_WIDTH = 26 };

void full_page_at(uint8_t left, uint8_t y)
{
    gfx_place(left, SCREEN_COLUMNS, y);
    gfx_text(PAPER_BLACK INK_WHITE);
}

void full_page_begin(const char *heading)
{
    static const uint8_t bar[] = {BLOCK(0, 0, SCREEN_WIDTH, HEADING_HEIGHT - 2, PEN_BLUE),
                                  BLOCK(0, HEADING_HEIGHT - 2, SCREEN_WIDTH, 2, PEN_RED), 0};

    gfx_clear_screen();
    gfx_fill(bar);
    full_page_at(PAGE_LEFT, 3);
    gfx_text(PAPER_BLUE LARGE);
    gfx_text(heading);
    full_page_at(PAGE_LEFT, PAGE_TOP);
}

/* Strongest first, in two columns, with the officers in red. */
static void draw_ladder(void)
{
    uint8_t left = PAGE_LEFT;
    uint8_t y = PAGE_TOP;
    PieceType type;

    for (type = 0; type < TYPE_COUNT; ++type) {
        if (type == LADDER_HEIGHT) {
            left = SECOND_COLUMN;
            y = PAGE_TOP;
        }
        icon_draw(left, 0, y, type, is_officer(type) ? PEN_RED : PEN_WHITE);
        full_page_at((uint8_t)(left + 4), (uint8_t)(y + 2));
        piece_print_name(type);
        y += LADDER_PITCH;
    }
}

void full_page_battle_rules(Rules rules)
{
    full_page_begin("What beats what");
    draw_ladder();
    full_page_at(PAGE_LEFT, 148);
    gfx_text("Each beats those after it. Equals both fall.\vBut a spy beats the general");
    if (!(rules & RULE_TANK_BEATS_ENGINEER)) {
        gfx_text(", an engineer a tank");
    }
    gfx_text(".\vPlanes and engineers beat a mine; the rest ");
    gfx_text(rules & RULE_MINE_SURVIVES ? "lose" : "fall too");
    gfx_text(".\vThe flag fights as the piece behind it.\v"
             "To win, get an " KEY("officer") "into their headquarters.");
    full_page_at(PAGE_LEFT, PAGE_FOOT);
    gfx_text(KEY("RETURN") "Moves and keys");
}

void full_page_moves_and_keys(void)
{
    static const uint8_t water[] = {BLOCK(16, RIVER_Y + 4, 12 * WINDOW_SIZE, 15, PEN_BLUE), 0};
    uint16_t x;

    full_page_begin("Moves and keys");
    gfx_text("A piece steps one square; mines and the flag stay put.\v"
             "Tanks and cavalry may go two forward. Engineers\v"
             "slide any distance, and planes fly along their file.\v"
             "Only planes cross the river without a bridge.");
    gfx_fill(water);
    for (x = 16; x < WINDOW_LAST_X; x += WINDOW_SIZE) {
        river_draw(x, RIVER_Y, x == 88 || x == 208);
    }
    full_page_at(PAGE_LEFT, KEYS_Y);
    gfx_text(INK_RED "Arrows\vRETURN\vESCAPE\vSPACE\vP\vL\vR");
    full_page_at(PAGE_LEFT + 13, KEYS_Y);
    gfx_text("or a square: b4\vPick up, put down\vPut back\vHide your army\vPin a guess\v"
             "Log of battles\vReplay the last move");
    full_page_at(56, KEYS_Y);
    gfx_text(KEY("O") "Offer a draw\v" KEY("X") "Resign\v" KEY("S") "Save\v" KEY("V") "Sound\v" KEY(
        "Q") "Quit");
}

void full_page_log(void)
{
    uint8_t left = 0;
    uint8_t y = LOG_FIRST_Y;
    uint8_t number;

    full_page_begin("Log of battles");
    for (number = 0; number < dossier->battles; ++number) {
        ledger_battle(number, left, y);
        y += LOG_PITCH;
        if (y == LOG_END_Y) {
            y = LOG_FIRST_Y;
            left += LOG_COLUMN_WIDTH;
        }
    }
}
