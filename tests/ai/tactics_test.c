/* Positions in which any sound player knows what to do. */
#include "tests/ai/games.h"
#include "tests/ai/samples.h"

#include <criterion/criterion.h>

static const Limits limits = {.nodes = 10000, .threads = 1};
static Record record;

static void expect_move(Square from, Square to)
{
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; ++level) {
        for (uint64_t seed = 0; seed < 3; ++seed) {
            Move move = brain_move(level, seed, movers_history(&record), &limits);

            cr_expect(move.from == from && move.to == to, "level %u played %u to %u", level,
                      move.from, move.to);
        }
    }
}

Test(tactics, walks_into_an_empty_headquarters)
{
    sample_position(&record, ". . . . b:cap\n . b:lt1 r:maj . . .\n . . . . . .\n . . . . . .\n"
                             ". . . . . .\n . . . . . .\n r:pln . . . . .\n . . r:min . r:gen\n");
    expect_move(SQUARE(2, 6), BLUE_HQ);
}

Test(tactics, takes_the_intruder_at_its_door)
{
    sample_position(&record, ". . b:min . b:cap\n . . . . . .\n . . . . . .\n . . . . . r:cap\n"
                             ". . . . . .\n . . . . . .\n . r:gen b:col . . .\n . . . . .\n");
    expect_move(SQUARE(1, 1), SQUARE(2, 1));
}

Test(tactics, hunts_the_spy_that_took_its_general)
{
    sample_position(&record, ". . b:min . b:maj\n . . . . . .\n . . . . . .\n . . . . . .\n"
                             ". . . . . .\n . . . . . .\n . r:cap b:spy r:gen . .\n"
                             "r:maj . r:min . .\n moves\n d2-c2 f8-f7\n");
    expect_move(SQUARE(1, 1), SQUARE(2, 1));
}

Test(tactics, marches_to_a_win_and_does_not_shuffle)
{
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; ++level) {
        sample_position(&record, "b:lt2 . . . .\n . . . . . .\n . . . . . .\n . . . . . .\n"
                                 ". . . . . .\n . . . . . .\n . r:ltg . . r:cap .\n"
                                 ". . r:min . r:gen\n");
        for (unsigned turn = 0; turn < 14 && record.now.truth.phase == PHASE_PLAY; ++turn) {
            Move move = brain_move(level, 1, movers_history(&record), &limits);

            cr_assert(record_play(&record, move.from, move.to));
            record_play(&record, SQUARE(0, 7 - turn % 2), SQUARE(0, 6 + turn % 2));
        }
        cr_expect(record.now.truth.phase == PHASE_OVER && record.now.truth.winner == RED,
                  "level %u", level);
    }
}

Test(tactics, accepts_a_draw_only_when_it_stands_no_better)
{
    static History history;

    sample_position(&record, "b:lt2 . . . b:cap\n . . . . . .\n . . . . . .\n . . . . . .\n"
                             ". . . . r:gen .\n . r:pln . . . .\n . r:ltg . . r:col .\n"
                             ". . r:min . r:mjg\n");
    for (Level level = LEVEL_EASY; level <= LEVEL_HARD; ++level) {
        for (Side side = 0; side < SIDE_COUNT; ++side) {
            record_history(&record, 0, side, &history);
            cr_expect_eq(brain_accepts_draw(level, 1, &history, &limits), side == BLUE);
        }
    }
}
