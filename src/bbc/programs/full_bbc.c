/* The full edition's game against the level `bbc`, from the end of the set-up. */
#include "ai/bbc.h"
#include "ai/easy.h"
#include "bbc/keys.h"
#include "bbc/session.h"
#include "bbc/solo.h"
#include "core/setup.h"

/* Its dossier is all that it remembers. */
void computer_observe(Square from, Square to, Outcome outcome)
{
    (void)from;
    (void)to;
    (void)outcome;
}

void computer_choose(void)
{
    bbc_choose(sheet->seed);
    seat->from = bbc->from;
    seat->to = bbc->to;
}

void prepare(void)
{
    PieceType formation[ARMY_SIZE];

    solo_resume();
    if (game->truth.phase == PHASE_SETUP) {
        session_seed();
        sheet->seed = rng->a;
        /* For the 32K edition, whose `easy` would take over knowing nothing. */
        easy_start(sheet->seed);
        bbc_formation(formation);
        setup_deploy(game->truth.board, OPPONENT(human), formation);
        local_begin();
    }
}

void main(void)
{
    full_open(human, FULL_SAVES);
    solo_continue();
    key_flush();
    for (;;) {
        solo_act(full_play_key(key_wait()));
        solo_continue();
    }
}
