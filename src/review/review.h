/* A whole game, judged for one side on a thread of its own. It can be read while it runs.
 *
 * Here a move goes by its number, from 1, which is also how many moves have been made once it has.
 */
#ifndef JMC_REVIEW_REVIEW_H
#define JMC_REVIEW_REVIEW_H

#include "review/judgement.h"

typedef struct Review Review;

/* It takes a copy of the game, whose viewer must know their own army. NULL if memory runs out. */
Review *review_open(const History *game, uint64_t seed, const Limits *limits);
/* Stops it at once. `review` may be NULL. */
void review_close(Review *review);

/* From 0 to 100, which means that nothing more will change. */
int review_progress(const Review *review);

/* NULL for the enemy's move, and for one that is yet to be judged. */
const Judgement *review_judgement(const Review *review, int move);

enum { CHANCE_UNKNOWN = -1 };

/* The side's chance once so many moves have been made, or CHANCE_UNKNOWN. */
Points review_chance(const Review *review, int moves);

enum { MOST_TURNING_POINTS = 3 };

typedef struct {
    int move;
    Points before;
    Points after;
} TurningPoint;

/* The moves, of either side, that changed the chance most, in the order played. Returns how many,
 * which is 0 until the review is complete. */
int review_turning_points(const Review *review, TurningPoint points[MOST_TURNING_POINTS]);

#endif
