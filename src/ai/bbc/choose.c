/* For each piece in turn, it prices a battle with every enemy piece and spreads those prospects
 * over the board, fading with each step. A move scores for the prospect that it reaches, the
 * danger that it leaves, the guard that it keeps at home, and the way that it makes for a friend.
 */
#include "ai/bbc/parts.h"

#include <string.h>

enum { CERTAIN_WIN = 4000, WORST_SCORE = -4000 };

/* After a lull this long, it soon fights at any odds rather than draw. */
enum { PATIENCE = 40 };

FIXED_STORAGE(Bbc, bbc);

uint8_t bbc_share(uint8_t amount, Fraction fraction)
{
    return (uint8_t)((uint16_t)((uint16_t)amount * fraction) >> 8);
}

/* The sum, or as much of it as a byte holds. */
static uint8_t capped(uint8_t first, uint8_t second)
{
    first += second;
    return first < second ? 0xFF : first;
}

/* The difference, or 0. */
static uint8_t excess(uint8_t first, uint8_t second)
{
    return first > second ? (uint8_t)(first - second) : 0;
}

/* Links each square to those a step away, and counts the steps from home, breadth first. */
static void map_board(TAKES(Bbc *bbc))
{
    Piece *board = bbc->danger; /* which is not yet in use */
    Square targets[TARGETS_SIZE];
    uint8_t head;

    memset(board, EMPTY, BOARD_CELLS);
    memset(bbc->steps_home, 0xFF, BOARD_CELLS);
    bbc->steps_home[bbc->home] = 0;
    bbc->queue[0] = bbc->home;
    bbc->queued = 1;
    for (head = 0; head < bbc->queued; ++head) {
        Square square = bbc->queue[head];
        uint8_t steps = bbc->steps_home[square];
        uint8_t count;
        Direction link;

        board[square] = RED_MARK | GENERAL;
        count = moves_from(board, square, targets);
        board[square] = EMPTY;
        if (steps < FAR) {
            ++steps;
        }
        for (link = 0; link < DIRECTION_COUNT; ++link) {
            Square next = link < count ? targets[link] : square;

            bbc->links[link][square] = next;
            if (bbc->steps_home[next] == 0xFF) {
                bbc->steps_home[next] = steps;
                bbc->queue[bbc->queued] = next;
                ++bbc->queued;
            }
        }
    }
}

/* Notes a better prospect for a square. The queue holds each square at most once. */
static void improve(WITH(Bbc *bbc, Square square, uint8_t prospect))
{
    uint8_t index;

    if (prospect <= bbc->prospect[square]) {
        return;
    }
    bbc->prospect[square] = prospect;
    for (index = 0; index < bbc->queued; ++index) {
        if (bbc->queue[index] == square) {
            return;
        }
    }
    bbc->queue[index] = square;
    ++bbc->queued;
}

/* What a battle with one enemy piece would gain or cost, and the danger of standing beside it. */
static void price_battle(WITH(Bbc *bbc, WITH(const View *view, Square square, uint8_t entry)))
{
    const Fraction *odds = bbc->odds[entry];
    bool moves = odds[MINE] == 0;
    bool mined = TYPE_OF(view->seen.board[bbc->home]) == MINE;
    Fraction wins = 0;
    Fraction loses = 0;
    Fraction ties = 0;
    Fraction stops = 0; /* the chance of removing an officer */
    uint16_t spoils = 0;
    uint8_t gain;
    uint8_t cost;
    PieceType type;
    Direction link;

    for (type = 0; type < TYPE_COUNT; ++type) {
        Fraction chance = odds[type];

        if (bbc->outcomes[type] == OUTCOME_LOST) {
            loses += chance;
        } else if (chance) {
            if (bbc->outcomes[type] == OUTCOME_WON) {
                wins += chance;
            } else {
                ties += chance;
            }
            if (is_officer(type)) {
                stops += chance;
            }
            spoils += (uint16_t)((uint16_t)chance * bbc_weights.prize[type]);
        }
    }
    gain = bbc_share(bbc_weights.alarm[mined][bbc->steps_home[square]], stops);
    if (moves && bbc->steps_home[square] < FAR) {
        bbc->guard = capped(bbc->guard, gain);
    }
    gain = capped(gain, (uint8_t)(spoils >> 8));
    gain = capped(gain, bbc_share(bbc_weights.news[moves], loses));
    gain = capped(gain, bbc->restlessness);
    if (square == bbc->goal) {
        gain = capped(gain, bbc_share(bbc_weights.storm, wins + ties));
        if (is_officer(bbc->type)) {
            gain = capped(gain, bbc_share(bbc_weights.capture, wins));
        }
    }
    cost = bbc_share(bbc->worth, loses + ties);
    bbc->wins[square] = wins;
    bbc->cost[square] = excess(cost, gain);
    improve(WITH(bbc, square, excess(gain, cost)));

    cost = bbc_share(bbc_share(bbc->worth, loses), bbc_weights.caution[moves]);
    for (link = 0; link < DIRECTION_COUNT; ++link) {
        Square next = bbc->links[link][square];

        if (next != square && cost > bbc->danger[next]) {
            bbc->danger[next] = cost;
        }
    }
}

