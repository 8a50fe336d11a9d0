/* For each piece in turn, it prices a battle with every enemy piece and spreads those prospects
 * over the board, fading with each step. A move scores for the prospect that it reaches, the
 * danger that it leaves, the guard that it keeps at home, and the way that it makes for a friend.
 */
#include "ai/bbc/parts.h"

#include <string.h>

enum { CERTAIN_WIN = 4000, WORST_SCORE = -4000 };

/* After a lull this long, it soon fights at any odds rather than draw. */
enum { PATIENCE = 40 };

/* An army's mines and flag, which it counts among its enemies but not among its movers. */
enum { FIXTURES = 3 };

FIXED_STORAGE(Bbc, bbc);

/* The index fits a byte, which spares the 6502 a pointer. */
#define LINK(square, link) (bbc->links[(uint8_t)((uint8_t)((square) << 2) | (link))])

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
    Piece *board = bbc->danger; /* which is still empty */
    uint8_t head;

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
        count = moves_from(board, square, bbc->targets);
        board[square] = EMPTY;
        if (steps < FAR) {
            ++steps;
        }
        for (link = 0; link < DIRECTION_COUNT; ++link) {
            Square next = link < count ? bbc->targets[link] : square;

            LINK(square, link) = next;
            if (bbc->steps_home[next] == 0xFF) {
                bbc->steps_home[next] = steps;
                bbc->queue[bbc->queued] = next;
                ++bbc->queued;
            }
        }
    }
}

/* Notes a better prospect for a square. A square joins the queue with its first. */
static void improve(WITH(Bbc *bbc, Square square, uint8_t prospect))
{
    if (prospect > bbc->prospect[square]) {
        if (bbc->prospect[square] == 0) {
            bbc->queue[bbc->queued] = square;
            ++bbc->queued;
        }
        bbc->prospect[square] = prospect;
    }
}

/* Adds to every entry's tallies what an outcome against one type brings, or takes it away. */
static void tally(WITH(Bbc *bbc, WITH(const Dossier *dossier, PieceType enemy, bool adding)))
{
    const Fraction *row = bbc->odds;
    Outcome outcome = bbc->outcomes[enemy];
    bool officer = is_officer(enemy);
    uint8_t prize = bbc_weights.prize[enemy];
    uint8_t entry;

    if (outcome == OUTCOME_LOST) {
        return;
    }
    for (entry = 0; entry < ARMY_SIZE; ++entry, row += TYPE_COUNT) {
        Fraction chance = row[enemy];

        if (chance && dossier->square[entry] != NO_SQUARE) {
            uint16_t spoils = (uint16_t)((uint16_t)chance * prize);

            if (!adding) {
                chance = (Fraction)-chance;
                spoils = (uint16_t)-spoils;
            }
            bbc->spoils[entry] += spoils;
            bbc->removes[entry] += chance;
            if (outcome == OUTCOME_WON) {
                bbc->beats[entry] += chance;
            }
            if (officer) {
                bbc->stops[entry] += chance;
            }
        }
    }
}

/* Brings the tallies up to date for `type`. Few outcomes differ from the last type's. */
static void size_up(TAKES(Bbc *bbc, const View *view, const Dossier *dossier))
{
    uint16_t beaten = 0;
    uint8_t index;

    for (index = 0; index < TYPE_COUNT; ++index) {
        Outcome outcome = battle_outcome(view->seen.rules, bbc->type, index);

        if (outcome != bbc->outcomes[index]) {
            tally(WITH(bbc, WITH(dossier, index, false)));
            bbc->outcomes[index] = outcome;
            tally(WITH(bbc, WITH(dossier, index, true)));
        }
    }
    for (index = 0; index < ARMY_SIZE; ++index) {
        beaten += bbc->beats[index];
    }
    index = (Fraction)(beaten / (uint16_t)bbc->enemies);
    bbc->worth = capped(bbc_weights.worth[bbc->type],
                        bbc_share(bbc_weights.mastery, bbc_share(index, index)));
    if (is_officer(bbc->type) && bbc->officers <= sizeof bbc_weights.scarcity) {
        bbc->worth = capped(bbc->worth, bbc_weights.scarcity[bbc->officers - 1]);
    }
}

