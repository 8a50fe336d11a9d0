#include "tools/sparring/rush.h"

#include "ai/rng.h"
#include "core/legal.h"
#include "core/moves.h"
#include "core/setup.h"

#include <string.h>

enum { GEN = GENERAL, LTG = LIEUTENANT_GENERAL, MJG = MAJOR_GENERAL };

const Rush rush_drills[RUSH_DRILLS] = {
    {"drill-one", 3, {GEN, MJG, LTG}, false, 1},
    {"drill-two", 3, {MJG, GEN, LTG}, true, 3},
    {"drill-air", 4, {PLANE, LTG, MJG, GEN}, true, 1},
};

const Rush rush_trials[RUSH_TRIALS] = {
    {"rush-file", 3, {GEN, LTG, MJG}, false, 1},
    {"rush-reverse", 3, {MJG, LTG, GEN}, false, 1},
    {"rush-convoy", 4, {LTG, GEN, MJG, COLONEL}, false, 2},
    {"rush-switch", 3, {LTG, GEN, MJG}, true, 1},
    {"rush-pincer", 4, {GEN, LTG, MJG, COLONEL}, true, 2},
    {"rush-air", 5, {PLANE, PLANE, GEN, LTG, MJG}, false, 1},
};

static bool is_trial(const Rush *rush)
{
    for (const Rush *trial = rush_trials; trial < rush_trials + RUSH_TRIALS; ++trial) {
        if (trial->leader_count == rush->leader_count && trial->abreast == rush->abreast &&
            trial->both_bridges == rush->both_bridges &&
            memcmp(trial->leaders, rush->leaders, rush->leader_count) == 0) {
            return true;
        }
    }
    return false;
}

/* Up to two planes, and then the generals, most often with the strongest first. */
static Rush draw_drill(Rng *rng)
{
    Rush rush = {.leader_count = (uint8_t)rng_below(rng, 3), .leaders = {PLANE, PLANE}};
    unsigned first = rng_below(rng, 2) ? GENERAL : rng_below(rng, 3);
    unsigned stride = rng_below(rng, 3) ? 1 : 2;

    for (unsigned i = 0; i < 3; ++i) {
        rush.leaders[rush.leader_count++] = (PieceType)((first + i * stride) % 3);
    }
    if (rush.leader_count < RUSH_LEADERS && rng_below(rng, 2)) {
        rush.leaders[rush.leader_count++] = COLONEL;
    }
    rush.both_bridges = rng_below(rng, 3) == 0;
    rush.abreast = (uint8_t)(rng_below(rng, 3) ? 1 : 2 + rng_below(rng, 2));
    return rush;
}

Rush rush_drill(unsigned number)
{
    Rng rng = rng_stream(number, 0);
    Rush rush = number < RUSH_DRILLS ? rush_drills[number] : draw_drill(&rng);

    while (is_trial(&rush)) {
        rush = draw_drill(&rng);
    }
    return rush;
}

const Rush *rush_named(const char *name)
{
    for (size_t i = 0; i < RUSH_DRILLS + RUSH_TRIALS; ++i) {
        const Rush *rush = i < RUSH_DRILLS ? &rush_drills[i] : &rush_trials[i - RUSH_DRILLS];

        if (strcmp(name, rush->name) == 0) {
            return rush;
        }
    }
    return NULL;
}

/* Puts a type on a square of Red's half, and lets nothing else be put there. */
static void station(Piece *board, bool *settled, PieceType type, Square square)
{
    for (Square from = 0; from < BOARD_CELLS; ++from) {
        if (board[from] == PIECE(RED, type) && !settled[from]) {
            board[from] = board[square];
            board[square] = PIECE(RED, type);
            settled[square] = true;
            return;
        }
    }
}

/* The square at the same place on the other wing, if `mirrored`. */
static Square on_wing(Square square, bool mirrored)
{
    return mirrored ? SQUARE(FILE_COUNT - 1 - FILE_OF(square), RANK_OF(square)) : square;
}

/* The leaders queue for the bridges, a mine holds the headquarters, and the rest is by lot. */
void rush_arrange(const void *context, uint64_t seed, Rules rules, PieceType *formation)
{
    static const Square queue[] = {SQUARE(1, 3), SQUARE(1, 2), SQUARE(0, 3), SQUARE(2, 3)};
    const Rush *rush = context;
    Piece board[BOARD_CELLS] = {EMPTY};
    bool valid = false;
    Random rng;

    random_seed(&rng, (uint32_t)rng_mix(seed));
    while (!valid) {
        bool settled[BOARD_CELLS] = {false};
        bool mirrored = random_below(&rng, 2);
        unsigned planes = 0;
        unsigned walkers = 0;

        setup_deploy(board, RED, stock_formations[0]);
        setup_shuffle(&rng, board, rules, RED);
        station(board, settled, MINE, RED_HQ);
        for (unsigned i = 0; i < rush->leader_count; ++i) {
            Square square;

            if (rush->leaders[i] == PLANE) {
                square = on_wing(SQUARE(2, 1), planes++ % 2);
            } else if (rush->both_bridges) {
                square = on_wing(queue[walkers / 2], walkers % 2);
                ++walkers;
            } else {
                square = queue[walkers++];
            }
            station(board, settled, rush->leaders[i], on_wing(square, mirrored));
        }
        valid = true;
        for (uint8_t i = 0; i < ARMY_SIZE; ++i) {
            Square square = setup_square(RED, i);

            formation[i] = TYPE_OF(board[square]);
            valid &= setup_placement(rules, formation[i], square) == PLACEMENT_OK;
        }
    }
}

