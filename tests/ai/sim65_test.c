/* The disc's levels as cc65 compiles them, run under sim65. */
#include "core/random.h"
#include "tests/ai/games.h"
#include "tests/ai/samples.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static Record record;

/* The probe's line, and then one from sim65 that starts with the number of cycles. */
static char *run_on_6502(Level level, uint64_t seed, uint8_t plies)
{
    uint8_t script[sizeof(Game) + SIDE_COUNT * sizeof(Random) + 2] = {level == LEVEL_BBC};
    uint8_t *next = mempcpy(script + 1, &record.start, sizeof(Game));
    char *probe = format("%s/6502/tests/ai/level_probe", getenv("JMC_BUILDDIR"));
    Run run;

    for (Side side = 0; side < SIDE_COUNT; ++side) {
        for (unsigned byte = 0; byte < sizeof(Random); ++byte) {
            *next++ = (uint8_t)(seat_seed(seed, side) >> 8 * byte);
        }
    }
    *next = plies;
    run = run_program("", (const char *[]){"sh", "-c", "sim65 -c \"$0\" <\"$1\"", probe,
                                           scratch_file("script", script, sizeof script), NULL});
    cr_assert_eq(run.status, 0, "%s", run.err);
    return run.out;
}

static void expect_games_as_on_the_host(Level level)
{
    enum { PLIES = 120 };

    for (uint64_t seed = 0; seed < 4; ++seed) {
        char expected[SIDE_COUNT * ARMY_SIZE + 2 * PLIES + 1] = {0};
        char *next = expected;

        game_set_up(&record, level, seed, (Rules)(5 * seed));
        cr_assert(game_play_on(&record, level, seed, PLIES));
        for (Side side = 0; side < SIDE_COUNT; ++side) {
            PieceType formation[ARMY_SIZE];

            brain_formation(level, seat_seed(seed, side), 0, formation);
            for (unsigned index = 0; index < ARMY_SIZE; ++index) {
                *next++ = (char)('0' + formation[index]);
            }
        }
        for (uint16_t ply = 0; ply < record.plies; ++ply) {
            *next++ = (char)('0' + record.moves[ply].from);
            *next++ = (char)('0' + record.moves[ply].to);
        }
        cr_assert_str_eq(strtok(run_on_6502(level, seed, PLIES), "\n"), expected);
    }
}

Test(sim65, easy_sets_up_and_moves_as_on_the_host)
{
    expect_games_as_on_the_host(LEVEL_EASY);
}

Test(sim65, bbc_sets_up_and_moves_as_on_the_host)
{
    expect_games_as_on_the_host(LEVEL_BBC);
}

static unsigned long cycles(Level level, uint8_t plies)
{
    return strtoul(strchr(run_on_6502(level, 1, plies), '\n'), NULL, 10);
}

/* Its work grows with how many of its pieces can reach how many enemies and empty squares. Both
 * armies here are strung out along one open space. */
static void expect_move_within(Level level, unsigned long seconds)
{
    const unsigned long cycles_a_second = 2000000;
    unsigned long spent;

    sample_position(&record, "r:gen b:gen b:ltg r:ltg b:mjg\n"
                             ".     .     .     .     .     .\n"
                             "r:mjg .     b:col r:col .     b:ltc\n"
                             "b:maj .     r:ltc b:cap .     r:maj\n"
                             "r:cap .     b:cap r:cap .     b:lt1\n"
                             "r:eng .     r:eng b:lt1 .     r:pln\n"
                             ".     .     .     .     .     .\n"
                             "r:pln r:tnk r:tnk r:lt1 r:cav\n");
    spent = cycles(level, 1) - cycles(level, 0);
    cr_log_info("%lu cycles", spent);
    cr_assert(spent > 0 && spent < seconds * cycles_a_second, "%lu cycles", spent);
}

Test(sim65, easy_moves_within_three_seconds_on_an_open_board)
{
    expect_move_within(LEVEL_EASY, 3);
}

Test(sim65, bbc_moves_within_five_seconds_on_an_open_board)
{
    expect_move_within(LEVEL_BBC, 5);
}
