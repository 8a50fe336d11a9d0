#include "bbc/menu/front.h"

#include "bbc/handover.h"
#include "bbc/keys.h"
#include "play/scoresheet.h"
#include "screen/full/pages.h"
#include "screen/screen.h"
#include "screen/words.h"

/* Columns are in bytes. */
enum { LEFT = 3, CHOICE = 24, MIDDLE = 37, RIGHT = 40, SWITCH = 72 };
enum { HEADING_Y = 110, ENTRIES_Y = 125, PITCH = 12, OTHERS_Y = 200, MESSAGE_Y = 213 };
enum { SIDE_LINE = 2, LEVEL_LINE, SOUND_LINE = 5 };

static void print_entries(uint8_t left, const char *heading, const char *entries, uint8_t count)
{
    uint8_t line;

    full_page_at(left, HEADING_Y);
    gfx_text(heading);
    for (line = 0; line < count; ++line) {
        full_page_at(left, ENTRIES_Y + line * PITCH);
        gfx_text_from(entries, line);
    }
}

void front_draw(void)
{
    /* clang-format off */
    static const uint8_t rules[] = {
        BLOCK(LEFT * 4, HEADING_Y + 10, (MIDDLE - LEFT) * 4, 1, PEN_RED),
        BLOCK(RIGHT * 4, HEADING_Y + 10, SCREEN_WIDTH - (LEFT + RIGHT) * 4, 1, PEN_BLUE), 0};

    full_title_draw();
    gfx_fill(rules);
    print_entries(LEFT, "Play",
                  KEY("1") "Two players\0"
                  KEY("2") "The computer\0"
                  "    " KEY("S") "You are\0"
                  "    " KEY("E") "Its level\0"
                  KEY("3") "Econet\0"
                  KEY("4") "Sprite demo", 6);
    print_entries(RIGHT, "House rules",
                  KEY("A") "Tank beats engineer\0"
                  KEY("B") "Mines survive\0"
                  KEY("C") "Lose with no officer\0"
                  KEY("D") "No back-rank flag\0"
                  "\0"
                  KEY("V") "Sound", 6);
    /* clang-format on */
    full_page_at(LEFT, OTHERS_Y);
    gfx_text(KEY("L") "Load a game");
    full_page_at(RIGHT, OTHERS_Y);
    gfx_text(KEY("?") "How to play");
}

static void print_switch(uint8_t line, bool on)
{
    full_page_at(SWITCH, ENTRIES_Y + line * PITCH);
    gfx_text(on ? INK_RED "on\n" INK_WHITE : "off\n");
}

void front_switches(bool muted)
{
    uint8_t rule;

    for (rule = 0; rule < RULE_COUNT; ++rule) {
        print_switch(rule, handover->rules >> rule & 1);
    }
    print_switch(SOUND_LINE, !muted);
    gfx_place(CHOICE, MIDDLE, ENTRIES_Y + SIDE_LINE * PITCH);
    words_side(handover->side);
    gfx_char('\n');
    gfx_place(CHOICE, MIDDLE, ENTRIES_Y + LEVEL_LINE * PITCH);
    gfx_text(handover->level == SHEET_BBC ? "bbc\n" : "easy\n");
}

void front_key(Input key)
{
    if (key == 's') {
        handover->side ^= 1;
    } else if (key == 'e') {
        handover->level ^= 1;
    }
}

void front_help(void)
{
    full_page_battle_rules(handover->rules);
    if (PAGE_TURNS(key_wait())) {
        full_page_moves_and_keys();
        key_wait();
    }
}

void front_page(const char *heading)
{
    full_page_begin(heading);
}

void say(const char *message)
{
    gfx_place(0, SCREEN_COLUMNS, MESSAGE_Y);
    gfx_text(*message ? PAPER_RED "\n" : PAPER_BLACK "\n");
    gfx_place(0, SCREEN_COLUMNS, MESSAGE_Y + 3);
    gfx_text(INK_WHITE "    ");
    gfx_text(message);
    gfx_text("\n" PAPER_BLACK);
}
