/* The parts of a frame that curses cannot send. Each lasts for one frame. */
#ifndef JMC_TERM_DEVICE_OVERLAY_H
#define JMC_TERM_DEVICE_OVERLAY_H

#include "preview/image.h"

/* Shows the terminal's own cursor, which magnifiers, Braille displays and input methods follow.
 * With a picture up it is placed but hidden, since drawing it would spoil the pixels. */
void overlay_cursor(int row, int column);

/* A character that some terminals draw one cell wide and others two. It is placed by itself, so
 * that nothing after it shifts. It takes the style of the two blank cells that it stands on. */
void overlay_symbol(int row, int column, uint32_t glyph);

/* A picture over so many rows, which must have no text. It is the size of the BBC's screen. */
void overlay_picture(int row, int column, int rows, const Pen *pixels, int scale);

/* For terminal.c, in this order. */

/* Changes whenever the row must be sent again for the overlay's sake. */
uint64_t overlay_row_hash(int row);
bool overlay_has_changed(void);
bool overlay_loses_picture(void);

/* Hides the cursor, and puts it at the top left, where curses left it. */
void overlay_park_cursor(void);

/* After the text. `sent` tells which rows of it went. */
void overlay_send(const bool *sent);

/* Starts the next frame. */
void overlay_next(void);

#endif
