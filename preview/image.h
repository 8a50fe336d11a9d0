/* Pictures in the BBC's four colours, and their PNG form. */
#ifndef JMC_PREVIEW_IMAGE_H
#define JMC_PREVIEW_IMAGE_H

#include "base/error.h"
#include "preview/preview.h"

#include <stdio.h>

enum { SCREEN_PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, DEFAULT_SCALE = 2, MOST_SCALE = 16 };

/* A rectangle in an array of pixels whose lines are as wide as the screen. */
typedef struct {
    const Pen *pixels;
    int left;
    int top;
    int width;
    int height;
} Image;

/* Unswizzles the screen into SCREEN_PIXELS pixels. */
void image_capture(Pen *pixels);

/* Makes a PNG file in memory, which the caller frees. */
bool image_encode(Image image, int scale, uint8_t **png, size_t *size, Error *error);

/* The same with a byte to a pixel, for an animation: ffmpeg misplaces a frame of packed pixels. */
bool image_encode_frame(Image image, int scale, uint8_t **png, size_t *size, Error *error);

bool image_print(FILE *out, Image image, int scale, Error *error);

#endif
