#include "preview/image.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

/* libpng packs the pixels as tightly as the length of the palette allows. */
enum { UNPACKED_COLOURS = 17 };

void image_capture(Pen *pixels)
{
    for (int y = 0; y < SCREEN_HEIGHT; ++y) {
        for (int x = 0; x < SCREEN_WIDTH; ++x) {
            *pixels++ = preview_pixel(x, y);
        }
    }
}

static void enlarge(Image image, int scale, Pen *large)
{
    for (int y = 0; y < image.height * scale; ++y) {
        const Pen *line = &image.pixels[(image.top + y / scale) * SCREEN_WIDTH + image.left];

        for (int x = 0; x < image.width * scale; ++x) {
            *large++ = line[x / scale];
        }
    }
}

static bool encode(Image image, int scale, png_uint_32 colours, uint8_t **png, size_t *size,
                   Error *error)
{
    Rgb palette[UNPACKED_COLOURS] = {0};
    png_image header = {.version = PNG_IMAGE_VERSION,
                        .width = (png_uint_32)(image.width * scale),
                        .height = (png_uint_32)(image.height * scale),
                        .format = PNG_FORMAT_RGB_COLORMAP,
                        .colormap_entries = colours};
    Pen *large = malloc((size_t)header.width * header.height);
    png_alloc_size_t capacity = PNG_IMAGE_PNG_SIZE_MAX(header);
    bool encoded = false;

    *png = malloc(capacity);
    if (large == NULL || *png == NULL) {
        error_set(error, "out of memory");
    } else {
        memcpy(palette, preview_palette, COLOUR_COUNT * sizeof *palette);
        enlarge(image, scale, large);
        encoded = png_image_write_to_memory(&header, *png, &capacity, 0, large, 0, palette) ||
                  error_set(error, "cannot make a PNG: %s", header.message);
    }
    free(large);
    if (!encoded) {
        free(*png);
        *png = NULL;
    }
    *size = capacity;
    return encoded;
}

bool image_encode(Image image, int scale, uint8_t **png, size_t *size, Error *error)
{
    return encode(image, scale, COLOUR_COUNT, png, size, error);
}

bool image_encode_frame(Image image, int scale, uint8_t **png, size_t *size, Error *error)
{
    return encode(image, scale, UNPACKED_COLOURS, png, size, error);
}

bool image_print(FILE *out, Image image, int scale, Error *error)
{
    uint8_t *png = NULL;
    size_t size = 0;

    if (!image_encode(image, scale, &png, &size, error)) {
        return false;
    }
    fwrite(png, 1, size, out);
    free(png);
    return true;
}
