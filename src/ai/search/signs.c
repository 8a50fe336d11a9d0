#include "ai/search/signs.h"

/* What the enemy can tell of a piece of ours. It knows what it lost to a winner, which we do not,
 * but a strong winner has on the whole beaten something strong. */
enum {
    REPUTE_STILL,
    REPUTE_MOVED,
    REPUTE_FAST,
    REPUTE_FLEW,
    REPUTE_WEAK_WINNER,
    REPUTE_WINNER,
    REPUTE_STRONG_WINNER,
    REPUTE_MANY_WINS
};

enum { HEADING_ON, HEADING_ACROSS, HEADING_BACK };

/* 0, 1, 2, 3, and then ever wider bands. */
static unsigned scale(unsigned count)
{
    static const unsigned firsts[SCALE_STEPS] = {0, 1, 2, 3, 4, 6, 9, 14, 22, 36};
    unsigned step = 0;

    while (step + 1 < SCALE_STEPS && count >= firsts[step + 1]) {
        ++step;
    }
    return step;
}

static void show(SignSet *set, unsigned sign)
{
    set->words[sign / 64] |= CELL(sign % 64);
}

static unsigned spot_of(const Signs *signs, Square square)
{
    return geometry.spot[OPPONENT(signs->viewer)][square];
}

void signs_start(Signs *signs, const Bitboard *board, Side viewer)
{
    *signs = (Signs){.viewer = viewer};
    for (Cells left = cells_squares(board->all[OPPONENT(viewer)]); left; ++signs->count) {
        Square square = cells_pop(&left);

        signs->numbers[square] = (uint8_t)signs->count;
        signs->pieces[signs->count] = (Suspect){.looks = UNKNOWN_LOOKS, .square = square};
        show(&signs->pieces[signs->count].shown, SIGN_ORIGIN + spot_of(signs, square));
    }
}

/* A piece of ours as an enemy piece meets it: its repute, its half, and whether the enemy has won.
 */
static unsigned meeting(const Signs *signs, const Suspect *piece, Square ours)
{
    return (signs->reputes[ours] * 2U + (HALF_OF(ours) == signs->viewer)) * 2 + piece->has_won;
}

/* The pieces that stayed where they were. */
static void note_the_rest(Signs *signs, const Bitboard *board, Square mover)
{
    Cells ours = cells_squares(board->all[signs->viewer]);
    Cells theirs = cells_squares(board->all[board->turn]);

    for (Cells left = theirs & ~CELL(mover); left;) {
        Square square = cells_pop(&left);
        Suspect *piece = &signs->pieces[signs->numbers[square]];
        Cells beside = geometry.within[square][1] & ours;

        piece->idle += (geometry.within[square][1] & ~theirs) != 0;
        piece->spared = beside ? piece->spared + 1 : 0;
        while (beside) {
            show(&piece->shown, SIGN_SPARED + meeting(signs, piece, cells_pop(&beside)) * 3 +
                                    (piece->spared > 1) + (piece->spared > 5));
        }
    }
}

/* How the mover dealt with our pieces. */
static void note_meetings(Signs *signs, Suspect *piece, const Bitboard *board, Move move)
{
    Cells ours = cells_squares(board->all[signs->viewer]);
    Square its_home = HQ_OF(board->turn);
    unsigned alarm = nearest(its_home, ours, 5);

    if (move.outcome != NO_BATTLE) {
        unsigned where = IS_HQ(move.to) ? 2 : HALF_OF(move.to) == signs->viewer;

        show(&piece->shown,
             SIGN_ATTACKED + (signs->reputes[move.to] * 3U + where) * 2 + piece->has_won);
    }
    for (Cells left = ours & geometry.within[move.to][3] & ~CELL(move.to); left;) {
        Square own = cells_pop(&left);
        unsigned distance = geometry.distance[own][move.to];

        if (distance < geometry.distance[own][move.from]) {
            show(&piece->shown, SIGN_NEARED + meeting(signs, piece, own) * 3 + distance - 1);
        } else if (geometry.distance[own][move.from] == 1) {
            show(&piece->shown, SIGN_LEFT + meeting(signs, piece, own));
        }
    }
    if (alarm > 0 && alarm < 5) {
        unsigned from_home = geometry.distance[its_home][move.to];

        show(&piece->shown, SIGN_GUARDED + (alarm - 1) * 4 + at_most(from_home, 3));
        show(&signs->shown, SIGN_ALARM + (alarm - 1) * 3 + (from_home > 2) + (from_home > 4));
    }
}

