#include "review/review.h"

#include "base/system.h"

#include <stdlib.h>
#include <string.h>

struct Review {
    History game;
    uint64_t seed;
    Limits limits;
    pthread_t thread;
    bool threaded;
    atomic_bool stop;
    atomic_int judged;      /* the side's moves up to this number are, and will not change */
    Judgement judgements[]; /* by ply */
};

static void *judge_game(void *argument)
{
    Review *review = argument;
    const History *game = &review->game;

    for (uint16_t ply = 0; ply < game->plies && !review->stop; ++ply) {
        if (history_mover(game, ply) == game->now.viewer) {
            judge_move(game, ply, review->seed, &review->limits, &review->judgements[ply]);
        }
        review->judged = ply + 1;
    }
    return NULL;
}

Review *review_open(const History *game, uint64_t seed, const Limits *limits)
{
    Review *review = calloc(1, sizeof *review + game->plies * sizeof(Judgement));

    if (review == NULL) {
        return NULL;
    }
    review->game = *game;
    review->seed = seed;
    review->limits = *limits;
    review->limits.stop = &review->stop;
    review->threaded = thread_start(&review->thread, judge_game, review);
    if (!review->threaded) {
        judge_game(review); /* a wait is better than no review */
    }
    return review;
}

void review_close(Review *review)
{
    if (review != NULL && review->threaded) {
        review->stop = true;
        pthread_join(review->thread, NULL);
    }
    free(review);
}

int review_progress(const Review *review)
{
    return review->game.plies == 0 ? 100 : 100 * review->judged / review->game.plies;
}

const Judgement *review_judgement(const Review *review, int move)
{
    const History *game = &review->game;

    return move >= 1 && move <= review->judged &&
                   history_mover(game, (uint16_t)(move - 1)) == game->now.viewer
               ? &review->judgements[move - 1]
               : NULL;
}

Points review_chance(const Review *review, int moves)
{
    const Judgement *made = review_judgement(review, moves);
    const Judgement *next = review_judgement(review, moves + 1);

    if (made != NULL || next != NULL) {
        return made != NULL ? made->chance_after : next->best_chance;
    }
    if (moves > review->judged) {
        return CHANCE_UNKNOWN;
    }
    if (moves == review->game.plies && was_played_out(&review->game)) {
        return result_points(&review->game);
    }
    /* At either end the side may have had no move to be judged by. */
    made = moves == review->game.plies ? review_judgement(review, moves - 1) : NULL;
    next = moves == 0 ? review_judgement(review, 2) : NULL;
    return made != NULL ? made->chance_after : next != NULL ? next->best_chance : CHANCE_UNKNOWN;
}

static int swing_of(TurningPoint point)
{
    return point.before == CHANCE_UNKNOWN || point.after == CHANCE_UNKNOWN
               ? 0
               : abs(point.after - point.before);
}

int review_turning_points(const Review *review, TurningPoint points[MOST_TURNING_POINTS])
{
    int count = 0;

    if (review_progress(review) < 100) {
        return 0;
    }
    for (int move = 1; move <= review->game.plies; ++move) {
        TurningPoint point = {move, review_chance(review, move - 1), review_chance(review, move)};
        int least = 0;

        for (int i = 1; i < count; ++i) {
            least = swing_of(points[i]) <= swing_of(points[least]) ? i : least;
        }
        if (count == MOST_TURNING_POINTS && swing_of(point) > swing_of(points[least])) {
            memmove(&points[least], &points[least + 1], (size_t)(--count - least) * sizeof *points);
        }
        if (count < MOST_TURNING_POINTS && swing_of(point) > 0) {
            points[count++] = point;
        }
    }
    return count;
}
