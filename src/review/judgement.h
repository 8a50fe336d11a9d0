/* One move, judged on what its player knew when they made it. */
#ifndef JMC_REVIEW_JUDGEMENT_H
#define JMC_REVIEW_JUDGEMENT_H

#include "ai/brain.h"
#include "review/motive.h"

/* How many points of winning chance a move must give away to earn each grade. */
enum { INACCURACY_POINTS = 5, MISTAKE_POINTS = 10, BLUNDER_POINTS = 20 };

/* The search for each move, unless the limits say otherwise. */
enum { JUDGEMENT_NODES = 50000 };

/* The search is too hopeful, so its log-odds are scaled and shifted (Platt scaling).
 * `make calibration` suggests new values after its weights have changed. */
#define FORECAST_SLOPE 1.15F
#define FORECAST_OFFSET (-0.33F)

typedef enum { GRADE_BEST, GRADE_SOUND, GRADE_INACCURACY, GRADE_MISTAKE, GRADE_BLUNDER } Grade;

typedef enum { LUCK_NONE, LUCK_GOOD, LUCK_BAD } Luck;

/* A chance of winning the game, from 0 to 100, with a draw as half. */
typedef int Points;

typedef struct {
    Move played;
    Move best;
    Points played_chance; /* before the referee's verdict */
    Points best_chance;   /* never less */
    Grade grade;
    Motive motive; /* of the best move */
    Motive flaw;   /* of the one played, from GRADE_INACCURACY down */

    /* Only these know how the move turned out. */
    Points chance_after;
    Luck luck;
    float outcome_chance; /* how likely a battle's verdict was */
} Judgement;

/* `game` is one side's view of a game, and the move at `ply`, counted from 0, is that side's. */
void judge_move(const History *game, uint16_t ply, uint64_t seed, const Limits *limits,
                Judgement *judgement);

/* The chance of each type for the enemy piece that is on `square` after `ply` moves, as the
 * computer would have seen it from that side. */
void judge_piece(const History *game, uint16_t ply, uint64_t seed, Square square,
                 float chances[TYPE_COUNT]);

/* Whether the rules ended the game with its last move, and no player or clock did. */
bool was_played_out(const History *game);

/* 0, 50 or 100, for the viewer of a game that is over. */
Points result_points(const History *game);

#endif
