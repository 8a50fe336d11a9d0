/* How likely each enemy piece is to be of each type. */
#ifndef JMC_TESTS_SPARRING_ODDS_H
#define JMC_TESTS_SPARRING_ODDS_H

#include "core/history.h"

typedef struct {
    double of[BOARD_CELLS][TYPE_COUNT]; /* all 0 where no enemy stands */
} Odds;

void odds_estimate(Odds *odds, const History *history);

#endif
