/* The full edition's menu entries 1 and 2: two players, or one against `easy`. A game against the
 * level `bbc` is set up here too, since its own program has no room for that. */
#include "ai/easy.h"
#include "bbc/handover.h"
#include "bbc/keys.h"
#include "bbc/programs.h"
#include "bbc/session.h"
#include "bbc/slots.h"
#include "bbc/solo.h"
#include "core/setup.h"

void computer_observe(Square from, Square to, Outcome outcome)
{
    easy_observe(from, to, outcome);
}

void computer_choose(void)
{
    easy_choose();
    seat->from = easy->from;
    seat->to = easy->to;
}

static void deal_solo(void)
{
    PieceType formation[ARMY_SIZE];

    human = handover->side;
    local_deal(handover->rules, human == RED ? SAVE_BLUE_COMPUTER : SAVE_RED_COMPUTER);
    session_seed();
    sheet->level = handover->level;
    sheet->seed = rng->a;
    easy_start(sheet->seed);
    easy_formation(formation);
    setup_deploy(game->truth.board, OPPONENT(human), formation);
    game->truth.turn = human;
}

/* The menu says in the sheet whether a new game is for two players. */
void prepare(void)
{
    if (handover->resuming) {
        solo_resume();
    } else if (sheet->head.kind == SAVE_TWO_PLAYERS) {
        local_deal(handover->rules, SAVE_TWO_PLAYERS);
    } else {
        deal_solo();
    }
}

static Input next_key(void)
{
    Input key = key_wait();

    session_seed();
    return key;
}

static void play_two(void)
{
    full_two_players_open();
    key_flush();
    for (;;) {
        Intent intent = full_two_players_key(next_key());

        if (intent == INTENT_REMATCH) {
            handover->slot = NO_SLOT;
        } else if (intent == INTENT_QUIT) {
            session_leave();
            full_draw();
        }
    }
}

/* The sheet carries the set-up to the other program, which takes it as a saved one. */
static void hand_to_bbc(void)
{
    scoresheet_seal();
    /* So that the game keeps its slot. */
    sheet->head.sum = (uint8_t)slot_stamp;
    sheet->head.sum_of_sums = (uint8_t)(slot_stamp >> 8);
    solo_chain(PROGRAM("BBC"));
}

static void play_solo(void)
{
    full_open(human, FULL_SAVES);
    solo_continue();
    key_flush();
    for (;;) {
        Intent intent = full_key(next_key());

        if (intent == INTENT_SWAP) {
            local_take_formation();
        } else if (intent != INTENT_READY) {
            solo_act(intent);
        } else if (sheet->level == SHEET_BBC) {
            hand_to_bbc();
        } else {
            seat_relax();
            local_begin();
        }
        solo_continue();
    }
}

void main(void)
{
    if (sheet->head.kind == SAVE_TWO_PLAYERS) {
        play_two();
    }
    play_solo();
}
