/* Prints pictures as C, in the formats of screen/art.h. */
#ifndef JMC_TOOLS_ART_ENCODE_H
#define JMC_TOOLS_ART_ENCODE_H

#include "tools/art/sheet.h"

/* Prints, for an initialiser, `columns` columns of bytes that start at pixel `left`. */
void encode_columns(const Picture *picture, int left, int columns, int top, int rows);

/* Defines art_NAME for a picture as wide as the window, centred in its height. */
void encode_sprite(const Picture *picture);

#endif
