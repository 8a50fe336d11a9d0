/* The title screen: the choice of game, and the house rules. */
#include "bbc/disc.h"
#include "bbc/handover.h"
#include "bbc/keys.h"
#include "bbc/menu/saves.h"
#include "bbc/menu/tune.h"
#include "bbc/menu/words.h"
#include "bbc/programs.h"
#include "bbc/slots.h"
#include "screen/gfx.h"
#include "screen/help.h"
#include "screen/machine.h"
#include "screen/screen.h"
#include "screen/title.h"

#include <string.h>

enum { GAMES_ROW = TITLE_ROWS + 1, RULES_ROW = GAMES_ROW + 4, OTHERS_ROW = RULES_ROW + 6 };
enum { LEFT_COLUMN = 3, RIGHT_COLUMN = 22, SWITCH_COLUMN = 34 };
enum { PROGRAM_COUNT = 4 };

/* In the order of the menu, whose first two are also in the order of SaveKind. */
static const char *const files[PROGRAM_COUNT] = {HOTSEAT_PROGRAM, PROGRAM("SOLO"), PROGRAM("LOBBY"),
                                                 PROGRAM("DEMO")};

static bool muted;

static void print_switch(uint8_t row, bool on)
{
    gfx_at(SWITCH_COLUMN, row);
    gfx_text(on ? INK_RED "ON " INK_WHITE : "OFF");
}

static void draw_switches(void)
{
    uint8_t rule;

    for (rule = 0; rule < RULE_COUNT; ++rule) {
        print_switch(RULES_ROW + 1 + rule, handover->rules >> rule & 1);
    }
    print_switch(OTHERS_ROW + 1, !muted);
}

static void draw_menu(void)
{
    gfx_blank();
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
    draw_switches();
    gfx_unblank();
}

/* Returns only if the program cannot be loaded. */
static void run(uint8_t program)
{
    DiscError error = disc_chain(files[program]);

    draw_menu();
    say(disc_trouble(error));
}

static void start(uint8_t program)
{
    tune_stop();
    say("LOADING FROM THE JMC DISC");
    handover->slot = NO_SLOT;
    handover->resuming = false;
    run(program);
}

/* Saves may be kept on a disc of their own. Returns false if the player gives up. */
static bool find_jmc_disc(void)
{
    while (disc_find(files[sheet->head.kind]) != DISC_OK) {
        say("PUT IN THE JMC DISC, AND PRESS A KEY");
        if (key_wait() == INPUT_ESCAPE) {
            return false;
        }
    }
    return true;
}

static void resume(void)
{
    tune_stop();
    handover->slot = saves_choose();
    if (handover->slot == NO_SLOT || !find_jmc_disc()) {
        draw_menu();
        return;
    }
    gfx_blank(); /* the armies are about to lie in the screen */
    memcpy(resumed, &sheet->head, sizeof(Save));
    if (sheet->head.version != SAVE_POSITION_ONLY && !sheet->imported) {
        handover->slot = NO_SLOT; /* saving over it would lose the only copy of its moves */
    }
    handover->resuming = true;
    run(sheet->head.kind);
}

static void toggle_mute(void)
{
    muted = machine_toggle_mute();
    tune_stop();
    if (!muted) {
        tune_start();
    }
}

static void obey(Input key)
{
    say("");
    if (key >= '1' && key < '1' + PROGRAM_COUNT) {
        start(key - '1');
    } else if (key >= 'a' && key < 'a' + RULE_COUNT) {
        handover->rules ^= 1 << (key - 'a');
    } else if (key == 'l') {
        resume();
    } else if (key == KEY_MUTE) {
        toggle_mute();
    } else if (key == '?') {
        help_draw(handover->rules);
        key_wait();
        draw_menu();
    }
    draw_switches();
}

void main(void)
{
    Input key;

    /* A game may have changed the setting, and two toggles read it. */
    machine_toggle_mute();
    muted = machine_toggle_mute();
    draw_menu();
    tune_start();
    key_flush();
    for (;;) {
        tune_continue();
        key = key_poll();
        if (key != NO_KEY) {
            obey(lower_case(key));
        }
    }
}
