/* Looks one move ahead: the expected trade, the danger afterwards, and where each piece wants to
 * be. It takes no account of its time. */
#include "core/legal.h"
#include "core/moves.h"
#include "core/random.h"
#include "tools/sparring/odds.h"
#include "tools/sparring/style.h"

#include <math.h>
#include <string.h>

enum { FAR = 30, VICTORY = 200 };

static const double worth[TYPE_COUNT] = {20, 16, 13, 10, 7, 8, 7, 6, 3, 2.5, 2, 2, 4, 4, 4, 2};
/* How keen each type is to march. */
static const double zeal[TYPE_COUNT] = {5, 5.5, 4.5, 0.2, 0.7, 1.1, 1,
                                        1, 0.2, 0.2, 0.2, 0.2, 0.5, 0.1};

/* How many steps each square is from somewhere. */
typedef struct {
    uint8_t from[BOARD_CELLS];
} Steps;

typedef struct {
    const Style *style;
    const Position *now;
    Side side;
    Odds odds;
    int officers;
    double march;
    Steps to_their_hq;
    Steps to_enemy[BOARD_CELLS]; /* for the squares that have a menace */
    double menace[BOARD_CELLS];  /* how much each intruder threatens our headquarters */
} Scene;

typedef struct {
    double wins;  /* the chance that ours survives alone */
    double kills; /* the chance that theirs is removed */
    double gain;
} Prospect;

/* Walks outward from `goal`, round the walls. */
static Steps steps_to(Square goal, Side side, const Piece *walls)
{
    Square queue[BOARD_CELLS] = {goal};
    Piece board[BOARD_CELLS];
    size_t queued = 1;
    Steps steps;

    memcpy(board, walls, sizeof board);
    memset(&steps, FAR, sizeof steps);
    steps.from[goal] = 0;
    for (size_t next = 0; next < queued; ++next) {
        Square targets[TARGETS_SIZE];
        Square square = queue[next];

        /* Each square visited becomes a wall, so none is queued twice. */
        board[square] = PIECE(side, GENERAL);
        for (uint8_t i = moves_from(board, square, targets); i-- > 0;) {
            board[targets[i]] = PIECE(side, GENERAL);
            steps.from[targets[i]] = steps.from[square] + 1;
            queue[queued++] = targets[i];
        }
    }
    return steps;
}

static double own_worth(const Scene *scene, PieceType type)
{
    /* Without an officer, nobody can take a headquarters. */
    return worth[type] + (is_officer(type) ? 18.0 / (scene->officers * scene->officers) : 0);
}

/* A battle between a piece of ours and the enemy on a square. */
static Prospect foresee(const Scene *scene, PieceType ours, Square enemy, bool we_attack)
{
    Prospect prospect = {0};

    for (PieceType theirs = 0; theirs < (we_attack ? TYPE_COUNT : MINE); ++theirs) {
        double chance = scene->odds.of[enemy][theirs];
        Outcome outcome = we_attack ? battle_outcome(scene->now->rules, ours, theirs)
                                    : battle_outcome(scene->now->rules, theirs, ours);
        bool wins = outcome == (we_attack ? OUTCOME_WON : OUTCOME_LOST);
        bool kills = wins || outcome == OUTCOME_BOTH;

        prospect.wins += chance * wins;
        prospect.kills += chance * kills;
        prospect.gain += chance * (kills * worth[theirs] - !wins * own_worth(scene, ours));
    }
    return prospect;
}

/* What the worst of its neighbours could cost a piece of ours on a square. */
static double danger(const Scene *scene, PieceType type, Square square)
{
    Piece board[BOARD_CELLS] = {0};
    Square beside[TARGETS_SIZE];
    double worst = 0;

    board[square] = PIECE(scene->side, GENERAL);
    for (uint8_t i = moves_from(board, square, beside); i-- > 0;) {
        if (BELONGS_TO(scene->now->board[beside[i]], OPPONENT(scene->side))) {
            worst = fmax(worst, -foresee(scene, type, beside[i], false).gain);
        }
    }
    return worst;
}

/* What a piece gains by closing on the intruders that it can beat. */
static double hunt(const Scene *scene, PieceType type, Move move)
{
    double gain = 0;

    for (Square enemy = 0; enemy < BOARD_CELLS; ++enemy) {
        if (scene->menace[enemy] > 0 && enemy != move.to) {
            const Steps *steps = &scene->to_enemy[enemy];
            double kills = foresee(scene, type, enemy, true).kills;
            double closer = 1.0 / (1 + steps->from[move.to]) - 1.0 / (1 + steps->from[move.from]);

            gain += scene->menace[enemy] * kills * kills * closer;
        }
    }
    return gain;
}

static double advance(const Scene *scene, PieceType type, Move move)
{
    int before = scene->to_their_hq.from[move.from];
    int after = scene->to_their_hq.from[move.to];

    if (scene->march == 0) {
        /* Waiting, it shuffles its least piece and keeps its walls. */
        return -0.02 * worth[type] - (HALF_OF(move.to) != scene->side ? 3 : 0);
    }
    if (after == 0 && !is_officer(type) && scene->now->board[move.to] == EMPTY) {
        return -2; /* it would only be in an officer's way */
    }
    if (before == 0) {
        return scene->officers > 0 ? 3 : 0;
    }
    /* Those in front go first, so that an attack arrives rather than spreads. */
    return scene->march * zeal[type] * fmin(before - after, 2) * (1 + 4.0 / (1 + after));
}

