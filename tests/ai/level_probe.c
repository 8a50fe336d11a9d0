/* The disc's levels on a 6502. Standard input is a byte that is 1 for `bbc` and 0 for `easy`, a
 * Position, each side's four-byte seed, and how many moves to play. It prints each side's formation
 * and then the moves, as characters counted from '0'.
 */
#include "ai/bbc.h"
#include "ai/easy.h"
#include "core/game.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#ifndef __CC65__
static Bbc bbc[1];
static Dossier dossier[1];
static Easy easy[1];
static Game game[1];
static Random rng[1];
static View view[1];
#endif

static bool is_bbc;
static uint8_t lucks[SIDE_COUNT];
static Dossier dossiers[SIDE_COUNT];
static Easy players[SIDE_COUNT];
static View views[SIDE_COUNT];

static void seat(Side side)
{
    PieceType formation[ARMY_SIZE];
    uint8_t index;

    easy_start(WITH(easy, rng->a));
    memcpy(&players[side], easy, sizeof(Easy));
    lucks[side] = rng->a;
    game_view(WITH(game, WITH(view, side)));
    dossier_open(ONLY(dossier, view));
    memcpy(&dossiers[side], dossier, sizeof(Dossier));
    if (is_bbc) {
        bbc_formation(WITH(rng, formation));
    } else {
        easy_formation(WITH(rng, formation));
    }
    for (index = 0; index < ARMY_SIZE; ++index) {
        putchar('0' + formation[index]);
    }
}

static void take_seat(Side side)
{
    memcpy(easy, &players[side], sizeof(Easy));
    memcpy(dossier, &dossiers[side], sizeof(Dossier));
    memcpy(view, &views[side], sizeof(View));
}

static void play_move(void)
{
    const Move *last = &game->truth.last;
    Side side;

    for (side = 0; side < SIDE_COUNT; ++side) {
        game_view(WITH(game, WITH(view, side)));
        memcpy(&views[side], view, sizeof(View));
    }
    take_seat(game->truth.turn);
    if (is_bbc) {
        bbc_choose(WITH(bbc, WITH(view, WITH(dossier, lucks[view->viewer]))));
        game_play(WITH(game, bbc->from, bbc->to));
    } else {
        easy_choose(ONLY(easy, view));
        game_play(WITH(game, easy->from, easy->to));
    }
    for (side = 0; side < SIDE_COUNT; ++side) {
        take_seat(side);
        easy_observe(WITH(easy, WITH(view, last->from, last->to, last->outcome)));
        memcpy(&players[side], easy, sizeof(Easy));
        dossier_observe(WITH(dossier, WITH(view, last->from, last->to, last->outcome)));
        memcpy(&dossiers[side], dossier, sizeof(Dossier));
    }
    putchar('0' + last->from);
    putchar('0' + last->to);
}

static bool take(void *bytes, int size)
{
    return read(STDIN_FILENO, bytes, (size_t)size) == size;
}

int main(void)
{
    uint8_t plies;
    Side side;

    if (!take(&is_bbc, 1) || !take(game, sizeof(Game))) {
        return 1;
    }
    for (side = 0; side < SIDE_COUNT; ++side) {
        if (!take(rng, sizeof(Random))) {
            return 1;
        }
        seat(side);
    }
    if (!take(&plies, 1)) {
        return 1;
    }
    for (; plies > 0 && game->truth.phase == PHASE_PLAY; --plies) {
        play_move();
    }
    putchar('\n');
    return 0;
}
