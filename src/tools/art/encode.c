#include "tools/art/encode.h"

#include "screen/gfx.h"

#include <stdio.h>
#include <string.h>

void encode_columns(const Picture *picture, int left, int columns, int top, int rows)
{
    for (int column = 0; column < columns; ++column) {
        printf("   ");
        for (int y = top; y < top + rows; ++y) {
            unsigned byte = 0;

            for (int x = left + column * 8; x < left + column * 8 + 8; ++x) {
                byte = byte << 1 | (x >= 0 && x < picture->width && picture->pixels[y][x]);
            }
            printf(" 0x%02X,", byte);
        }
        putchar('\n');
    }
}

static bool is_blank(const Picture *picture, int y)
{
    return memchr(picture->pixels[y], true, sizeof picture->pixels[y]) == NULL;
}

static bool is_mirrored(const Picture *picture)
{
    for (int y = 0; y < picture->height / 2; ++y) {
        if (memcmp(picture->pixels[y], picture->pixels[picture->height - 1 - y],
                   sizeof picture->pixels[y]) != 0) {
            return false;
        }
    }
    return true;
}

void encode_sprite(const Picture *picture)
{
    bool mirrored = is_mirrored(picture);
    int top = 0;
    int end = mirrored ? picture->height / 2 : picture->height;

    /* The engine always draws a row, so a blank picture keeps one. */
    while (top + 1 < end && is_blank(picture, top)) {
        ++top;
    }
    while (top + 1 < end && is_blank(picture, end - 1)) {
        --end;
    }
    printf("const uint8_t art_%s[] = {\n    %d, %d%s,\n", picture->name,
           top + (WINDOW_SIZE - picture->height) / 2, end - top,
           mirrored ? " | SPRITE_MIRRORED" : "");
    encode_columns(picture, 0, SPRITE_COLUMNS, top, end - top);
    puts("};");
}
