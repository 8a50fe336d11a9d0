/* One side of an Acorn DFS disc: its catalogue and its files. */
#ifndef JMC_DISC_DFS_H
#define JMC_DISC_DFS_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
    DFS_SECTOR_BYTES = 256,
    SECTORS_PER_TRACK = 10,
    DFS_SECTORS = 80 * SECTORS_PER_TRACK,
    DFS_IMAGE_BYTES = DFS_SECTORS * DFS_SECTOR_BYTES,
    DFS_CATALOGUE_BYTES = 2 * DFS_SECTOR_BYTES,
    DFS_MAX_FILES = 31,
    DFS_NAME_LENGTH = 7,
    DFS_TITLE_LENGTH = 12
};

/* What SHIFT+BREAK does with !BOOT. */
typedef enum { DFS_BOOT_NONE, DFS_BOOT_LOAD, DFS_BOOT_RUN, DFS_BOOT_EXEC } DfsBoot;

typedef struct {
    char directory;
    char name[DFS_NAME_LENGTH + 1];        /* safe to print, as is `directory` */
    uint8_t spelling[DFS_NAME_LENGTH + 1]; /* name, directory and lock, as the catalogue has them */
    bool locked;
    uint16_t sector;
    uint32_t load; /* 18 bits, as is `exec`; with the top two set, it means the I/O processor */
    uint32_t exec;
    uint32_t length;
} DfsFile;

typedef struct {
    char title[DFS_TITLE_LENGTH + 1];
    DfsBoot boot;
    uint8_t writes; /* the catalogue's cycle number, in BCD */
    uint16_t sectors;
    uint8_t count;
    DfsFile files[DFS_MAX_FILES]; /* the highest sector first, as the DFS requires */
    uint8_t bytes[DFS_IMAGE_BYTES];
} Disc;

void dfs_format(Disc *disc, const char *title, DfsBoot boot);

/* Errors from these give the cause alone. */
bool dfs_check_kind(const uint8_t *bytes, size_t size, Error *error); /* reads only track 0 */
bool dfs_parse(Disc *disc, const uint8_t *bytes, size_t size, Error *error);
/* Adds a file in directory $, or replaces it. On failure the disc is as it was. */
bool dfs_store(Disc *disc, const char *name, uint32_t load, uint32_t exec, const void *data,
               size_t length, Error *error);

/* Looks in directory $, in either letter case. */
const DfsFile *dfs_find(const Disc *disc, const char *name);
const uint8_t *dfs_contents(const Disc *disc, const DfsFile *file);
uint32_t dfs_free_bytes(const Disc *disc);

/* These look at DFS_CATALOGUE_BYTES. The first is true only if they could hardly be data. */
bool dfs_is_catalogue(const uint8_t *bytes);
uint16_t dfs_sector_count(const uint8_t *bytes);
/* Where the last file ends. 0 if there is none, or if this is no catalogue. */
size_t dfs_used_bytes(const uint8_t *bytes);

/* Whether the bytes are as a formatter or an imaging program leaves unused space. */
bool dfs_is_blank(const uint8_t *bytes, size_t size);

#endif
