/* Honest games, against an ordinary referee. */
#include "core/setup.h"
#include "record/notation.h"
#include "tests/peer/pair.h"

#include <criterion/criterion.h>
#include <string.h>

static Pair pair;

static void expect_audited(Winner winner, Reason reason)
{
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        const Peer *end = &pair.end[side];
        Ending ending;

        cr_assert_eq(peer_stage(end), PEER_AUDITED, "%s", cheat_name(end->offence.cheat));
        cr_assert(peer_result(end, &ending));
        cr_assert(ending.winner == winner && ending.reason == reason, "%s %s",
                  winner_word(ending.winner), reason_word(ending.reason));
        cr_assert_arr_eq(end->enemy_formation, pair.formation[OPPONENT(side)], ARMY_SIZE);
    }
}

/* Returns how it ended. Odd seeds send their verdicts early, as live games do, and one game in
 * three is resigned. */
static Reason play_against_referee(uint32_t seed)
{
    static const Style styles[] = {STYLE_ADVANCE, STYLE_ATTACK, STYLE_ANY, STYLE_ADVANCE,
                                   STYLE_ANY};
    static Move moves[MAX_PLIES];
    const Position *truth = &pair.referee.truth;
    uint16_t plies = 0;

    pair_start(&pair, seed, (Rules)(seed / 2 % (RULE_ALL + 1)));
    while (truth->phase == PHASE_PLAY) {
        if (!pair_move(&pair, pair_choose(&pair, styles[seed % 5]))) {
            cr_assert_fail("seed %u: move %u was refused", seed, plies + 1);
        }
        moves[plies++] = truth->last;
        if (truth->phase == PHASE_PLAY && seed % 3 == 0 && plies > seed % 31) {
            Side loser = (Side)(seed / 3 % SIDE_COUNT);

            game_end(&pair.referee, OPPONENT(loser), REASON_RESIGNATION);
            peer_call(&pair.end[loser], (Ending){OPPONENT(loser), REASON_RESIGNATION});
        }
        pair_settle(&pair);
        if (seed % 2 && peer_tell_verdict(&pair.end[truth->turn])) {
            pair_settle(&pair);
        }
    }
    expect_audited(truth->winner, truth->reason);
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        const PublicState *state = &pair.end[side].state;

        cr_assert(state->plies == plies && memcmp(state->moves, moves, plies * sizeof(Move)) == 0);
        cr_assert_leq(state->count, plies + 5);
    }
    pair_free(&pair);
    return truth->reason;
}

Test(games, a_thousand_have_the_referees_moves_verdicts_and_results)
{
    unsigned endings[REASON_COUNT] = {0};

    for (uint32_t seed = 0; seed < 1000; ++seed) {
        ++endings[play_against_referee(seed)];
    }
    for (Reason reason = 0; reason <= REASON_RESIGNATION; ++reason) {
        cr_expect_gt(endings[reason], 0, "no game ended by %s", reason_word(reason));
    }
}

Test(games, either_side_may_resign_at_any_turn)
{
    for (unsigned plies = 0; plies < 4; ++plies) {
        for (Side side = RED; side < SIDE_COUNT; ++side) {
            pair_start(&pair, plies, 0);
            pair_play(&pair, STYLE_ATTACK, plies);
            cr_assert(peer_call(&pair.end[side], (Ending){OPPONENT(side), REASON_RESIGNATION}));
            pair_settle(&pair);
            expect_audited(OPPONENT(side), REASON_RESIGNATION);
            cr_assert_leq(pair.end[side].transcript.count, plies + 5);
            pair_free(&pair);
        }
    }
}

Test(games, a_draw_may_be_offered_once_between_moves)
{
    pair_start(&pair, 1, 0);
    cr_assert(peer_offer_draw(&pair.end[RED]));
    pair_play(&pair, STYLE_ANY, 1);
    cr_assert(pair.end[BLUE].offers_draw[RED], "the mover's own offer stands");
    cr_assert(peer_decline_draw(&pair.end[BLUE]));
    pair_settle(&pair);
    cr_assert_not(pair.end[RED].offers_draw[RED] || peer_offer_draw(&pair.end[RED]));
    pair_play(&pair, STYLE_ANY, 2);
    cr_assert(peer_offer_draw(&pair.end[RED]));
    pair_settle(&pair);
    cr_assert(peer_offer_draw(&pair.end[BLUE]));
    pair_settle(&pair);
    expect_audited(DRAW, REASON_AGREEMENT);
    pair_free(&pair);
}

static void act_at_random(Peer *end)
{
    uint8_t choice = random_below(&pair.rng, 40);

    if (choice == 0) {
        peer_call(end, (Ending){OPPONENT(end->side), REASON_RESIGNATION});
    } else if (choice == 1) {
        peer_call(end, (Ending){random_below(&pair.rng, SIDE_COUNT), REASON_TIME});
    } else if (choice < 5) {
        peer_offer_draw(end);
    } else if (choice < 10) {
        peer_decline_draw(end);
    } else if (choice < 15) {
        peer_tell_verdict(end);
    } else if (choice < 28 && peer_stage(end) == PEER_TO_MOVE) {
        cr_assert(pair_move(&pair, pair_choose(&pair, STYLE_ATTACK)));
    } else {
        pair_deliver(&pair, end->side);
    }
}

Test(games, messages_that_cross_never_part_the_two_ends)
{
    static Peer copy;

    for (uint32_t seed = 0; seed < 100; ++seed) {
        Ending ending;

        pair_init(&pair, seed, 0);
        pair.terms.clock_ms = 60000;
        pair_deploy(&pair);
        pair_introduce(&pair);
        while (peer_stage(&pair.end[RED]) < PEER_AUDITED &&
               peer_stage(&pair.end[BLUE]) < PEER_AUDITED) {
            act_at_random(&pair.end[random_below(&pair.rng, SIDE_COUNT)]);
        }
        pair_settle(&pair);
        peer_result(&pair.end[RED], &ending);
        expect_audited(ending.winner, ending.reason);

        const Peer *end = &pair.end[seed % SIDE_COUNT];
        cr_assert(copy_end(&copy, end, end->transcript.count), "seed %u does not reload", seed);
        cr_assert_eq(peer_stage(&copy), PEER_AUDITED);
        peer_free(&copy);
        pair_free(&pair);
    }
}

Test(games, terms_names_and_clocks_reach_the_other_end)
{
    const PublicState *state = &pair.end[BLUE].state;

    pair_init(&pair, 1, RULE_MINE_SURVIVES);
    pair.terms = (Terms){RULE_MINE_SURVIVES, 300000, 2000};
    pair_deploy(&pair);
    peer_introduce(&pair.end[RED], &pair.terms, "\033[2J軍人将棋軍人将棋軍人将棋軍人将棋軍人将棋");
    pair_deliver(&pair, RED);
    pair_introduce(&pair);

    Move move = pair_choose(&pair, STYLE_QUIET);
    peer_move(&pair.end[RED], move.from, move.to, 290123);
    pair_settle(&pair);
    cr_expect_str_eq(state->player[RED].name, "?[2J軍人将棋軍人将棋軍人将棋軍人将棋軍人");
    cr_expect(state->terms.rules == RULE_MINE_SURVIVES && state->terms.increment_ms == 2000);
    cr_expect(state->clock_ms[RED] == 290123 && state->clock_ms[BLUE] == 300000);
    pair_free(&pair);
}
