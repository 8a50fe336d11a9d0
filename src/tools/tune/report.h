/* How a run is going, for the person who waits. */
#ifndef JMC_TOOLS_TUNE_REPORT_H
#define JMC_TOOLS_TUNE_REPORT_H

#include "tools/tune/trainer.h"

/* Redraws the bar, if standard error is a terminal. */
void report_bar(const Trainer *trainer, double seconds_a_batch);

/* A line of scores against each archetype, and of how hard its formations are to guess. */
void report_figures(const Trainer *trainer);

#endif
