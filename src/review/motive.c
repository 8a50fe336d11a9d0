#include "review/motive.h"

#include "ai/notebook/odds.h"
#include "core/moves.h"

#include <string.h>

#define LIKELY 0.5F

/* An enemy piece within this many steps of our headquarters is a raider. */
enum { RAID_STEPS = 3 };

/* A battle that one of our pieces could have with the enemy piece on `square`. */
typedef struct {
    Square square;
    float chance;
} Encounter;

static const Encounter no_encounter = {NO_SQUARE, 0};

/* How far an officer walks between two squares of an empty board. */
static int steps_between(Square start, Square goal)
{
    Square queue[BOARD_CELLS] = {start};
    int steps[BOARD_CELLS] = {0};

    for (int head = 0, tail = 1; queue[head] != goal; ++head) {
        Piece board[BOARD_CELLS] = {EMPTY};
        Square targets[TARGETS_SIZE];

        board[queue[head]] = PIECE(RED, MAJOR);
        for (int i = moves_from(board, queue[head], targets) - 1; i >= 0; --i) {
            if (steps[targets[i]] == 0 && targets[i] != start) {
                steps[targets[i]] = steps[queue[head]] + 1;
                queue[tail++] = targets[i];
            }
        }
    }
    return steps[goal];
}

static bool nears(Move move, Square goal)
{
    return steps_between(move.to, goal) < steps_between(move.from, goal);
}

static bool is_enemy(const Position *seen, Square square)
{
    return BELONGS_TO(seen->board[square], OPPONENT(seen->turn)) != 0;
}

/* It is still the mover's turn in the result, since `turn` is what says who the enemy is. */
static Position after_quiet_move(const Position *seen, Move move)
{
    Position after = *seen;

    after.board[move.to] = after.board[move.from];
    after.board[move.from] = EMPTY;
    return after;
}

static Square square_ahead(const Position *seen, Square square)
{
    Square cell = cell_beside(square, seen->turn);

    return cell == NO_SQUARE ? NO_SQUARE : square_of(cell);
}

float attack_chance(const Position *seen, const Analysis *analysis, Move move, Outcome outcome)
{
    Square behind = square_ahead(seen, move.to);
    bool is_backed = behind != NO_SQUARE && is_enemy(seen, behind);

    return odds_of_attack(seen->rules, TYPE_OF(seen->board[move.from]), analysis->odds[move.to],
                          is_backed ? analysis->odds[behind] : NULL, outcome);
}

/* The chance that the enemy piece on `from` can reach ours on `to`, and would beat it. */
static float danger_from(const Position *seen, const Analysis *analysis, Square from, Square to)
{
    Piece board[BOARD_CELLS];
    Square targets[TARGETS_SIZE];
    float danger = 0;

    memcpy(board, seen->board, sizeof board);
    for (PieceType type = 0; IS_MOBILE(type); ++type) {
        board[from] = PIECE(OPPONENT(seen->turn), type);
        moves_from(board, from, targets);
        if (targets_include(targets, to) &&
            battle_outcome(seen->rules, type, TYPE_OF(board[to])) == OUTCOME_WON) {
            danger += analysis->odds[from][type];
        }
    }
    return danger;
}

static Encounter likelier(Encounter first, Encounter second)
{
    return second.chance > first.chance ? second : first;
}

static Encounter worst_danger(const Position *seen, const Analysis *analysis, Square ours)
{
    Encounter worst = no_encounter;

    for (Square square = 0; square < BOARD_CELLS; ++square) {
        if (is_enemy(seen, square)) {
            worst = likelier(worst, (Encounter){square, danger_from(seen, analysis, square, ours)});
        }
    }
    return worst;
}

