#include "ai/search/belief.h"
#include "ai/search/conduct.h"
#include "ai/search/curves.h"
#include "tests/ai/games.h"

#include <criterion/criterion.h>

static Record record;
static Belief belief;
static Rng rng;

/* How much likelier conduct makes a piece's true type than the others that it can be, in logs. */
static float gain_on(const NotedPiece *note, const float *log_odds)
{
    PieceType truth = TYPE_OF(record.start.truth.board[note->origin]);
    float odds = 0;
    float cases = 0;

    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        if (note->can_be & TYPE_SET(type)) {
            odds += (float)army_count[type] * curve_exp(log_odds[type] - log_odds[truth]);
            cases += (float)army_count[type];
        }
    }
    return -curve_log(odds / cases);
}

/* The mean over the enemy's pieces, in games that a level plays from formations that tell nothing.
 */
static float gain_against(Level level)
{
    enum { GAMES = 40, PLIES = 40 };
    float gain = 0;

    for (unsigned seed = 0; seed < GAMES; ++seed) {
        float log_odds[ARMY_SIZE][TYPE_COUNT] = {{0}};

        game_set_up(&record, LEVEL_RANDOM, seed, 0);
        cr_assert(game_play_on(&record, level, seed, PLIES));
        record_rewind(&record, record.plies - 1);
        belief_read(&belief, &shipped.model, movers_history(&record), true, &rng);
        conduct_weigh(log_odds, &shipped.model, movers_history(&record), belief.pool);
        for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
            gain += gain_on(&belief.notebook.pieces[piece], log_odds[piece]);
        }
    }
    return gain / GAMES / ARMY_SIZE;
}

Test(conduct, gives_away_the_pieces_of_a_good_player_and_not_those_of_a_random_one)
{
    cr_expect_gt(gain_against(LEVEL_NORMAL), 0.08);
    cr_expect_lt(gain_against(LEVEL_RANDOM), 0);
}
