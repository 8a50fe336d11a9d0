/* The title screen: the choice of game, and the house rules. */
#include "bbc/disc.h"
#include "bbc/handover.h"
#include "bbc/keys.h"
#include "bbc/menu/front.h"
#include "bbc/menu/saves.h"
#include "bbc/menu/tune.h"
#include "bbc/menu/words.h"
#include "bbc/programs.h"
#include "bbc/slots.h"
#include "screen/gfx.h"
#include "screen/machine.h"
#include "screen/screen.h"

#include <string.h>

enum { PROGRAM_COUNT = 4 };

/* In the order of the menu. */
static const char *const files[PROGRAM_COUNT] = {HOTSEAT_PROGRAM, SOLO_PROGRAM, PROGRAM("LOBBY"),
                                                 PROGRAM("DEMO")};

static bool muted;

static void draw_menu(void)
{
    gfx_blank();
    front_draw();
    front_switches(muted);
    gfx_unblank();
}

/* Returns only if the program cannot be loaded. */
static void run(const char *program)
{
    DiscError error = disc_chain(program);

    draw_menu();
    say(disc_trouble(error));
}

static void start(uint8_t program)
{
    tune_stop();
    say("Loading from the JMC disc");
    handover->slot = NO_SLOT;
    handover->resuming = false;
    sheet->head.kind = program == 0 ? SAVE_TWO_PLAYERS : SAVE_BLUE_COMPUTER;
    run(files[program]);
}

/* The program that takes up the game in the sheet. */
static const char *resumer(void)
{
    static const uint8_t entries[SAVE_KIND_COUNT] = {0, 1, 1, 2};
    SaveKind kind = sheet->head.kind;

#ifdef FULL_EDITION
    if (entries[kind] == 1 && sheet->level == SHEET_BBC &&
        sheet->head.position.phase != PHASE_SETUP) {
        return PROGRAM("BBC");
    }
#endif
    return files[entries[kind]];
}

/* Saves may be kept on a disc of their own. Returns false if the player gives up. */
static bool find_jmc_disc(void)
{
    while (disc_find(resumer()) != DISC_OK) {
        say("Put in the JMC disc, and press a key");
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
#ifndef FULL_EDITION
    gfx_blank(); /* the armies are about to lie in the screen */
    memcpy(resumed, &sheet->head, sizeof(Save));
    if (sheet->head.version != SAVE_POSITION_ONLY && !sheet->imported) {
        handover->slot = NO_SLOT; /* saving over it would lose the only copy of its moves */
    }
#endif
    handover->resuming = true;
    run(resumer());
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
        front_help();
        draw_menu();
    } else {
        front_key(key);
    }
    front_switches(muted);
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