static double attack(const Scene *scene, PieceType type, Move move)
{
    Prospect prospect = foresee(scene, type, move.to, true);
    int from_hq = scene->to_their_hq.from[move.to];
    /* A loss still shows what the enemy is, which a cheap piece can afford. */
    double score = prospect.gain + 1 + prospect.kills * scene->menace[move.to];

    if (from_hq == 0) {
        score += is_officer(type) ? prospect.wins * VICTORY / 4 : prospect.kills * 30;
    }
    if (type == PLANE && from_hq <= 1) {
        score += prospect.kills * scene->style->raid / (1 + from_hq);
    }
    if (scene->march > 0) {
        /* It would rather fight at poor odds than draw. */
        score += scene->now->quiet * 0.07;
    }
    return score + prospect.wins * (advance(scene, type, move) -
                                    scene->style->caution * danger(scene, type, move.to));
}

static double judge(const Scene *scene, Move move)
{
    PieceType type = TYPE_OF(scene->now->board[move.from]);
    double score = scene->style->caution * danger(scene, type, move.from) + hunt(scene, type, move);

    if (move.from == HQ_OF(scene->side)) {
        score -= 6;
    } else if (move.to == HQ_OF(scene->side)) {
        score += 2 + worth[type] / 5;
    }
    if (scene->now->board[move.to] != EMPTY) {
        return score + attack(scene, type, move);
    }
    if (move.to == HQ_OF(OPPONENT(scene->side)) && is_officer(type)) {
        return VICTORY;
    }
    return score + advance(scene, type, move) -
           scene->style->caution * danger(scene, type, move.to);
}

static void find_intruders(Scene *scene, const Piece *walls)
{
    static const Piece no_walls[BOARD_CELLS];
    Steps to_our_hq = steps_to(HQ_OF(scene->side), scene->side, no_walls);

    for (Square square = 0; square < BOARD_CELLS; ++square) {
        double officer = 0;

        if (!BELONGS_TO(scene->now->board[square], OPPONENT(scene->side)) ||
            HALF_OF(square) != scene->side) {
            continue;
        }
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            officer += is_officer(type) * scene->odds.of[square][type];
        }
        scene->menace[square] =
            scene->style->vigilance * (1.5 + officer * 30 / fmax(to_our_hq.from[square], 1));
        scene->to_enemy[square] = steps_to(square, scene->side, walls);
    }
}

/* Whether our moving pieces are worth much more than theirs. */
static bool enemy_is_spent(const Scene *scene)
{
    double ours = 0;
    double theirs = 0;

    for (Square square = 0; square < BOARD_CELLS; ++square) {
        for (PieceType type = 0; IS_MOBILE(type); ++type) {
            ours += worth[type] * (scene->now->board[square] == PIECE(scene->side, type));
            theirs += worth[type] * scene->odds.of[square][type];
        }
    }
    return ours > 1.3 * theirs;
}

/* Our end of the bridge that is farther from where our general started. */
static Square far_bridge(const History *history, Side side)
{
    const Piece *board = history->start.seen.board;
    const Piece *general = memchr(board, PIECE(side, GENERAL), BOARD_CELLS);

    return SQUARE(general != NULL && FILE_OF(general - board) < 3 ? 4 : 1, side == RED ? 3 : 4);
}

static void survey(Scene *scene, const History *history)
{
    Piece walls[BOARD_CELLS] = {0};

    odds_estimate(&scene->odds, history);
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        Piece piece = scene->now->board[square];

        if (BELONGS_TO(piece, scene->side)) {
            scene->officers += is_officer(TYPE_OF(piece));
            walls[square] = IS_MOBILE(TYPE_OF(piece)) ? EMPTY : piece;
        }
    }
    find_intruders(scene, walls);
    if (scene->style->one_bridge) {
        walls[far_bridge(history, scene->side)] = PIECE(scene->side, MINE);
    }
    scene->to_their_hq = steps_to(HQ_OF(OPPONENT(scene->side)), scene->side, walls);
    if (scene->style->one_bridge) {
        /* The piece that holds the other bridge stays there. */
        scene->to_their_hq.from[far_bridge(history, scene->side)] = 2;
    }
    scene->march = scene->style->waits && !enemy_is_spent(scene) ? 0 : scene->style->march;
}

Move style_choose(const void *context, uint64_t seed, const History *history, uint32_t milliseconds)
{
    Scene scene = {.style = context, .now = &history->now.seen, .side = history->now.viewer};
    Move moves[MAX_MOVES];
    uint8_t count = legal_moves(scene.now, moves);
    double best_score = -INFINITY;
    Move best = moves[0];
    Random rng;

    (void)milliseconds;
    survey(&scene, history);
    random_seed(&rng, (uint32_t)seed + history->plies * 0x9E3779B9U);
    for (uint8_t i = 0; i < count; ++i) {
        double score = judge(&scene, moves[i]) + random_byte(&rng) / 1024.0;

        if (score > best_score) {
            best_score = score;
            best = moves[i];
        }
    }
    return best;
}
