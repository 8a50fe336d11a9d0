/* Two ends of a game in one process, with an ordinary referee beside them. */
#ifndef JMC_TESTS_PEER_PAIR_H
#define JMC_TESTS_PEER_PAIR_H

#include "core/game.h"
#include "core/random.h"
#include "peer/letter.h"

typedef struct {
    Peer end[SIDE_COUNT];
    size_t delivered[SIDE_COUNT]; /* how much of each end's transcript the other has been given */
    PieceType formation[SIDE_COUNT][ARMY_SIZE];
    Terms terms;
    Game referee;
    Random rng;
} Pair;

/* Draws two formations from the seed. They may be changed until pair_deploy. */
void pair_init(Pair *pair, uint32_t seed, Rules rules);
void pair_deploy(Pair *pair);
/* The two above, and the exchange of introductions. */
void pair_start(Pair *pair, uint32_t seed, Rules rules);
void pair_introduce(Pair *pair);
void pair_free(Pair *pair);

/* Passes on what one end has said, and has the other reply. */
void pair_deliver(Pair *pair, Side from);
/* Does so both ways, until neither has more to say. */
void pair_settle(Pair *pair);

typedef enum { STYLE_ANY, STYLE_ATTACK, STYLE_QUIET, STYLE_ADVANCE } Style;

/* A legal move by the referee's board, in the style if there is such a one. */
Move pair_choose(Pair *pair, Style style);
/* Makes a move at the mover's end and the referee's, and delivers nothing. */
bool pair_move(Pair *pair, Move move);
/* Plays and delivers until the game is over, or has this many plies. */
void pair_play(Pair *pair, Style style, unsigned plies);

Encoded last_message(const Peer *peer);
/* Builds `copy` from the first `count` messages of another end. */
bool copy_end(Peer *copy, const Peer *peer, size_t count);

#endif
