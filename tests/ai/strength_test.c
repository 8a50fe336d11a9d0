/* These fail if a part of the model is lost or clearly weakened. Every game is fixed by its seed,
 * and each floor is one to three standard errors below what the model scores. */
#include "ai/search/rollout.h"
#include "tests/ai/games.h"
#include "tools/tune/selfplay.h"

#include <criterion/criterion.h>

static Record record;

static float score_against(const Tally *tally, Archetype archetype)
{
    return tally->points[archetype] / tally->games[archetype];
}

Test(strength, the_policy_holds_its_own_in_the_league_and_the_enemy_is_read)
{
    static Gradient unused;
    const League league = {.model = &shipped.model};
    Tally tally = {0};
    Rng rng = {0};

    unused.flat = &shipped;
    for (unsigned game = 0; game < 600; ++game) {
        selfplay_learn(&unused, &league, &tally, &rng, &tally);
    }
    cr_expect_gt(score_against(&tally, ARCHETYPE_TURTLE), 0.62);
    cr_expect_gt(score_against(&tally, ARCHETYPE_RUSH), 0.86);
    cr_expect_gt(score_against(&tally, ARCHETYPE_STYLED), 0.52);
    cr_expect_lt(tally.surprise / tally.readings, 1.7);
}

/* Returns hard's points. */
static float play_script(Script script, uint64_t seed)
{
    static ScriptPlayer player;
    const Limits limits = {.nodes = 1200, .threads = 1};
    const Position *now = &record.now.truth;
    Side hard = seed % SIDE_COUNT;
    Rng rng = rng_stream(seed, SIDE_COUNT);
    PieceType formation[ARMY_SIZE];

    record_init(&record, 0);
    brain_formation(LEVEL_HARD, seed, 0, formation);
    record_deploy(&record, hard, formation, true);
    script_arrange(script, 0, &rng, formation);
    record_deploy(&record, OPPONENT(hard), formation, true);
    script_start(&player, script, now, OPPONENT(hard), &rng);
    while (now->phase == PHASE_PLAY) {
        Move move = now->turn == hard
                        ? brain_move(LEVEL_HARD, seed, movers_history(&record), &limits)
                        : script_choose(&player, &rng);

        cr_assert(record_play(&record, move.from, move.to));
        script_follow(&player, now->last);
    }
    return now->winner == DRAW ? 0.5F : (float)(now->winner == hard);
}

Test(strength, the_search_beats_easy_and_the_rush_drills)
{
    enum { GAMES = 48 };
    static const Script scripts[] = {SCRIPT_EASY, SCRIPT_DRILL, SCRIPT_DRILL + 1, SCRIPT_DRILL + 2};
    float points = 0;

    for (unsigned game = 0; game < GAMES; ++game) {
        points += play_script(scripts[game / SIDE_COUNT % 4], game);
    }
    cr_expect_gt(points / GAMES, 0.9);
}

Test(strength, the_value_network_foresees_results)
{
    enum { GAMES = 1000, OPENING = 30 };
    Lineup lineup = lineup_of(&shipped.model, RED, ARCHETYPE_OWN);
    float misses = 0;
    float results = 0;

    for (unsigned game = 0; game < GAMES; ++game) {
        World world;
        float forecast;
        float result;

        game_set_up(&record, LEVEL_HARD, game, 0);
        world_start(&world, &lineup, &record.now.truth);
        forecast = rollout_play(&world, RED, OPENING, rng_stream(game, 0)).value;
        result = rollout_play(&world, RED, MAX_PLIES, rng_stream(game, 1)).value;
        misses += (forecast - result) * (forecast - result);
        results += result * result;
    }
    /* A network that always said 0 would score 1. */
    cr_expect_lt(misses / results, 0.94);
}

Test(strength, formations_are_hard_to_guess)
{
    enum { DRAWS = 2000 };
    Tally tally = {0};

    for (unsigned seed = 0; seed < DRAWS; ++seed) {
        PieceType formation[ARMY_SIZE];

        brain_formation(LEVEL_HARD, seed, 0, formation);
        tally_add_formation(&tally, formation);
    }
    cr_expect_geq(tally_bits(&tally), 3.3);
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        cr_expect_leq(tally_share(&tally, HQ_INDEX, type), 0.6);
    }
}
