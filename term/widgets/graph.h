/* A filled graph of percentages, with a line at 50. */
#ifndef JMC_TERM_WIDGETS_GRAPH_H
#define JMC_TERM_WIDGETS_GRAPH_H

#include "term/widgets/paint.h"

/* Paints one column, which should have an odd height. A negative value leaves it empty. */
void graph_paint_column(Area column, int percentage, Ink ink, Ink ground);

#endif
