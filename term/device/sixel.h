/* DEC's picture format: bands six pixels high, each gone over once for every colour. */
#ifndef JMC_TERM_DEVICE_SIXEL_H
#define JMC_TERM_DEVICE_SIXEL_H

#include "preview/image.h"

void sixel_print(FILE *out, Image image, int scale);

#endif
