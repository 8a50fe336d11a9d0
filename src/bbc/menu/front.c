#include "bbc/menu/front.h"

#include "bbc/handover.h"
#include "bbc/keys.h"
#include "screen/help.h"
#include "screen/screen.h"
#include "screen/title.h"

#define HEADING(text) PAPER_BLUE INK_WHITE " " text " " PAPER_BLACK

enum { GAMES_ROW = TITLE_ROWS + 1, RULES_ROW = GAMES_ROW + 4, OTHERS_ROW = RULES_ROW + 6 };
enum { LEFT_COLUMN = 3, RIGHT_COLUMN = 22, SWITCH_COLUMN = 34, MESSAGE_ROW = 27 };

void front_draw(void)
{
    title_draw();
    gfx_at(LEFT_COLUMN, GAMES_ROW);
    gfx_text(PAPER_BLACK KEY("1") "TWO PLAYERS\n\n" KEY("3") "ECONET");
    gfx_at(RIGHT_COLUMN, GAMES_ROW);
    gfx_text(KEY("2") "THE COMPUTER\n\n" KEY("4") "SPRITE DEMO");
    gfx_at(LEFT_COLUMN, RULES_ROW);
    gfx_text(HEADING("HOUSE RULES") "\n");
    gfx_text(KEY("A") "TANK BEATS ENGINEER\n");
    gfx_text(KEY("B") "MINES SURVIVE ATTACKS\n");
    gfx_text(KEY("C") "LOSE WITH NO OFFICER LEFT\n");
    gfx_text(KEY("D") "NO FLAG ON THE BACK RANK\n\n");
    gfx_text(KEY("L") "LOAD A GAME\n" KEY("?") "HOW TO PLAY");
    gfx_at(RIGHT_COLUMN, OTHERS_ROW + 1);
    gfx_text(KEY("V") "SOUND");
}

static void print_switch(uint8_t row, bool on)
{
    gfx_at(SWITCH_COLUMN, row);
    gfx_text(on ? INK_RED "ON " INK_WHITE : "OFF");
}

void front_switches(bool muted)
{
    uint8_t rule;

    for (rule = 0; rule < RULE_COUNT; ++rule) {
        print_switch(RULES_ROW + 1 + rule, handover->rules >> rule & 1);
    }
    print_switch(OTHERS_ROW + 1, !muted);
}

void front_key(Input key)
{
    (void)key;
}

void front_help(void)
{
    help_draw(handover->rules);
    key_wait();
}

void front_page(const char *heading)
{
    gfx_clear_screen();
    gfx_at(LEFT_COLUMN, 1);
    gfx_text(PAPER_BLUE INK_WHITE " ");
    gfx_text(heading);
    gfx_text(" " PAPER_BLACK);
}

void say(const char *message)
{
    gfx_at(0, MESSAGE_ROW);
    gfx_text(*message ? PAPER_RED : PAPER_BLACK);
    gfx_text(INK_WHITE "   ");
    gfx_text(message);
    gfx_text("\n" PAPER_BLACK);
}