static void note_mover(Signs *signs, const Memory *memory, const Bitboard *board, Move move)
{
    Suspect *piece = &signs->pieces[signs->numbers[move.from]];
    const uint8_t *to_go = geometry.distance[HQ_OF(signs->viewer)];
    unsigned heading = to_go[move.to] < to_go[move.from]        ? HEADING_ON
                       : RANK_OF(move.to) == RANK_OF(move.from) ? HEADING_ACROSS
                                                                : HEADING_BACK;
    bool again = move.from == memory->last[board->turn].to;
    bool over = HALF_OF(move.to) == signs->viewer;
    unsigned turn = scale(signs->turns);

    signs->run = again ? signs->run + 1 : 0;
    show(&piece->shown, SIGN_STEP + spot_of(signs, move.to) * HEADING_COUNT + heading);
    if (heading == HEADING_ON) {
        show(&piece->shown, SIGN_RUN + scale(signs->run));
    }
    if (piece->moves++ == 0) {
        show(&piece->shown, SIGN_SET_OUT + turn);
        show(&piece->shown, SIGN_SET_OUT + SCALE_STEPS + scale(signs->set_out++));
    }
    if (over && !piece->crossed) {
        piece->crossed = true;
        show(&piece->shown, SIGN_CROSSED + turn);
        show(&piece->shown, SIGN_CROSSED + SCALE_STEPS + scale(signs->crossers++));
    }
    piece->idle = piece->spared = 0;
    show(&signs->shown, SIGN_TURN + (turn * HEADING_COUNT + heading) * 8 + again * 4U + over * 2U +
                            (move.outcome != NO_BATTLE));
    if (signs->turns < 3) {
        show(&signs->shown, SIGN_OPENING + signs->turns * SPOT_COUNT + spot_of(signs, move.to));
    }
    note_meetings(signs, piece, board, move);
    signs->advances += heading == HEADING_ON;
    signs->repeats += again;
    ++signs->turns;
}

static uint8_t repute_after_win(unsigned repute, PieceType type)
{
    return repute >= REPUTE_WEAK_WINNER ? REPUTE_MANY_WINS
           : repute == REPUTE_FLEW      ? REPUTE_FLEW
           : type <= MAJOR_GENERAL      ? REPUTE_STRONG_WINNER
           : type <= MAJOR              ? REPUTE_WINNER
                                        : REPUTE_WEAK_WINNER;
}

static void note_battle(Signs *signs, const Bitboard *board, Move move, TypeSet looks)
{
    bool we_attack = board->turn == signs->viewer;
    Square ours = we_attack ? move.from : move.to;
    Suspect *piece = &signs->pieces[signs->numbers[we_attack ? move.to : move.from]];
    PieceType type = bitboard_strength(board, signs->viewer, ours);
    unsigned battle = (type * 3U + move.outcome - OUTCOME_WON) * 2 + we_attack;

    show(&piece->shown, SIGN_FOUGHT + battle);
    show(&signs->shown, SIGN_BATTLE + battle * 2 + (signs->turns > 10));
    piece->looks = looks;
    piece->has_won = move.outcome == (we_attack ? OUTCOME_LOST : OUTCOME_WON);
    if (!piece->has_won) {
        piece->square = NO_SQUARE;
    }
    signs->reputes[ours] = repute_after_win(signs->reputes[ours], type);
}

void signs_follow(Signs *signs, Memory *memory, const Bitboard *board, Move move)
{
    bool ours = board->turn == signs->viewer;
    TypeSet mover;
    TypeSet defender;

    if (!ours) {
        note_the_rest(signs, board, move.from);
        note_mover(signs, memory, board, move);
    }
    defender = memory_follow(memory, board, move, &mover);
    if (ours && signs->reputes[move.from] < REPUTE_FLEW) {
        unsigned distance = geometry.distance[move.from][move.to];
        bool flew = distance > 2 && board->types[move.from] == PLANE;

        signs->reputes[move.from] = flew ? REPUTE_FLEW
                                    : distance > 1 || signs->reputes[move.from] == REPUTE_FAST
                                        ? REPUTE_FAST
                                        : REPUTE_MOVED;
    }
    if (move.outcome != NO_BATTLE) {
        note_battle(signs, board, move, ours ? defender : mover);
    }
    if (move.outcome != NO_BATTLE && move.outcome != OUTCOME_WON) {
        return;
    }
    if (ours) {
        signs->reputes[move.to] = signs->reputes[move.from];
    } else {
        signs->numbers[move.to] = signs->numbers[move.from];
        signs->pieces[signs->numbers[move.to]].square = move.to;
        signs->pieces[signs->numbers[move.to]].looks = mover;
    }
}

static unsigned list(const SignSet *set, uint16_t *active)
{
    unsigned count = 0;

    for (unsigned word = 0; word * 64 < SIGN_COUNT; ++word) {
        for (Cells left = set->words[word]; left;) {
            active[count++] = (uint16_t)(word * 64 + cells_pop(&left));
        }
    }
    return count;
}

unsigned signs_of_enemy(const Signs *signs, uint16_t *active)
{
    unsigned turn = scale(signs->turns);
    SignSet set = signs->shown;

    show(&set, SIGN_SPREAD + turn * SCALE_STEPS + scale(signs->set_out));
    show(&set, SIGN_DRIVE + turn * 6 + 6 * signs->advances / (signs->turns + 1));
    show(&set, SIGN_FOCUS + turn * 6 + 6 * signs->repeats / (signs->turns + 1));
    return list(&set, active);
}

unsigned signs_of_piece(const Signs *signs, unsigned piece, uint16_t *active)
{
    const Suspect *suspect = &signs->pieces[piece];
    unsigned spot = suspect->square == NO_SQUARE ? SPOT_COUNT : spot_of(signs, suspect->square);
    SignSet set = suspect->shown;

    show(&set, SIGN_SPOT + spot * 2 + (suspect->moves > 0));
    show(&set, SIGN_MOVES + scale(suspect->moves));
    show(&set, SIGN_IDLE + scale(suspect->idle) * 2 + (suspect->moves > 0));
    return list(&set, active);
}
