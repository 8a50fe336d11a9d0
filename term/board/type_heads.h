/* The heads of a table that has a column for each type. */
#ifndef JMC_TERM_BOARD_TYPE_HEADS_H
#define JMC_TERM_BOARD_TYPE_HEADS_H

#include "term/widgets/paint.h"

/* Names the first `count` types in columns so far apart, and takes their rows off the area. Whole
 * words are written downward, as Japanese may be. */
void type_heads_paint(Area *area, int column, int step, PieceType count, Style style);

#endif
