/* Reading a whole file, replacing one safely, and keeping a second program off it. */
#ifndef JMC_BASE_FILE_H
#define JMC_BASE_FILE_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

/* Reads at most `limit` + 1 bytes, so a size above `limit` means too big. "-" is standard input.
 * The caller frees `*bytes`. */
bool file_read(const char *path, size_t limit, uint8_t **bytes, size_t *size, Error *error);

enum { FILE_SECRET = 0600, FILE_SHARED = 0666 };

/* Atomic and durable: whatever happens, the file is wholly old or wholly new. */
bool file_replace(const char *path, const void *bytes, size_t size, mode_t mode, Error *error);

/* The same, with whatever `print` writes. */
bool file_replace_printed(const char *path, void (*print)(FILE *out, const void *thing),
                          const void *thing, mode_t mode, Error *error);

/* Makes the folder and its parents, if need be. Sets errno on failure. */
bool file_make_folder(const char *path, mode_t mode);

/* Whether writing `output` would destroy `input`, which may be "-", under whatever name. */
bool file_would_replace(const char *output, const char *input);

typedef struct {
    int descriptor;
    char *path;
} FileLock;

typedef enum {
    LOCK_TAKEN,
    LOCK_BUSY,       /* another jmc has the file */
    LOCK_UNAVAILABLE /* nothing can be written there, so the game can go on but not be saved */
} LockResult;

/* `path` need not exist. The lock ends with file_unlock, or with the process. */
LockResult file_lock(FileLock *lock, const char *path, Error *error);
void file_unlock(FileLock *lock);

#endif
