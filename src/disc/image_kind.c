#include "disc/image_kind.h"

#include <string.h>
#include <strings.h>

static bool is_named(const ImageFile *file, const char *extension)
{
    const char *dot = strrchr(file->name, '.');

    return dot != NULL && strcasecmp(dot, extension) == 0;
}

static bool has_catalogue_at(const ImageFile *file, size_t at)
{
    return at + DFS_CATALOGUE_BYTES <= file->size && dfs_is_catalogue(file->bytes + at);
}

static size_t first_side_bytes(const ImageFile *file)
{
    return file->size < DFS_CATALOGUE_BYTES
               ? 0
               : (size_t)dfs_sector_count(file->bytes) * DFS_SECTOR_BYTES;
}

/* An MMB opens with a table of its discs, in which each entry ends in one of four states. */
static bool is_mmb(const ImageFile *file)
{
    enum { ENTRY_BYTES = 16, TABLE_BYTES = 512 * ENTRY_BYTES };
    static const uint8_t states[] = {0x00, 0x0F, 0xF0, 0xFF};

    if (file->size < TABLE_BYTES + DFS_IMAGE_BYTES || has_catalogue_at(file, 0) ||
        dfs_is_blank(file->bytes, DFS_CATALOGUE_BYTES)) {
        return false;
    }
    for (size_t at = 2 * ENTRY_BYTES - 1; at < TABLE_BYTES; at += ENTRY_BYTES) {
        if (memchr(states, file->bytes[at], sizeof states) == NULL) {
            return false;
        }
    }
    return true;
}

/* Forty tracks of 16 or 18 sectors fit an ordinary catalogue, but interleave differently. */
static bool is_double_density(const ImageFile *file)
{
    size_t track = first_side_bytes(file) / 40;

    return (track == (size_t)16 * DFS_SECTOR_BYTES || track == (size_t)18 * DFS_SECTOR_BYTES) &&
           (is_named(file, ".dsd") || file->size > 40 * track || has_catalogue_at(file, track));
}

static const char *foreign_kind(const ImageFile *file)
{
    static const struct {
        size_t at;
        const char *mark;
        const char *kind;
    } marks[] = {
        {0x201, "Hugo", "an ADFS disc"},
        {0x401, "Hugo", "an ADFS disc"},
        {0x401, "Nick", "an ADFS disc"},
        {0x801, "Nick", "an ADFS disc"},
        {0, "\xFD\xFF\xFF", "a DOS disc"},
        {0, "Acorn CPCPMDISC", "a CP/M disc"},
        {0, "HXCPICFE", "an HFE image"},
        {0, "HXCHFEV3", "an HFE image"},
        {0, "Formatted Disk Image", "an FDI image"},
        {0, "UEF File!", "a UEF file"},
        {0, "PK\x03\x04", "a zip archive: unpack it first"},
        {0, "\x1F\x8B\x08", "a gzip file: unpack it first"},
    };

    for (size_t i = 0; i < sizeof marks / sizeof marks[0]; ++i) {
        size_t length = strlen(marks[i].mark);

        /* Behind a DFS catalogue, the later marks are likelier to be some file's text. */
        if (marks[i].at + length <= file->size &&
            memcmp(file->bytes + marks[i].at, marks[i].mark, length) == 0 &&
            !(has_catalogue_at(file, 0) && marks[i].at > 0x201)) {
            return marks[i].kind;
        }
    }
    if (is_named(file, ".mmb") || is_mmb(file)) {
        return "an MMB collection of discs: take one out as a .ssd first";
    }
    return is_named(file, ".ddd") || is_double_density(file) ? "a double-density disc" : NULL;
}

size_t sequential_side_start(const ImageFile *file)
{
    size_t end = first_side_bytes(file);

    if (end >= TRACK_BYTES && has_catalogue_at(file, end)) {
        return end;
    }
    return has_catalogue_at(file, DFS_IMAGE_BYTES) ? DFS_IMAGE_BYTES : 0;
}

/* Whether every other track, from the one at this byte on, is blank. */
static bool is_blank_from(const ImageFile *file, size_t at)
{
    for (; at < file->size; at += (size_t)2 * TRACK_BYTES) {
        size_t left = file->size - at;

        if (!dfs_is_blank(file->bytes + at, left < TRACK_BYTES ? left : TRACK_BYTES)) {
            return false;
        }
    }
    return true;
}

/* Whether it could not well be one side alone: a whole one, or one that ends with its files. */
static bool outgrows_one_side(const ImageFile *file)
{
    size_t used = dfs_used_bytes(file->bytes);
    size_t tracks_between = used > 0 ? (used - 1) / TRACK_BYTES : 0;

    return file->size != first_side_bytes(file) &&
           file->size >= used + tracks_between * TRACK_BYTES;
}

/* Emulators go by the name, so the contents must bear it out, or speak for themselves. */
static bool find_layout(const ImageFile *file, Layout *layout)
{
    bool is_sequential = sequential_side_start(file) != 0;
    bool has_second_catalogue = has_catalogue_at(file, TRACK_BYTES);
    bool may_have_blank_side = is_blank_from(file, TRACK_BYTES);

    *layout = LAYOUT_INTERLEAVED;
    if (is_named(file, ".dsd")) {
        return has_second_catalogue ||
               (!is_sequential &&
                ((may_have_blank_side && outgrows_one_side(file)) || file->size > MOST_SIDE_BYTES));
    }
    if (has_second_catalogue) {
        return !is_sequential && (file->size > MOST_SIDE_BYTES ||
                                  (!is_named(file, ".ssd") && file->size > first_side_bytes(file)));
    }
    *layout = is_sequential ? LAYOUT_SEQUENTIAL : LAYOUT_ONE_SIDE;
    if (is_sequential || is_named(file, ".ssd")) {
        return is_sequential || file->size <= MOST_SIDE_BYTES;
    }
    return file->size <= first_side_bytes(file) &&
           (!may_have_blank_side || is_blank_from(file, (size_t)2 * TRACK_BYTES));
}

bool image_kind(const ImageFile *file, Layout *layout, Error *error)
{
    const char *kind = foreign_kind(file);

    if (kind != NULL) {
        return error_set(error, "jmc does not handle %s", kind);
    }
    if (!has_catalogue_at(file, TRACK_BYTES) && !dfs_check_kind(file->bytes, file->size, error)) {
        return false;
    }
    if (file->size > MOST_IMAGE_BYTES) {
        return error_set(error, "jmc does not handle an image larger than two sides of 80 tracks");
    }
    return find_layout(file, layout) ||
           error_set(error, "it could be either single-sided or double-sided: give it the name "
                            "that fits, .ssd for one side or .dsd for two formatted ones");
}
