#include "bbc/menu/saves.h"

#include "bbc/handover.h"
#include "bbc/keys.h"
#include "bbc/menu/front.h"
#include "bbc/menu/words.h"
#include "bbc/slots.h"
#include "screen/words.h"

#include <stddef.h>

enum { COLUMN = 3, LIST_ROW = 4, KEYS_ROW = 24 };

/* Reads a slot into `sheet`. Returns why it cannot be played here, or NULL. */
static const char *fetch(char slot)
{
    static const char *const faults[] = {NULL, "Not a saved game", "Saved by a newer JMC",
                                         "Damaged", "Empty"};
    SlotContent content = slot_read(slot);

    if (content == SLOT_UNREADABLE) {
        return disc_trouble(slot_error);
    }
#ifndef FULL_EDITION
    if (content == SAVE_SOUND && sheet->head.kind > SAVE_BLUE_COMPUTER) {
        return sheet->head.kind == SAVE_NETWORK ? "NETWORK GAME: FULL EDITION ONLY"
                                                : "RED COMPUTER: FULL EDITION ONLY";
    }
#endif
    return faults[content];
}

/* Only what both players know. */
static void describe(void)
{
    gfx_text_from("Two players, \0The computer, \0The computer, \0Econet, ", sheet->head.kind);
    if (sheet->head.position.phase == PHASE_OVER) {
        gfx_text("finished");
    } else {
        words_side(sheet->head.position.turn);
        gfx_text(sheet->head.position.phase == PHASE_SETUP ? " to set up" : " to move");
    }
}

static void draw_list(void)
{
    const char *fault;
    char slot;

    front_page("Saved games");
    gfx_at(COLUMN, KEYS_ROW);
    gfx_text(KEY("1-9") "Load   " KEY("D") "Delete   " KEY("ESCAPE") "Back");
    say("Reading the disc");
    gfx_at(COLUMN, LIST_ROW);
    /* A disc error ends the listing, since each try at a bad disc takes seconds. */
    slot_error = DISC_OK;
    for (slot = SAVE_FIRST_SLOT; slot <= SAVE_LAST_SLOT && slot_error == DISC_OK; ++slot) {
        fault = fetch(slot);
        gfx_text(INK_RED);
        gfx_char(slot);
        gfx_text(INK_WHITE " ");
        if (fault) {
            gfx_text(fault);
        } else {
            describe();
        }
        gfx_text("\n\n");
    }
    say("");
    key_flush();
}

static bool is_slot(Input key)
{
    return key >= SAVE_FIRST_SLOT && key <= SAVE_LAST_SLOT;
}

static void delete_one(void)
{
    static char question[] = "Delete game 0 for ever? Y or N";
    Input slot;
    DiscError result;

    say("Delete which game? 1-9");
    slot = key_wait();
    say("");
    if (!is_slot(slot)) {
        return;
    }
    question[sizeof "Delete game"] = (char)slot;
    say(question);
    if (lower_case(key_wait()) != 'y') {
        say("");
        return;
    }
    result = disc_delete(slot_name((char)slot));
    draw_list();
    if (result != DISC_OK && result != DISC_NOT_FOUND) {
        say(disc_trouble(result));
    }
}

char saves_choose(void)
{
    const char *fault;
    Input key;

    draw_list();
    while ((key = lower_case(key_wait())) != INPUT_ESCAPE) {
        if (key == 'd') {
            delete_one();
        } else if (is_slot(key)) {
            fault = fetch((char)key);
#ifdef FULL_EDITION
            /* Only now, since playing every game on the disc through would take too long. */
            if (!fault && !scoresheet_adds_up()) {
                fault = "Damaged";
            }
#endif
            if (!fault) {
                return (char)key;
            }
            say(fault);
        }
    }
    return NO_SLOT;
}
