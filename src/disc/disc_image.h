/* Somebody's disc image, of one side or two, whole or truncated. */
#ifndef JMC_DISC_DISC_IMAGE_H
#define JMC_DISC_DISC_IMAGE_H

#include "disc/image_kind.h"

/* Numbered as the DFS numbers the two sides of its first drive. */
typedef enum { DISC_SIDE_0 = 0, DISC_SIDE_2 = 2 } DiscSide;

typedef struct {
    Layout layout;
    size_t side_2_start; /* if sequential */
    size_t size;
    uint8_t bytes[MOST_IMAGE_BYTES];
} DiscImage;

bool disc_image_load(DiscImage *image, const char *path, Error *error);

/* Errors from these give the cause alone. */
bool disc_image_parse(DiscImage *image, const ImageFile *file, Error *error);
bool disc_image_get(const DiscImage *image, DiscSide side, Disc *disc, Error *error);

/* Puts back a side from disc_image_get. Floppy emulators misread a truncated image, so it is
 * filled out to the size that the side's catalogue gives. No other byte changes. */
bool disc_image_put(DiscImage *image, DiscSide side, const Disc *disc, Error *error);

#endif