/* Offers a square the prospect of a move from it. */
static void offer(WITH(Bbc *bbc, WITH(const View *view, Square square, uint8_t prospect)))
{
    Piece piece = view->seen.board[square];

    if (prospect <= bbc->prospect[square]) {
        return;
    }
    if (TYPE_OF(piece) == HIDDEN) {
        prospect = excess(bbc_share(prospect, bbc->wins[square]), bbc->cost[square]);
    } else if (piece != EMPTY && square != bbc->from) {
        if (!IS_MOBILE(TYPE_OF(piece)) || square == bbc->home) {
            return;
        }
        prospect -= bbc_share(prospect, bbc_weights.friend_loss);
    }
    improve(WITH(bbc, square, prospect));
}

/* Spreads the prospects, best first, so that each square is taken from the queue only once. */
static void spread(TAKES(Bbc *bbc, const View *view))
{
    while (bbc->queued) {
        uint8_t prospect = 0;
        uint8_t best = 0;
        uint8_t index;
        Square square;

        for (index = 0; index < bbc->queued; ++index) {
            if (bbc->prospect[bbc->queue[index]] > prospect) {
                prospect = bbc->prospect[bbc->queue[index]];
                best = index;
            }
        }
        square = bbc->queue[best];
        --bbc->queued;
        bbc->queue[best] = bbc->queue[bbc->queued];
        prospect = (uint8_t)(prospect - 1 - bbc_share(prospect, bbc_weights.step_loss));
        for (index = 0; index < DIRECTION_COUNT; ++index) {
            offer(WITH(bbc, WITH(view, bbc->links[index][square], prospect)));
        }
        if (bbc->type == PLANE) {
            for (index = FILE_OF(square); index < BOARD_CELLS; index += RANK_STEP) {
                offer(WITH(bbc, WITH(view, square_of(index), prospect)));
            }
        }
        if (square == bbc->from) {
            break;
        }
    }
}

/* Works out what every square means to the piece on `from`. */
static void survey(TAKES(Bbc *bbc, const View *view, const Dossier *dossier))
{
    uint8_t index;

    memset(bbc->prospect, 0, BOARD_CELLS);
    memset(bbc->danger, 0, BOARD_CELLS);
    bbc->queued = 0;
    bbc->guard = bbc_weights.garrison;
    bbc->worth = bbc_weights.worth[bbc->type];
    if (is_officer(bbc->type)) {
        if (bbc->officers <= sizeof bbc_weights.scarcity) {
            bbc->worth = capped(bbc->worth, bbc_weights.scarcity[bbc->officers - 1]);
        }
        if (TYPE_OF(view->seen.board[bbc->goal]) != HIDDEN) {
            improve(WITH(bbc, bbc->goal, 0xFF));
        }
    }
    for (index = 0; index < TYPE_COUNT; ++index) {
        bbc->outcomes[index] = battle_outcome(view->seen.rules, bbc->type, index);
    }
    for (index = 0; index < ARMY_SIZE; ++index) {
        if (dossier->square[index] != NO_SQUARE) {
            price_battle(WITH(bbc, WITH(view, dossier->square[index], index)));
        }
    }
    spread(ONLY(bbc, view));
}

