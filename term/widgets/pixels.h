/* Bitmaps in text. Where there is no colour, only white shows. */
#ifndef JMC_TERM_WIDGETS_PIXELS_H
#define JMC_TERM_WIDGETS_PIXELS_H

#include "term/widgets/paint.h"

typedef Ink PixelSource(const void *picture, int x, int y);

/* Half blocks: a cell holds 1x2 pixels, each in its own colour. */
void paint_blocks(Area area, PixelSource *source, const void *picture);

/* Braille: a cell holds 2x4 pixels. Its brightest colour makes the dots, and its darkest the
 * ground. A cell that is all white keeps the ground to its left, which starts as `ground`. */
void paint_dots(Area area, PixelSource *source, const void *picture, Ink ground);

#endif