/* What a battle with one enemy piece would gain or cost, and the danger of standing beside it. */
static void price_battle(WITH(Bbc *bbc, Square square, uint8_t entry))
{
    bool moves = bbc->odds[entry * TYPE_COUNT + MINE] == 0;
    uint8_t steps = bbc->steps_home[square];
    Fraction wins = bbc->beats[entry];
    Fraction loses = (Fraction)~bbc->removes[entry];
    uint8_t gain = bbc_share(bbc->alarm[steps], bbc->stops[entry]);
    uint8_t cost;
    Direction link;

    if (moves && steps < FAR) {
        bbc->guard = capped(bbc->guard, gain);
    }
    gain = capped(gain, (uint8_t)(bbc->spoils[entry] >> 8));
    gain = capped(gain, bbc_share(bbc_weights.news[moves], loses));
    gain = capped(gain, bbc->restlessness);
    if (square == bbc->goal) {
        gain = capped(gain, bbc_share(bbc_weights.storm, bbc->removes[entry]));
        if (is_officer(bbc->type)) {
            gain = capped(gain, bbc_share(bbc_weights.capture, wins));
        }
    }
    cost = bbc_share(bbc->worth, (Fraction)~wins);
    bbc->wins[square] = wins;
    bbc->cost[square] = excess(cost, gain);
    gain = excess(gain, cost);
    bbc->profit[square] = gain;
    improve(WITH(bbc, square, gain - bbc_share(gain, bbc_weights.pursuit[moves])));

    cost = bbc_share(bbc_share(bbc->worth, loses), bbc_weights.caution[moves]);
    for (link = 0; link < DIRECTION_COUNT; ++link) {
        Square next = LINK(square, link);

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
            square = bbc->queue[index];
            if (bbc->prospect[square] > prospect) {
                prospect = bbc->prospect[square];
                best = index;
            }
        }
        square = bbc->queue[best];
        --bbc->queued;
        bbc->queue[best] = bbc->queue[bbc->queued];
        prospect = (uint8_t)(prospect - 1 - bbc_share(prospect, bbc_weights.step_loss));
        for (index = 0; index < DIRECTION_COUNT; ++index) {
            offer(WITH(bbc, WITH(view, LINK(square, index), prospect)));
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
    if (is_officer(bbc->type) && TYPE_OF(view->seen.board[bbc->goal]) != HIDDEN) {
        improve(WITH(bbc, bbc->goal, 0xFF));
    }
    for (index = 0; index < ARMY_SIZE; ++index) {
        if (dossier->square[index] != NO_SQUARE) {
            price_battle(WITH(bbc, dossier->square[index], index));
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

    score -= bbc_share(bbc->prospect[bbc->from], zeal);
    score -= standing(WITH(bbc, bbc->from));
    if (view->seen.board[to] != EMPTY) {
        Fraction wins = bbc->wins[to];

        score += bbc_share(bbc->profit[to], bbc_weights.appetite);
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
        Square next = LINK(bbc->from, link);
        uint8_t prospect = bbc->prospect[next];

        if (prospect > bbc->prospect[bbc->from] && prospect > bbc->wish[next]) {
            bbc->wish[next] = prospect;
        }
    }
}

/* Lists the squares of its pieces that move, strongest first, and returns how many there are. */
static uint8_t muster(TAKES(Bbc *bbc, const View *view))
{
    uint8_t count = 0;
    Square square;

    bbc->officers = 0;
    bbc->enemies = 0;
    for (square = 0; square < BOARD_CELLS; ++square) {
        Piece piece = view->seen.board[square];

        if (TYPE_OF(piece) == HIDDEN) {
            ++bbc->enemies;
        } else if (piece != EMPTY && IS_MOBILE(TYPE_OF(piece))) {
            uint8_t place;

            for (place = count; place > 0; --place) {
                Square before = bbc->movers[(uint8_t)(place - 1)];

                if (view->seen.board[before] <= piece) {
                    break;
                }
                bbc->movers[place] = before;
            }
            bbc->movers[place] = square;
            ++count;
            bbc->officers += is_officer(TYPE_OF(piece));
        }
    }
    return count;
}

static uint8_t restlessness(WITH(const Bbc *bbc, uint8_t quiet, uint8_t movers))
{
    uint8_t lead = excess(movers + FIXTURES, bbc->enemies);
    uint8_t urge = bbc_share((uint8_t)(lead << 3), bbc_weights.pressure);

    urge += bbc_share(quiet, bbc_weights.impatience);
    return capped(urge, (uint8_t)(excess(quiet, PATIENCE) << 1));
}

void bbc_choose(WITH(Bbc *bbc, WITH(const View *view, WITH(const Dossier *dossier, uint8_t luck))))
{
    uint8_t count;
    uint8_t index;
    int best = WORST_SCORE;

    memset(bbc, 0, sizeof *bbc);
    memset(bbc->outcomes, OUTCOME_LOST, TYPE_COUNT);
    count = muster(ONLY(bbc, view));
    bbc->luck = (uint8_t)(luck + view->seen.quiet + view->seen.last.to);
    bbc->restlessness = restlessness(WITH(bbc, view->seen.quiet, count));
    bbc->home = HQ_OF(view->viewer);
    bbc->goal = RED_HQ + BLUE_HQ - bbc->home;
    bbc->alarm = bbc_weights.alarm[0];
    if (TYPE_OF(view->seen.board[bbc->home]) == MINE) {
        bbc->alarm = bbc_weights.alarm[1];
    }
    map_board(ONLY(bbc));
    bbc_estimate(ONLY(bbc, dossier));
    for (index = 0; index < count; ++index) {
        uint8_t target;
        int score = 2 * WORST_SCORE;

        bbc->from = bbc->movers[index];
        bbc->type = TYPE_OF(view->seen.board[bbc->from]);
        target = moves_from(view->seen.board, bbc->from, bbc->targets);
        bbc->best_target[index] = NO_SQUARE;
        if (target || is_officer(bbc->type)) {
            size_up(ONLY(bbc, view, dossier));
            survey(ONLY(bbc, view, dossier));
            ask_for_way(ONLY(bbc));
        }
        while (target) {
            Square to = bbc->targets[--target];
            int next = score_move(WITH(bbc, WITH(view, to)));

            if (next > score) {
                score = next;
                bbc->best_target[index] = to;
            }
        }
        bbc->best_score[index] = score;
    }
    for (index = 0; index < count; ++index) {
        Square from = bbc->movers[index];
        int score = bbc_share(bbc->wish[from], bbc_weights.courtesy);

        score += bbc->best_score[index];
        if (score > best) {
            best = score;
            bbc->from = from;
            bbc->to = bbc->best_target[index];
        }
    }
}