static Encounter best_prey(const Position *seen, const Analysis *analysis, Square ours)
{
    Square targets[TARGETS_SIZE];
    Encounter best = no_encounter;

    for (int i = moves_from(seen->board, ours, targets) - 1; i >= 0; --i) {
        Move attack = {ours, targets[i], NO_BATTLE};

        if (is_enemy(seen, attack.to)) {
            best = likelier(
                best, (Encounter){attack.to, attack_chance(seen, analysis, attack, OUTCOME_WON)});
        }
    }
    return best;
}

static int steps_to_our_hq(const Position *seen, Square square)
{
    return steps_between(square, HQ_OF(seen->turn));
}

/* The enemy piece on our side of the river that is nearest to our headquarters, or NO_SQUARE. */
static Square leading_raider(const Position *seen)
{
    Square leader = NO_SQUARE;

    for (Square square = 0; square < BOARD_CELLS; ++square) {
        if (is_enemy(seen, square) && HALF_OF(square) == seen->turn &&
            (leader == NO_SQUARE ||
             steps_to_our_hq(seen, square) < steps_to_our_hq(seen, leader))) {
            leader = square;
        }
    }
    return leader;
}

/* Our flag's square, if a piece on `square` lends it its strength. Otherwise NO_SQUARE. */
static Square flag_backed_from(const Position *seen, Square square)
{
    for (Square flag = 0; flag < BOARD_CELLS; ++flag) {
        if (seen->board[flag] == PIECE(seen->turn, FLAG)) {
            Square behind = cell_beside(flag, OPPONENT(seen->turn));

            return behind != NO_SQUARE && square_of(behind) == square ? flag : NO_SQUARE;
        }
    }
    return NO_SQUARE;
}

/* The strongest friend that could go forward to the square that the move leaves, or NO_SQUARE. */
static Square friend_let_through(const Position *after, Move move)
{
    Square targets[TARGETS_SIZE];
    Square best = NO_SQUARE;

    for (Square square = 0; square < BOARD_CELLS; ++square) {
        if (!BELONGS_TO(after->board[square], after->turn) ||
            TYPE_OF(after->board[square]) >=
                TYPE_OF(after->board[best == NO_SQUARE ? move.to : best])) {
            continue;
        }
        moves_from(after->board, square, targets);
        if (targets_include(targets, move.from) &&
            nears((Move){square, move.from, NO_BATTLE}, HQ_OF(OPPONENT(after->turn)))) {
            best = square;
        }
    }
    return best;
}

static Motive attack_motive(const Position *seen, const Analysis *analysis, Move move)
{
    PieceType mover = TYPE_OF(seen->board[move.from]);
    float wins = attack_chance(seen, analysis, move, OUTCOME_WON);
    float removes = wins + attack_chance(seen, analysis, move, OUTCOME_BOTH);
    float mine = analysis->odds[move.to][MINE];

    if (move.to == HQ_OF(OPPONENT(seen->turn)) && is_officer(mover) && wins > 0) {
        return (Motive){MOTIVE_STORMS_HQ, mover, move.to, wins};
    }
    if (steps_to_our_hq(seen, move.to) <= RAID_STEPS && removes > 0) {
        return (Motive){MOTIVE_STOPS_RAIDER, mover, move.to, removes};
    }
    if (battle_outcome(seen->rules, mover, MINE) == OUTCOME_WON && mine > wins * LIKELY) {
        return (Motive){MOTIVE_CLEARS_MINE, mover, move.to, mine};
    }
    if (wins >= LIKELY) {
        return (Motive){MOTIVE_WINS_PIECE, mover, move.to, wins};
    }
    return removes >= LIKELY ? (Motive){MOTIVE_TRADES, mover, move.to, removes}
                             : (Motive){MOTIVE_PROBES, mover, move.to, wins};
}

