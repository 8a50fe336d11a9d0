#include "ai/search/policy.h"

#include "ai/rng.h"
#include "ai/search/hot.h"

#include <math.h>
#include <pthread.h>

/* A move is on the shortlist if its bid without the network is within this much of the best. */
enum { SHORTLIST_MARGIN = 3 * WEIGHT_ONE };

__extension__ const uint8_t attack_manners[KIND_COUNT] = {
    [KIND_ENEMY... KIND_ENEMY + GUISE_MOVED] = MANNER_ATTACK,
    [KIND_ENEMY + GUISE_STILL] = MANNER_GAMBLE,
    [KIND_ENEMY + GUISE_WALL] = MANNER_GAMBLE,
    [KIND_ENEMY + GUISE_PLANE... KIND_EMPTY - 1] = MANNER_ATTACK};

static inline unsigned lull_step(unsigned quiet)
{
    return quiet < 16 ? (unsigned)(quiet >= 2) + (quiet >= 6) : at_most(3 + (quiet - 16) / 16, 7);
}

static inline unsigned lead_step(unsigned own, unsigned enemy)
{
    return own + 7 < enemy ? 0 : at_most((own + 7 - enemy) / 2, 6);
}

/* For each headquarters: empty, a piece that may never move, or another. */
static inline unsigned garrisons(const World *world, Side side)
{
    const Bitboard *board = &world->board;
    Square home = HQ_OF(side);
    Square goal = HQ_OF(OPPONENT(side));
    unsigned ours = board->all[side] & CELL(home) ? 1U + IS_MOBILE(board->types[home]) : 0;
    unsigned theirs = board->all[OPPONENT(side)] & CELL(goal)
                          ? 1U + !(world->memory.looks[goal] & TYPE_SET(MINE))
                          : 0;

    return 3 * ours + theirs;
}

HOT void policy_outlook(const World *world, Outlook *outlook)
{
    const Bitboard *board = &world->board;
    Side side = board->turn;
    unsigned own = cells_count(board->all[side] & ~SECOND_HQ_CELLS);
    unsigned enemies = cells_count(board->all[OPPONENT(side)] & ~SECOND_HQ_CELLS);
    unsigned officers = cells_count(board->by_gait[side][GAIT_OFFICER] & ~SECOND_HQ_CELLS);
    unsigned still =
        cells_count(board->all[OPPONENT(side)] & ~world->memory.stirred & ~SECOND_HQ_CELLS);
    unsigned threat = nearest(HQ_OF(side), board->all[OPPONENT(side)], 6);
    const unsigned facts[FACT_COUNT] = {
        FACT_LULL + lull_step(board->quiet),
        FACT_OFFICERS + at_most(officers, 3) + (board->rules & RULE_OFFICERS_NEEDED ? 4 : 0),
        FACT_FALLEN + (world->memory.fallen[OPPONENT(side)] & 7U), /* the three generals */
        FACT_LEAD + lead_step(own, enemies),
        FACT_ENEMIES + enemies / 4,
        FACT_STILL + (still < 4 ? still : at_most(4 + (still - 4) / 3, 7)),
        FACT_GARRISONS + garrisons(world, side),
        FACT_INTRUDER + threat - (threat > 0),
    };

    routes_plan(world, &outlook->routes);
#pragma GCC unroll 4
    for (unsigned manner = 0; manner < MANNER_COUNT; ++manner) {
        Lanes sum = {0};

#pragma GCC unroll 8
        for (unsigned i = 0; i < FACT_COUNT; ++i) {
            sum += world->of[side].policy.weights->by_fact[facts[i]][manner];
        }
        outlook->by_manner[manner] = sum;
    }
#pragma GCC unroll 8
    for (unsigned i = 0; i < FACT_COUNT; ++i) {
        outlook->facts[i] = (uint8_t)facts[i];
    }
}

static inline int16_t plain_score(const World *world, const Outlook *outlook, Mover mover,
                                  Square to, unsigned character)
{
    const Perspective *view = &world->of[world->board.turn];
    PieceType type = mover.type;
    Manner manner = character % MANNER_COUNT;

    return (int16_t)(view->field[to][type] - view->field[mover.from][type] +
                     outlook->by_manner[manner][type] +
                     (manner != MANNER_OTHER) * outlook->routes.worth[to].of[type] +
                     view->policy.weights->by_trait[character / MANNER_COUNT][type]);
}

/* The officers that can step into the enemy's empty headquarters. */
static inline Cells at_the_door(const Bitboard *board)
{
    Square goal = HQ_OF(OPPONENT(board->turn));

    return (board->all[RED] | board->all[BLUE]) & CELL(goal)
               ? 0
               : board->by_gait[board->turn][GAIT_OFFICER] & geometry.within[goal][1];
}

