/* What a file that is offered as a disc image really is. A DFS image has no header, so this goes
 * by its name, its size and where it has catalogues. */
#ifndef JMC_DISC_IMAGE_KIND_H
#define JMC_DISC_IMAGE_KIND_H

#include "disc/dfs.h"

enum { TRACK_BYTES = SECTORS_PER_TRACK * DFS_SECTOR_BYTES };

/* Some drives reach a few tracks past the 80th, and imaging programs keep them. */
enum { MOST_SIDE_BYTES = 86 * TRACK_BYTES, MOST_IMAGE_BYTES = 2 * MOST_SIDE_BYTES };

typedef enum {
    LAYOUT_ONE_SIDE,
    LAYOUT_INTERLEAVED, /* a track of each side in turn, as in a .dsd */
    LAYOUT_SEQUENTIAL   /* all of side 0, then all of side 2 */
} Layout;

typedef struct {
    const char *name;
    const uint8_t *bytes;
    size_t size;
} ImageFile;

/* Refuses, naming it, any kind that is not certainly one of those. */
bool image_kind(const ImageFile *file, Layout *layout, Error *error);

/* Where side 2 starts if the sides are sequential; else 0. */
size_t sequential_side_start(const ImageFile *file);

#endif