enum { NO_ROAD = UINT8_MAX };

/* Counts each square's moves to the enemy's headquarters: through the enemy, and round friends. */
static void count_steps(const Position *now, PieceType gait, Square start, uint8_t *steps)
{
    Piece walker = PIECE(now->turn, gait);
    Square queue[BOARD_CELLS] = {HQ_OF(OPPONENT(now->turn))};
    Piece board[BOARD_CELLS];
    size_t queued = 1;

    memset(steps, NO_ROAD, BOARD_CELLS);
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        board[square] = square != start && BELONGS_TO(now->board[square], now->turn) ? walker : 0;
    }
    if (board[queue[0]] != EMPTY) {
        return;
    }
    steps[queue[0]] = 0;
    board[queue[0]] = walker;
    for (size_t next = 0; next < queued && steps[start] == NO_ROAD; ++next) {
        Square targets[TARGETS_SIZE];

        for (uint8_t i = moves_from(board, queue[next], targets); i-- > 0;) {
            board[targets[i]] = walker;
            steps[targets[i]] = steps[queue[next]] + 1;
            queue[queued++] = targets[i];
        }
    }
}

/* Finds a step for the piece along a shortest road, if it has one. */
static bool march(const Position *now, Square from, Rng *rng, Move *move)
{
    PieceType type = TYPE_OF(now->board[from]);
    Square targets[TARGETS_SIZE];
    uint8_t steps[BOARD_CELLS];
    uint32_t ways = 0;

    if (!is_officer(type) && now->board[HQ_OF(OPPONENT(now->turn))] == EMPTY &&
        (type == PLANE || HALF_OF(from) != now->turn)) {
        return false; /* it would only be in an officer's way */
    }
    count_steps(now, type == PLANE ? PLANE : GENERAL, from, steps);
    for (uint8_t i = moves_from(now->board, from, targets); i-- > 0;) {
        if (steps[targets[i]] < steps[from] && rng_below(rng, ++ways) == 0) {
            *move = (Move){from, targets[i], NO_BATTLE};
        }
    }
    return ways > 0;
}

/* The squares of the pieces that move, in their marching order: the leaders, the other officers,
 * and then the rest. The piece in its own headquarters stays there. */
static size_t line_up(const Rush *rush, const Position *now, Square *line)
{
    Piece board[BOARD_CELLS];
    size_t count = 0;

    memcpy(board, now->board, sizeof board);
    board[HQ_OF(now->turn)] = EMPTY;
    for (unsigned turn = 0; turn < rush->leader_count + 2U * MINE; ++turn) {
        bool leads = turn < rush->leader_count;
        unsigned later = turn - rush->leader_count;
        PieceType type = leads ? rush->leaders[turn] : (PieceType)(later % MINE);

        if (!leads && later < MINE && !is_officer(type)) {
            continue;
        }
        for (Square square = 0; square < BOARD_CELLS; ++square) {
            if (board[square] == PIECE(now->turn, type)) {
                board[square] = EMPTY;
                line[count++] = square;
            }
        }
    }
    return count;
}

Move rush_choose(const void *context, uint64_t seed, const History *history, uint32_t milliseconds)
{
    const Rush *rush = context;
    const Position *now = &history->now.seen;
    const Square goal = HQ_OF(OPPONENT(now->turn));
    Rng rng = rng_stream(seed, history->plies);
    Move moves[MAX_MOVES];
    uint8_t count = legal_moves(now, moves);
    Move move = moves[rng_below(&rng, count)];
    Square line[ARMY_SIZE];
    size_t length = line_up(rush, now, line);
    size_t first = history->plies / 2U % rush->abreast;

    (void)milliseconds;
    for (uint8_t i = 0; i < count; ++i) {
        if (moves[i].from == goal ||
            (moves[i].to == goal && is_officer(TYPE_OF(now->board[moves[i].from])))) {
            return moves[i];
        }
    }
    if (first < length && march(now, line[first], &rng, &move)) {
        return move;
    }
    for (size_t i = 0; i < length; ++i) {
        if (march(now, line[i], &rng, &move)) {
            break;
        }
    }
    return move;
}
