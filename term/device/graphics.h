/* Real pixels, by kitty's graphics protocol or as sixels. One picture is up at a time. */
#ifndef JMC_TERM_DEVICE_GRAPHICS_H
#define JMC_TERM_DEVICE_GRAPHICS_H

#include "preview/image.h"
#include "term/device/probe.h"

/* No picture may start below this row, or graphics_erase could miss it. */
enum { GRAPHICS_LOWEST_START = 3 };

/* The largest whole magnification at which a picture fits so many cells; 0 if there is none, or
 * the terminal has no graphics. */
int graphics_scale(PixelSize picture, int rows, int width);

/* Draws at the cursor, and leaves the cursor anywhere. */
void graphics_draw(Image image, int scale);

/* Takes every picture of ours out of the terminal's store, and leaves the cursor anywhere. The
 * text must then be sent afresh. It is safe in a signal handler. */
void graphics_erase(void);

#endif
