#include "tests/peer/pair.h"

#include "core/legal.h"
#include "core/setup.h"
#include "record/formation.h"

#include <string.h>

void pair_init(Pair *pair, uint32_t seed, Rules rules)
{
    memset(pair, 0, sizeof *pair);
    pair->terms.rules = rules;
    random_seed(&pair->rng, seed);
    game_init(&pair->referee, rules);
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        setup_deploy(pair->referee.truth.board, side, stock_formations[0]);
        setup_shuffle(&pair->rng, pair->referee.truth.board, rules, side);
        formation_of(pair->referee.truth.board, side, pair->formation[side]);
        peer_init(&pair->end[side], side);
    }
}

void pair_deploy(Pair *pair)
{
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        PeerSeeds seeds;

        HASH(seeds, NULL, "test", WHOLE(pair->rng), WHOLE(side));
        peer_deploy(&pair->end[side], &seeds, pair->formation[side]);
        setup_deploy(pair->referee.truth.board, side, pair->formation[side]);
    }
    game_begin(&pair->referee, RED);
}

void pair_introduce(Pair *pair)
{
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        peer_introduce(&pair->end[side], &pair->terms, side == RED ? "Aiko" : "Ben");
        pair_deliver(pair, side);
    }
}

void pair_start(Pair *pair, uint32_t seed, Rules rules)
{
    pair_init(pair, seed, rules);
    pair_deploy(pair);
    pair_introduce(pair);
}

void pair_free(Pair *pair)
{
    peer_free(&pair->end[RED]);
    peer_free(&pair->end[BLUE]);
}

void pair_deliver(Pair *pair, Side from)
{
    const Transcript *said = &pair->end[from].transcript;

    for (size_t *at = &pair->delivered[from]; *at < said->count; ++*at) {
        Encoded encoded;

        if (said->entries[*at].sender == from) {
            transcript_get(said, *at, &encoded);
            peer_take(&pair->end[OPPONENT(from)], &encoded);
        }
    }
    peer_reply(&pair->end[OPPONENT(from)]);
}

void pair_settle(Pair *pair)
{
    for (Side side = RED; pair->delivered[RED] < pair->end[RED].transcript.count ||
                          pair->delivered[BLUE] < pair->end[BLUE].transcript.count;
         side = OPPONENT(side)) {
        if (pair->delivered[side] < pair->end[side].transcript.count) {
            pair_deliver(pair, side);
        }
    }
}

static bool suits(const Position *position, Move move, Style style)
{
    int advance = (RANK_OF(move.to) - RANK_OF(move.from)) * (position->turn == RED ? 1 : -1);
    bool attacks = position->board[move.to] != EMPTY;

    return style == STYLE_ADVANCE ? advance > 0 || IS_HQ(move.to)
                                  : style == STYLE_ANY || attacks == (style == STYLE_ATTACK);
}

Move pair_choose(Pair *pair, Style style)
{
    Move moves[MAX_MOVES];
    uint8_t count = legal_moves(&pair->referee.truth, moves);
    uint8_t first = random_below(&pair->rng, count);

    for (uint8_t i = 0; i < count; ++i) {
        if (suits(&pair->referee.truth, moves[(first + i) % count], style)) {
            return moves[(first + i) % count];
        }
    }
    return moves[first];
}

bool pair_move(Pair *pair, Move move)
{
    Peer *mover = &pair->end[pair->referee.truth.turn];

    game_play(&pair->referee, move.from, move.to);
    return peer_move(mover, move.from, move.to, UINT32_MAX);
}

void pair_play(Pair *pair, Style style, unsigned plies)
{
    while (pair->referee.truth.phase == PHASE_PLAY &&
           pair->end[RED].state.count < plies + SIDE_COUNT &&
           pair_move(pair, pair_choose(pair, style))) {
        pair_settle(pair);
    }
}

Encoded last_message(const Peer *peer)
{
    Encoded encoded;

    transcript_get(&peer->transcript, peer->transcript.count - 1, &encoded);
    return encoded;
}

bool copy_end(Peer *copy, const Peer *peer, size_t count)
{
    peer_init(copy, peer->side);
    peer_deploy(copy, &peer->seeds, peer->army.secret.formation);
    for (size_t i = 0; i < count; ++i) {
        Encoded encoded;

        transcript_get(&peer->transcript, i, &encoded);
        if (!peer_replay(copy, &encoded)) {
            return false;
        }
    }
    return true;
}
