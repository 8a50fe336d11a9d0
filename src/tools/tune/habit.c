#include "tools/tune/habit.h"

#include "ai/search/curves.h"
#include "ai/search/formation.h"

#define GARRISON_SHARE 0.42F
#define LEAST_SHARE 0.001F

float habit_log_odds(const SetupWeights *weights, const PieceType *formation)
{
    float log_odds = 0;

    for (unsigned index = 0; index < ARMY_SIZE; ++index) {
        PieceType type = formation[index];

        log_odds += weight_value(weights->by_spot[formation_spot(index)][type]);
        for (unsigned other = 0; other < index; ++other) {
            log_odds +=
                weight_value(weights->by_tie[formation_tie(other, index)][formation[other]][type]);
        }
    }
    return log_odds;
}

float habit_log_shares(const Tally *lately, const PieceType *formation)
{
    float sum = 0;

    for (unsigned index = 0; index < ARMY_SIZE; ++index) {
        sum += curve_log(tally_share(lately, index, formation[index]) + LEAST_SHARE);
    }
    return sum;
}

float habit_garrison_excess(const Tally *lately, const PieceType *formation)
{
    float excess = tally_share(lately, HQ_INDEX, formation[HQ_INDEX]) - GARRISON_SHARE;

    return excess > 0 ? excess : 0;
}
