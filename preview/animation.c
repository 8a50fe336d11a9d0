/* libpng does not write APNG. So it encodes each frame as a PNG of its own, whose chunks are
 * wrapped here as the third edition of the PNG specification says. */
#include "preview/animation.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { SIGNATURE_SIZE = 8, FIELD_SIZE = 4, CHUNK_OVERHEAD = 3 * FIELD_SIZE };
/* The signature and the IHDR chunk, after which the number of frames has to go. */
enum { HEADER_SIZE = SIGNATURE_SIZE + CHUNK_OVERHEAD + 13 };

struct Animation {
    int scale;
    uint32_t frames;
    uint32_t sequence; /* APNG numbers its chunks */
    uint8_t header[HEADER_SIZE];
    FILE *body;
    char *body_bytes;
    size_t body_size;
    Pen shown[SCREEN_PIXELS];
    Pen next[SCREEN_PIXELS];
    bool failed;
    Error error;
};

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Span;

static const Span nothing = {(const uint8_t *)"", 0};

static void print_chunk(FILE *out, const char *type, Span first, Span second)
{
    const Span parts[] = {{(const uint8_t *)type, FIELD_SIZE}, first, second};
    uint8_t field[FIELD_SIZE];
    uLong check = 0;

    png_save_uint_32(field, (png_uint_32)(first.size + second.size));
    fwrite(field, 1, sizeof field, out);
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; ++i) {
        fwrite(parts[i].bytes, 1, parts[i].size, out);
        check = crc32_z(check, parts[i].bytes, parts[i].size);
    }
    png_save_uint_32(field, (png_uint_32)check);
    fwrite(field, 1, sizeof field, out);
}

static void print_numbered(Animation *animation, const char *type, Span data)
{
    uint8_t number[FIELD_SIZE];

    png_save_uint_32(number, animation->sequence++);
    print_chunk(animation->body, type, (Span){number, sizeof number}, data);
}

static void print_frame_control(Animation *animation, Image image, uint16_t frames)
{
    const int place[] = {image.width, image.height, image.left, image.top};
    /* The last two bytes stay 0: the frame replaces what is under it, and stays. */
    uint8_t control[22] = {0};
    uint8_t *at = control;

    for (size_t i = 0; i < sizeof place / sizeof place[0]; ++i, at += FIELD_SIZE) {
        png_save_uint_32(at, (png_uint_32)(place[i] * animation->scale));
    }
    png_save_uint_16(at, frames);
    png_save_uint_16(at + 2, FRAMES_PER_SECOND);
    print_numbered(animation, "fcTL", (Span){control, sizeof control});
}

/* The first frame is the file's own picture, for a viewer that does not animate. */
static void print_frame(Animation *animation, Image image, uint16_t frames, Span png)
{
    bool first = animation->frames++ == 0;
    bool announced = false;

    if (first) {
        memcpy(animation->header, png.bytes, HEADER_SIZE);
    }
    for (size_t at = HEADER_SIZE; at < png.size;) {
        const char *type = (const char *)png.bytes + at + FIELD_SIZE;
        Span data = {(const uint8_t *)type + FIELD_SIZE, png_get_uint_32(png.bytes + at)};
        bool pixels = memcmp(type, "IDAT", FIELD_SIZE) == 0;

        if (pixels && !announced) {
            print_frame_control(animation, image, frames);
            announced = true;
        }
        if (first && memcmp(type, "IEND", FIELD_SIZE) != 0) {
            print_chunk(animation->body, type, data, nothing);
        } else if (pixels) {
            print_numbered(animation, "fdAT", data);
        }
        at += data.size + CHUNK_OVERHEAD;
    }
}

/* The smallest part of the next frame that holds every change. It has at least one pixel. */
static Image changed_part(const Animation *animation)
{
    int left = SCREEN_WIDTH;
    int right = 0;
    int top = SCREEN_HEIGHT;
    int bottom = 0;

    for (int y = 0; y < SCREEN_HEIGHT; ++y) {
        for (int x = 0; x < SCREEN_WIDTH; ++x) {
            int at = y * SCREEN_WIDTH + x;

            if (animation->frames == 0 || animation->next[at] != animation->shown[at]) {
                left = x < left ? x : left;
                right = x > right ? x : right;
                top = y < top ? y : top;
                bottom = y;
            }
        }
    }
    if (left == SCREEN_WIDTH) {
        left = top = 0;
    }
    return (Image){animation->next, left, top, right - left + 1, bottom - top + 1};
}

Animation *animation_new(int scale)
{
    Animation *animation = calloc(1, sizeof *animation);

    if (animation == NULL) {
        return NULL;
    }
    animation->scale = scale;
    animation->body = open_memstream(&animation->body_bytes, &animation->body_size);
    if (animation->body == NULL) {
        free(animation);
        return NULL;
    }
    return animation;
}

void animation_add(Animation *animation, uint16_t frames)
{
    uint8_t *png = NULL;
    size_t size = 0;

    image_capture(animation->next);
    Image image = changed_part(animation);
    if (!image_encode_frame(image, animation->scale, &png, &size, &animation->error)) {
        animation->failed = true;
        return;
    }
    print_frame(animation, image, frames, (Span){png, size});
    memcpy(animation->shown, animation->next, sizeof animation->shown);
    free(png);
}

bool animation_finish(Animation *animation, FILE *out, Error *error)
{
    /* The number of frames, then 0 to play for ever. */
    uint8_t control[2 * FIELD_SIZE] = {0};
    bool whole = !ferror(animation->body);

    whole = (fclose(animation->body) == 0 && whole) || error_set(error, "out of memory");
    if (animation->failed) {
        *error = animation->error;
        whole = false;
    }
    if (whole) {
        png_save_uint_32(control, animation->frames);
        fwrite(animation->header, 1, HEADER_SIZE, out);
        print_chunk(out, "acTL", (Span){control, sizeof control}, nothing);
        fwrite(animation->body_bytes, 1, animation->body_size, out);
        print_chunk(out, "IEND", nothing, nothing);
    }
    free(animation->body_bytes);
    free(animation);
    return whole;
}
