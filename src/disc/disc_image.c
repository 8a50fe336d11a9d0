#include "disc/disc_image.h"

#include "base/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

bool disc_image_parse(DiscImage *image, const ImageFile *file, Error *error)
{
    if (!image_kind(file, &image->layout, error)) {
        return false;
    }
    image->side_2_start = sequential_side_start(file);
    image->size = file->size;
    memcpy(image->bytes, file->bytes, file->size);
    memset(image->bytes + file->size, 0, sizeof image->bytes - file->size);
    return true;
}

bool disc_image_load(DiscImage *image, const char *path, Error *error)
{
    uint8_t *bytes = NULL;
    size_t size = 0;
    bool ok = file_read(path, MOST_IMAGE_BYTES, &bytes, &size, error) &&
              (disc_image_parse(image, &(ImageFile){path, bytes, size}, error) ||
               error_set(error, "%s: %s", path, error->text));

    free(bytes);
    return ok;
}

static size_t offset_of(const DiscImage *image, DiscSide side, size_t sector)
{
    size_t offset = sector * DFS_SECTOR_BYTES;

    if (image->layout == LAYOUT_INTERLEAVED) {
        return offset + (sector / SECTORS_PER_TRACK + (side == DISC_SIDE_2)) * TRACK_BYTES;
    }
    return offset + (side == DISC_SIDE_2 ? image->side_2_start : 0);
}

/* Copies out as much of a side as the image holds, and returns its length. */
static size_t gather(const DiscImage *image, DiscSide side, uint8_t *bytes)
{
    size_t size = 0;

    for (size_t sector = 0; sector < DFS_SECTORS; ++sector) {
        size_t at = offset_of(image, side, sector);
        size_t left = at < image->size ? image->size - at : 0;

        memcpy(bytes + sector * DFS_SECTOR_BYTES, image->bytes + at, DFS_SECTOR_BYTES);
        size += left < DFS_SECTOR_BYTES ? left : DFS_SECTOR_BYTES;
    }
    return size;
}

bool disc_image_get(const DiscImage *image, DiscSide side, Disc *disc, Error *error)
{
    if (image->layout == LAYOUT_ONE_SIDE && side == DISC_SIDE_2) {
        return error_set(error, "it is single-sided, so it has no side 2");
    }

    uint8_t *bytes = malloc(DFS_IMAGE_BYTES);
    bool ok = bytes != NULL ? dfs_parse(disc, bytes, gather(image, side, bytes), error)
                            : error_set(error, "%s", strerror(ENOMEM));

    free(bytes);
    return ok || (image->layout != LAYOUT_ONE_SIDE &&
                  error_set(error, "side %d: %s", (int)side, error->text));
}

/* Filling out the image must not pass off a file that was cut short as a whole one. */
static bool check_other_side(const DiscImage *image, DiscSide side, Error *error)
{
    DiscSide other = side == DISC_SIDE_0 ? DISC_SIDE_2 : DISC_SIDE_0;
    const uint8_t *catalogue = image->bytes + offset_of(image, other, 0);
    size_t used = dfs_used_bytes(catalogue);

    return used == 0 ||
           offset_of(image, other, (used - 1) / DFS_SECTOR_BYTES) + (used - 1) % DFS_SECTOR_BYTES <
               image->size ||
           error_set(error, "side %d: damaged: it is cut short before the end of a file",
                     (int)other);
}

bool disc_image_put(DiscImage *image, DiscSide side, const Disc *disc, Error *error)
{
    DiscSide last = image->layout == LAYOUT_INTERLEAVED ? DISC_SIDE_2 : side;
    size_t whole = offset_of(image, last, disc->sectors - 1U) + DFS_SECTOR_BYTES;

    if (whole > image->size) {
        if (image->layout != LAYOUT_ONE_SIDE && !check_other_side(image, side, error)) {
            return false;
        }
        image->size = whole;
    }
    for (size_t sector = 0; sector < disc->sectors; ++sector) {
        memcpy(image->bytes + offset_of(image, side, sector),
               disc->bytes + sector * DFS_SECTOR_BYTES, DFS_SECTOR_BYTES);
    }
    return true;
}
