#include "term/device/graphics.h"

#include "term/device/emit.h"
#include "term/device/sixel.h"

#include <sodium.h>
#include <stdlib.h>

/* Sending a picture under the same id replaces the last. q=2 asks for no reply. */
#define KITTY_ID "i=4869443,q=2"
#define KITTY_DELETE "\033_Ga=d,d=I," KITTY_ID "\033\\"

/* Sixel has no way to delete, and xterm erases only what is inside the window, which may have
 * shrunk. But it keeps just 16 pictures and drops the highest first, so 16 empty ones on the row
 * after GRAPHICS_LOWEST_START push ours out. */
#define EMPTY_SIXEL "\033[5;1H\033P0;1q\"1;1;1;1?\033\\"
enum { XTERM_PICTURES = 16 };

enum { KITTY_CHUNK = 3072 /* 4096 in base 64 */ };

static bool has_drawn;

static int least(int first, int second)
{
    return first < second ? first : second;
}

int graphics_scale(PixelSize picture, int rows, int width)
{
    PixelSize room = {width * abilities.cell.width, rows * abilities.cell.height};
    PixelSize largest = abilities.largest_sixel;

    if (rows <= 0 || (!abilities.kitty && !abilities.sixel)) {
        return 0;
    }
    if (!abilities.kitty && largest.width > 0 && largest.height > 0) {
        room = (PixelSize){least(room.width, largest.width), least(room.height, largest.height)};
    }
    return least(least(room.width / picture.width, room.height / picture.height), MOST_SCALE);
}

static void print_kitty(FILE *out, Image image, int scale)
{
    char text[sodium_base64_ENCODED_LEN(KITTY_CHUNK, sodium_base64_VARIANT_ORIGINAL)];
    uint8_t *png = NULL;
    size_t size = 0;
    Error error;

    if (!image_encode(image, scale, &png, &size, &error)) {
        fputs(KITTY_DELETE, out);
        return;
    }
    for (size_t at = 0; at < size; at += KITTY_CHUNK) {
        bool more = size - at > KITTY_CHUNK;

        sodium_bin2base64(text, sizeof text, png + at, more ? KITTY_CHUNK : size - at,
                          sodium_base64_VARIANT_ORIGINAL);
        fprintf(out, "\033_G%s,m=%d;%s\033\\", at == 0 ? "a=T,f=100,p=1,C=1," KITTY_ID : "q=2",
                more, text);
    }
    free(png);
}

void graphics_draw(Image image, int scale)
{
    char *bytes = NULL;
    size_t size = 0;
    /* Not through stdout, whose buffer gives up on a write that a signal interrupts. */
    FILE *out = open_memstream(&bytes, &size);

    if (out == NULL) {
        return;
    }
    if (abilities.kitty) {
        print_kitty(out, image, scale);
    } else {
        sixel_print(out, image, scale);
    }
    if (fclose(out) == 0) {
        has_drawn = true;
        emit_bytes(bytes, size);
    }
    free(bytes);
}

void graphics_erase(void)
{
    if (has_drawn && abilities.kitty) {
        emit_text(KITTY_DELETE);
    } else if (has_drawn) {
        for (int i = 0; i < XTERM_PICTURES; ++i) {
            emit_text(EMPTY_SIXEL);
        }
    }
}
