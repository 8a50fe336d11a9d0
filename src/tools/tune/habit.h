/* How easy a formation is to guess, by three measures for which the tuner charges. */
#ifndef JMC_TOOLS_TUNE_HABIT_H
#define JMC_TOOLS_TUNE_HABIT_H

#include "tools/tune/tally.h"

/* Of the whole formation. */
float habit_log_odds(const SetupWeights *weights, const PieceType *formation);

/* The sum of the logs of how often each piece has lately stood on its square. Pieces that keep
 * together do not add to it, if they are found all over. */
float habit_log_shares(const Tally *lately, const PieceType *formation);

/* How much too often its garrison has lately held the headquarters, or 0. */
float habit_garrison_excess(const Tally *lately, const PieceType *formation);

#endif
