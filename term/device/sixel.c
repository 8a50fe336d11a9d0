#include "term/device/sixel.h"

enum { BAND = 6, NO_DOTS = '?', SHORTEST_REPEAT = 4 };

/* The pixels of one colour in a column of a band, as a character. `top` counts magnified lines. */
static int dots_of(Image image, int scale, int x, int top, Pen colour)
{
    int dots = 0;

    for (int bit = 0; bit < BAND && top + bit < image.height * scale; ++bit) {
        int y = image.top + (top + bit) / scale;

        dots |= (image.pixels[y * SCREEN_WIDTH + image.left + x] == colour) << bit;
    }
    return NO_DOTS + dots;
}

static void print_run(FILE *out, int dots, int length)
{
    if (length >= SHORTEST_REPEAT) {
        fprintf(out, "!%d", length);
        length = 1;
    }
    while (length-- > 0) {
        fputc(dots, out);
    }
}

static void print_pass(FILE *out, Image image, int scale, int top, Pen colour)
{
    int run_dots = NO_DOTS;
    int run_length = 0;

    fprintf(out, "#%d", colour);
    for (int x = 0; x < image.width; ++x) {
        int dots = dots_of(image, scale, x, top, colour);

        if (dots != run_dots) {
            print_run(out, run_dots, run_length);
            run_dots = dots;
            run_length = 0;
        }
        run_length += scale;
    }
    print_run(out, run_dots, run_dots != NO_DOTS ? run_length : 0);
    fputc('$', out);
}

void sixel_print(FILE *out, Image image, int scale)
{
    /* Square pixels, and nothing painted but those that are set: the last band may be short. */
    fprintf(out, "\033P0;1q\"1;1;%d;%d", image.width * scale, image.height * scale);
    for (Pen colour = 0; colour < COLOUR_COUNT; ++colour) {
        Rgb rgb = preview_palette[colour];

        fprintf(out, "#%d;2;%d;%d;%d", colour, rgb.red * 100 / UINT8_MAX,
                rgb.green * 100 / UINT8_MAX, rgb.blue * 100 / UINT8_MAX);
    }
    for (int top = 0; top < image.height * scale; top += BAND) {
        fputs(top > 0 ? "-" : "", out);
        for (Pen colour = 0; colour < COLOUR_COUNT; ++colour) {
            print_pass(out, image, scale, top, colour);
        }
    }
    fputs("\033\\", out);
}