/* What a quiet move does about the battles that are at hand, or MOTIVE_NONE. */
static Motive tactical_motive(const Position *seen, const Analysis *analysis, Move move)
{
    PieceType mover = TYPE_OF(seen->board[move.from]);
    Position after = after_quiet_move(seen, move);
    Encounter danger = worst_danger(seen, analysis, move.from);
    Encounter prey = best_prey(&after, analysis, move.to);

    if (danger.chance >= LIKELY && worst_danger(&after, analysis, move.to).chance < LIKELY) {
        return (Motive){MOTIVE_ESCAPES, mover, danger.square, danger.chance};
    }
    if (prey.chance >= LIKELY && prey.chance > best_prey(seen, analysis, move.from).chance) {
        return (Motive){MOTIVE_THREATENS, mover, prey.square, prey.chance};
    }
    return (Motive){MOTIVE_NONE, mover, NO_SQUARE, 0};
}

static Motive positional_motive(const Position *seen, Move move)
{
    PieceType mover = TYPE_OF(seen->board[move.from]);
    Position after = after_quiet_move(seen, move);
    Square raider = leading_raider(seen);
    Square flag = flag_backed_from(seen, move.to);
    Square friend = friend_let_through(&after, move);
    bool advances = nears(move, HQ_OF(OPPONENT(seen->turn)));

    if (raider != NO_SQUARE && HALF_OF(move.to) == seen->turn && nears(move, raider)) {
        return (Motive){MOTIVE_MEETS_RAIDER, mover, raider, 0};
    }
    if (advances && is_officer(mover)) {
        return (Motive){MOTIVE_MARCHES, mover, NO_SQUARE, 0};
    }
    if (flag != NO_SQUARE) {
        return (Motive){MOTIVE_BACKS_FLAG, mover, flag, 0};
    }
    if (friend != NO_SQUARE) {
        return (Motive){MOTIVE_MAKES_WAY, mover, friend, 0};
    }
    if (steps_to_our_hq(seen, move.to) < RAID_STEPS && nears(move, HQ_OF(seen->turn))) {
        return (Motive){MOTIVE_FALLS_BACK, mover, NO_SQUARE, 0};
    }
    return (Motive){advances ? MOTIVE_ADVANCES : MOTIVE_WAITS, mover, NO_SQUARE, 0};
}

Motive motive_of(const Position *seen, const Analysis *analysis, Move move)
{
    PieceType mover = TYPE_OF(seen->board[move.from]);

    if (seen->board[move.to] != EMPTY) {
        return attack_motive(seen, analysis, move);
    }
    if (move.to == HQ_OF(OPPONENT(seen->turn)) && is_officer(mover)) {
        return (Motive){MOTIVE_TAKES_HQ, mover, NO_SQUARE, 1};
    }
    if (move.to == HQ_OF(seen->turn)) {
        return (Motive){MOTIVE_GUARDS_HQ, mover, NO_SQUARE, 0};
    }
    Motive tactical = tactical_motive(seen, analysis, move);

    return tactical.kind != MOTIVE_NONE ? tactical : positional_motive(seen, move);
}

Motive flaw_of(const Position *seen, const Analysis *analysis, Move move)
{
    PieceType mover = TYPE_OF(seen->board[move.from]);
    Position after = after_quiet_move(seen, move);
    bool attacks = seen->board[move.to] != EMPTY;
    Encounter danger =
        attacks ? (Encounter){move.to, 1 - attack_chance(seen, analysis, move, OUTCOME_WON)}
                : worst_danger(&after, analysis, move.to);
    Square flag = flag_backed_from(seen, move.from);

    if (move.from == HQ_OF(seen->turn) && leading_raider(seen) != NO_SQUARE) {
        return (Motive){FLAW_LEAVES_HQ, mover, leading_raider(seen), 0};
    }
    if (danger.chance >= LIKELY) {
        return (Motive){attacks ? FLAW_LONG_ODDS : FLAW_WALKS_INTO_DANGER, mover, danger.square,
                        danger.chance};
    }
    return (Motive){flag != NO_SQUARE ? FLAW_LEAVES_FLAG : MOTIVE_NONE, mover, flag, 0};
}