/* The good of standing on a square, apart from its prospect. */
static int standing(WITH(const Bbc *bbc, Square square))
{
    return bbc_share(bbc->guard, bbc_weights.post[bbc->steps_home[square]]) - bbc->danger[square];
}

static int score_move(WITH(Bbc *bbc, WITH(const View *view, Square to)))
{
    Fraction zeal = bbc_weights.zeal[bbc->type];
    int score = bbc_share(bbc->prospect[to], zeal);

    score -= bbc_share(bbc_share(bbc->prospect[bbc->from], zeal), bbc_weights.inertia);
    score -= standing(WITH(bbc, bbc->from));
    if (view->seen.board[to] != EMPTY) {
        Fraction wins = bbc->wins[to];

        score += bbc_share(bbc->prospect[to], bbc_weights.appetite);
        score += bbc_weights.boldness - bbc->cost[to] - bbc_share(bbc->danger[to], wins);
        score += bbc_share(bbc->guard, bbc_weights.post[bbc->steps_home[to]]);
    } else if (to != bbc->goal) {
        score += standing(WITH(bbc, to));
    } else {
        score = is_officer(bbc->type) ? CERTAIN_WIN : WORST_SCORE / 2;
    }
    bbc->luck += (uint8_t)(bbc->luck << 2);
    ++bbc->luck;
    return score + (bbc->luck >> 6);
}

/* Asks the friends beside the piece to make way, by how much better their squares are. */
static void ask_for_way(TAKES(Bbc *bbc))
{
    Direction link;

    for (link = 0; link < DIRECTION_COUNT; ++link) {
        Square next = bbc->links[link][bbc->from];
        uint8_t prospect = bbc->prospect[next];

        if (prospect > bbc->prospect[bbc->from] && prospect > bbc->wish[next]) {
            bbc->wish[next] = prospect;
        }
    }
}

void bbc_choose(WITH(Bbc *bbc, WITH(const View *view, WITH(const Dossier *dossier, uint8_t luck))))
{
    Square targets[TARGETS_SIZE];
    Square movers[ARMY_SIZE];
    Square best_target[ARMY_SIZE];
    int best_score[ARMY_SIZE];
    uint8_t count = 0;
    uint8_t index;
    int best = WORST_SCORE;

    bbc->luck = (uint8_t)(luck + view->seen.quiet + view->seen.last.to);
    bbc->restlessness = (uint8_t)(bbc_share(view->seen.quiet, bbc_weights.impatience) +
                                  2 * excess(view->seen.quiet, PATIENCE));
    bbc->home = HQ_OF(view->viewer);
    bbc->goal = RED_HQ + BLUE_HQ - bbc->home;
    bbc->officers = 0;
    for (index = 0; index < BOARD_CELLS; ++index) {
        Piece piece = view->seen.board[index];

        bbc->wish[index] = 0;
        if (piece != EMPTY && IS_MOBILE(TYPE_OF(piece))) {
            bbc->officers += is_officer(TYPE_OF(piece));
            movers[count] = index;
            ++count;
        }
    }
    map_board(ONLY(bbc));
    bbc_estimate(ONLY(bbc, dossier));
    for (index = 0; index < count; ++index) {
        uint8_t target;
        int score = 2 * WORST_SCORE;

        bbc->from = movers[index];
        bbc->type = TYPE_OF(view->seen.board[bbc->from]);
        target = moves_from(view->seen.board, bbc->from, targets);
        best_target[index] = NO_SQUARE;
        if (target || is_officer(bbc->type)) {
            survey(ONLY(bbc, view, dossier));
            ask_for_way(ONLY(bbc));
        }
        while (target) {
            int next = score_move(WITH(bbc, WITH(view, targets[--target])));

            if (next > score) {
                score = next;
                best_target[index] = targets[target];
            }
        }
        best_score[index] = score;
    }
    for (index = 0; index < count; ++index) {
        int score = best_score[index] + bbc_share(bbc->wish[movers[index]], bbc_weights.courtesy);

        if (score > best) {
            best = score;
            bbc->from = movers[index];
            bbc->to = best_target[index];
        }
    }
}
