/* What a move costs to make and take in, early and late in a game, and what an audit costs. */
#include "base/clock.h"
#include "tests/peer/pair.h"

#include <stdlib.h>
#include <string.h>

enum { AUDITED_PLIES = 200, LONG_PLIES = 2000, GAMES = 5 };

static Pair pair;

static double milliseconds_since(int64_t start)
{
    return (double)(clock_ns() - start) / 1e6;
}

/* From the mover's choice to the other end's position, by way of the text. */
static double time_move(Move move)
{
    Side side = pair.referee.truth.turn;
    int64_t start = clock_ns();

    pair_move(&pair, move);

    char *letter = letter_write(&pair.end[side]);
    letter_take(&pair.end[OPPONENT(side)], letter, strlen(letter));
    free(letter);
    return milliseconds_since(start);
}

/* Plays on with a battle every `spacing` moves, and returns the mean cost of the last few. */
static double time_attacks(unsigned plies, uint8_t spacing)
{
    enum { LAST = 4 };
    const Position *truth = &pair.referee.truth;
    double cost[LAST] = {0};
    unsigned attacks = 0;

    while (truth->phase == PHASE_PLAY && pair.end[RED].state.count < plies + SIDE_COUNT) {
        double taken =
            time_move(pair_choose(&pair, truth->quiet >= spacing ? STYLE_ATTACK : STYLE_QUIET));

        if (truth->last.outcome != NO_BATTLE) {
            cost[attacks++ % LAST] = taken;
        }
    }
    return (cost[0] + cost[1] + cost[2] + cost[3]) / LAST;
}

static double time_audit(void)
{
    const Peer *red = &pair.end[RED];
    int64_t start = clock_ns();
    Offence offence =
        audit(&red->transcript, BLUE, &pair.end[BLUE].army.secret, pair.formation[RED]);

    return offence.cheat == CHEAT_NONE ? milliseconds_since(start) : -1;
}

static void measure(unsigned plies, uint8_t spacing)
{
    double attack = 0;
    double audit_cost = 0;

    for (uint32_t seed = 0, games = 0; games < GAMES; ++seed) {
        pair_start(&pair, seed, 0);

        double cost = time_attacks(plies, spacing);
        if (pair.referee.truth.phase == PHASE_PLAY) {
            attack += cost / GAMES;
            audit_cost += time_audit() / GAMES;
            ++games;
        }
        pair_free(&pair);
    }
    printf("peer_attack_ms_near_move_%u %.2f\npeer_audit_ms_of_%u %.1f\n", plies, attack, plies,
           audit_cost);
}

int main(void)
{
    measure(AUDITED_PLIES, 6);
    measure(LONG_PLIES, 80);
    return EXIT_SUCCESS;
}
