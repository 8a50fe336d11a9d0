/* Reading a whole file, replacing one safely, and keeping a second program off it. */
#ifndef JMC_BASE_FILE_H
#define JMC_BASE_FILE_H

#include "base/error.h"

#include <limits.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

/* Reads at most `limit` + 1 bytes, so a size above `limit` means too big. "-" is standard input.
 * The caller frees `*bytes`. */
bool file_read(const char *path, size_t limit, uint8_t **bytes, size_t *size, Error *error);

typedef void Printer(FILE *out, const void *thing);

/* What `print` writes, as a string for the caller to free. NULL if memory runs out. */
char *print_to_string(Printer *print, const void *thing);

enum { FILE_SECRET = 0600, FILE_SHARED = 0666 };

/* The way to write a file. Whatever happens, it is wholly old or wholly new, and one that another
 * jmc has locked is refused. Symbolic links are written through, as are devices and pipes. */
bool file_replace(const char *path, const void *bytes, size_t size, mode_t mode, Error *error);

/* The same, with whatever `print` writes. */
bool file_replace_printed(const char *path, Printer *print, const void *thing, mode_t mode,
                          Error *error);

/* Makes the folder and its parents, if need be. Sets errno on failure. */
bool file_make_folder(const char *path, mode_t mode);

/* Whether writing `output` would destroy `input`, which may be "-", under whatever name. */
bool file_would_replace(const char *output, const char *input);

/* The rest is for a writer that reads the file first, and so holds its lock throughout. */

typedef struct {
    int descriptor;
    char *path; /* of the lock's own file; NULL if no lock is held */
} FileLock;

typedef enum {
    LOCK_TAKEN,
    LOCK_BUSY,       /* another jmc has the file */
    LOCK_UNAVAILABLE /* nothing can be written there, so the game can go on but not be saved */
} LockResult;

/* `path` need not exist. The lock ends with file_unlock, or with the process. */
LockResult file_lock(FileLock *lock, const char *path, Error *error);
/* Waits long enough for another writer to finish, but not for a game to. */
bool file_lock_to_write(FileLock *lock, const char *path, Error *error);
void file_unlock(FileLock *lock);

/* As file_replace, for the holder of the lock. */
bool file_replace_locked(const char *path, const void *bytes, size_t size, mode_t mode,
                         Error *error);

/* Editors take no lock, so a file may change under its holder. This replaces it only if it still
 * holds `expected`. Anything else is first renamed, to `kept`, which is otherwise made empty. */
typedef struct {
    const uint8_t *expected; /* NULL to keep whatever is there */
    size_t expected_size;
    char kept[PATH_MAX];
} FileGuard;

bool file_replace_guarded(const char *path, const void *bytes, size_t size, mode_t mode,
                          FileGuard *guard, Error *error);

/* Whether the file holds exactly these bytes. */
bool file_holds(const char *path, const uint8_t *bytes, size_t size);

#endif
