#include "bbc/solo.h"

#include "bbc/handover.h"
#include "bbc/keys.h"
#include "bbc/programs.h"
#include "bbc/session.h"
#include "bbc/slots.h"
#include "screen/words.h"

#include <stddef.h>

Side human;

/* In the full edition `easy` is the sheet's own `memory` (start.s), so it needs no copying. */
SaveResult machine_save(void)
{
    return slot_save();
}

void solo_resume(void)
{
    human = sheet->head.kind == SAVE_RED_COMPUTER;
    slot_stamp = SAVE_STAMP(&sheet->head);
    local_resume();
}

static void play(void)
{
    Square from = seat->from;
    Square to = seat->to;
    Outcome outcome = game_outcome(from, to);

    local_look(OPPONENT(human));
    computer_observe(from, to, outcome);
    local_play(from, to);
    local_look(human);
    full_move();
    /* The player's own verdict stays until the next key, however soon the reply comes. */
    if (game->truth.phase == PHASE_OVER) {
        screen_alert = NULL;
    } else if (game->truth.turn != human) {
        screen_alert = words_verdicts[outcome];
    }
}

void solo_continue(void)
{
    for (;;) {
        /* `view` is lent to the computer while it looks and thinks. */
        local_look(human);
        full_draw();
        if (game->truth.phase != PHASE_PLAY || game->truth.turn == human) {
            return;
        }
        local_look(OPPONENT(human));
        computer_choose();
        key_flush(); /* a key pressed while it thought must not cut short a move not yet seen */
        play();
    }
}

/* As on the host, it agrees unless it has more pieces. */
static void consider_draw(void)
{
    uint8_t pieces = view_pieces(human);

    if (view_pieces(OPPONENT(human)) <= pieces) {
        game_end(DRAW, REASON_AGREEMENT);
    } else {
        screen_alert = "No draw\n\n";
    }
}

void solo_chain(const char *program)
{
    disc_chain(program);
    screen_alert = "That needs\nthe JMC disc\n";
}

/* A new game, with the sides exchanged. */
static void play_again(void)
{
    handover->side = OPPONENT(human);
    handover->level = sheet->level;
    handover->rules = game->truth.rules;
    handover->slot = NO_SLOT;
    handover->resuming = false;
    solo_chain(SOLO_PROGRAM);
}

void solo_act(Intent intent)
{
    if (intent == INTENT_MOVE) {
        full_draw();
        play();
    } else if (intent == INTENT_RESIGN) {
        game_end(OPPONENT(human), REASON_RESIGNATION);
    } else if (intent == INTENT_DRAW) {
        consider_draw();
    } else if (intent == INTENT_SAVE) {
        local_save();
    } else if (intent == INTENT_REMATCH) {
        play_again();
    } else if (intent == INTENT_QUIT) {
        session_leave();
    }
}