HOT unsigned policy_choices_from(const World *restrict world, const Outlook *outlook,
                                 const Scene *scene, Square from, Choice *restrict choices)
{
    const Bitboard *board = &world->board;
    Mover mover = policy_mover(world, outlook, from);
    unsigned count = 0;

    for (Cells targets = bitboard_targets(board, from, mover.type); targets;) {
        Square to = cells_pop(&targets);
        unsigned character = policy_character(world, outlook, mover, to);
        int score = plain_score(world, outlook, mover, to, character);
        NetMove described;
        NetPass pass;

        if (world->of[board->turn].policy.net) {
            net_describe(world, scene, from, to, character, &described);
            score += net_score(world, scene, &described, &pass);
        }
        score = score < INT16_MIN ? INT16_MIN : score < SCORE_WINS ? score : SCORE_WINS - 1;
        score = IS_HQ(to) && (at_the_door(board) & CELL(from)) ? SCORE_WINS : score;
        choices[count++] = (Choice){from, to, (int16_t)score};
    }
    return count;
}

HOT unsigned policy_choices(const World *restrict world, Choice *restrict choices)
{
    unsigned count = 0;
    Scene scene = {0};
    Outlook outlook;

    policy_outlook(world, &outlook);
    if (world->of[world->board.turn].policy.net) {
        net_survey(world, outlook.facts, &scene);
    }
    for (Cells pieces = bitboard_unhemmed(&world->board); pieces;) {
        count += policy_choices_from(world, &outlook, &scene, cells_pop(&pieces), choices + count);
    }
    return count;
}

/* The highest of the scores, each with Gumbel noise added, is a draw from their softmax. */
enum { NOISE_SIZE = BOARD_CELLS * BOARD_CELLS };
static int16_t gumbel[NOISE_SIZE];

static void shuffle_gumbel(void)
{
    Rng rng = {0};

    for (unsigned i = 0; i < NOISE_SIZE; ++i) {
        unsigned place = rng_below(&rng, i + 1);

        gumbel[i] = gumbel[place];
        gumbel[place] = (int16_t)lround(-log(-log((i + 0.5) / NOISE_SIZE)) * WEIGHT_ONE);
    }
}

/* A score with its noise, times BID_ONE. The move rides in the low bytes, which spares a branch. */
typedef int64_t Bid;
enum { BID_TO = 1, BID_FROM = 1 << 8, BID_CHARACTER = 1 << 16, BID_ONE = 1 << 24 };

static inline uint8_t bid_part(Bid bid, unsigned part)
{
    return (uint8_t)((uint64_t)bid / part);
}

/* Asks the network about the bids that are near the top one, and returns the new top. */
static inline Bid reconsider(const World *world, const Outlook *outlook, Bid *bids, unsigned count,
                             Bid top)
{
    NetMove described[MAX_MOVES];
    unsigned listed = 0;
    Scene scene;

    for (unsigned i = 0; i < count; ++i) {
        bids[listed] = bids[i];
        listed += bids[i] > top - (Bid)SHORTLIST_MARGIN * BID_ONE;
    }
    if (listed == 1) {
        return top;
    }
    net_survey(world, outlook->facts, &scene);
    /* All are described first, so that the fetches of their weights overlap. */
    for (unsigned i = 0; i < listed; ++i) {
        net_describe(world, &scene, bid_part(bids[i], BID_FROM), bid_part(bids[i], BID_TO),
                     bid_part(bids[i], BID_CHARACTER), &described[i]);
    }
    top = INT64_MIN;
    for (unsigned i = 0; i < listed; ++i) {
        NetPass pass;
        Bid bid = bids[i] + (Bid)BID_ONE * net_score(world, &scene, &described[i], &pass);

        top = bid > top ? bid : top;
    }
    return top;
}

HOT bool policy_pick(const World *restrict world, uint64_t luck, Move *restrict move)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    const Bitboard *board = &world->board;
    Cells winners = at_the_door(board);
    Bid bids[MAX_MOVES];
    Bid top = INT64_MIN;
    unsigned count = 0;
    Outlook outlook;

    if (winners) {
        *move = (Move){cells_first(winners), HQ_OF(OPPONENT(board->turn)), NO_BATTLE};
        return true;
    }
    pthread_once(&once, shuffle_gumbel);
    policy_outlook(world, &outlook);
    for (Cells pieces = bitboard_unhemmed(board); pieces;) {
        Mover mover = policy_mover(world, &outlook, cells_pop(&pieces));
        size_t key = mover.from * (size_t)BOARD_CELLS ^ luck % NOISE_SIZE;

        for (Cells targets = bitboard_targets(board, mover.from, mover.type); targets;) {
            Square to = cells_pop(&targets);
            unsigned character = policy_character(world, &outlook, mover, to);
            Bid score = plain_score(world, &outlook, mover, to, character) + gumbel[key ^ to];
            Bid bid =
                score * BID_ONE + (Bid)character * BID_CHARACTER + (Bid)mover.from * BID_FROM + to;

            bids[count++] = bid;
            top = bid > top ? bid : top;
        }
    }
    if (count == 0) {
        return false;
    }
    if (world->of[board->turn].policy.net) {
        top = reconsider(world, &outlook, bids, count, top);
    }
    *move = (Move){bid_part(top, BID_FROM), bid_part(top, BID_TO), NO_BATTLE};
    move->outcome = bitboard_outcome(board, move->from, move->to);
    return true;
}
