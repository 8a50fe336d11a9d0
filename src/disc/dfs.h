/* Single-sided Acorn DFS disc images (.ssd). */
#ifndef JMC_DISC_DFS_H
#define JMC_DISC_DFS_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum {
    DFS_SECTOR_BYTES = 256,
    DFS_SECTORS = 800, /* 80 tracks of 10 */
    DFS_IMAGE_BYTES = DFS_SECTORS * DFS_SECTOR_BYTES,
    DFS_MAX_FILES = 31,
    DFS_NAME_LENGTH = 7,
    DFS_TITLE_LENGTH = 12
};

/* What SHIFT+BREAK does with !BOOT. */
typedef enum { DFS_BOOT_NONE, DFS_BOOT_LOAD, DFS_BOOT_RUN, DFS_BOOT_EXEC } DfsBoot;

typedef struct {
    char directory;
    char name[DFS_NAME_LENGTH + 1];
    bool locked;
    uint32_t load; /* 18 bits, as is `exec`; with the top two set, it means the I/O processor */
    uint32_t exec;
    uint32_t length;
    uint16_t sector;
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
bool dfs_parse(Disc *disc, const uint8_t *bytes, size_t size, Error *error);
/* Adds a file in directory $, or replaces it. On failure the disc is as it was. */
bool dfs_store(Disc *disc, const char *name, uint32_t load, uint32_t exec, const void *data,
               size_t length, Error *error);

/* Looks in directory $, in either letter case. */
const DfsFile *dfs_find(const Disc *disc, const char *name);
const uint8_t *dfs_contents(const Disc *disc, const DfsFile *file);
uint32_t dfs_free_bytes(const Disc *disc);

bool dfs_load(Disc *disc, const char *path, Error *error);
/* Always writes the whole image, since floppy emulators misread a short one. */
bool dfs_save(const Disc *disc, const char *path, Error *error);

#endif
