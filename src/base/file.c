#include "base/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail(Error *error, const char *path, const char *action)
{
    return error_set(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

bool file_read(const char *path, size_t limit, uint8_t **bytes, size_t *size, Error *error)
{
    bool is_stdin = strcmp(path, "-") == 0;
    FILE *file = is_stdin ? stdin : fopen(path, "rbe");

    if (file == NULL) {
        return fail(error, path, "open");
    }
    *bytes = malloc(limit + 1);
    *size = *bytes != NULL ? fread(*bytes, 1, limit + 1, file) : 0;

    bool ok = *bytes != NULL && !ferror(file);
    if (!ok) {
        fail(error, path, "read");
        free(*bytes);
        *bytes = NULL;
    }
    if (!is_stdin) {
        fclose(file);
    }
    return ok;
}

/* A file, past any symbolic link to it, so that replacing it keeps the link. */
typedef struct {
    char path[PATH_MAX];
    char folder[PATH_MAX];
    char helper[PATH_MAX]; /* a hidden file beside it */
} Place;

static bool find_place(Place *place, const char *path, const char *helper_suffix)
{
    char folder[PATH_MAX];
    char name[PATH_MAX];

    if (realpath(path, place->path) == NULL &&
        snprintf(place->path, PATH_MAX, "%s", path) >= PATH_MAX) {
        errno = ENAMETOOLONG;
        return false;
    }
    memcpy(folder, place->path, PATH_MAX);
    memcpy(name, place->path, PATH_MAX);
    snprintf(place->folder, PATH_MAX, "%s", dirname(folder));
    errno = ENAMETOOLONG;
    return snprintf(place->helper, PATH_MAX, "%s/.%.240s%s", place->folder, basename(name),
                    helper_suffix) < PATH_MAX;
}

static bool write_all(int descriptor, const uint8_t *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(descriptor, bytes, size);

        if (written < 0 && errno != EINTR) {
            return false;
        }
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
    return true;
}

/* Closes the descriptor, keeping the errno of an earlier failure. */
static bool finish(int descriptor, bool ok)
{
    int cause = errno;

    if (close(descriptor) != 0 && ok) {
        return false;
    }
    errno = cause;
    return ok;
}

/* A rename is durable only once its folder is. Some file systems cannot say, and that is no fault.
 */
static bool sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    return descriptor < 0 || finish(descriptor, fsync(descriptor) == 0 || errno == EINVAL);
}

bool file_replace(const char *path, const void *bytes, size_t size, mode_t mode, Error *error)
{
    struct stat status;
    Place place;
    bool exists = stat(path, &status) == 0;

    /* A device or a pipe is written to, never replaced. */
    if (exists && !S_ISREG(status.st_mode)) {
        int descriptor = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);

        return (descriptor >= 0 && finish(descriptor, write_all(descriptor, bytes, size))) ||
               fail(error, path, "write");
    }
    if ((exists && access(path, W_OK) != 0) || !find_place(&place, path, ".new")) {
        return fail(error, path, "write");
    }

    /* One name for the draft, so that a killed save leaves nothing that the next does not clear. */
    unlink(place.helper);
    int descriptor = open(place.helper, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0) {
        return fail(error, path, "write");
    }
    if (exists) {
        fchmod(descriptor, status.st_mode & mode);
    }
    if (!finish(descriptor, write_all(descriptor, bytes, size) && fsync(descriptor) == 0) ||
        rename(place.helper, place.path) != 0) {
        fail(error, path, "write");
        unlink(place.helper);
        return false;
    }
    return sync_folder(place.folder) || fail(error, path, "write");
}

bool file_replace_printed(const char *path, void (*print)(FILE *out, const void *thing),
                          const void *thing, mode_t mode, Error *error)
{
    char *bytes = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&bytes, &size);

    if (out == NULL) {
        return fail(error, path, "write");
    }
    print(out, thing);

    bool printed = !ferror(out);
    bool ok = fclose(out) == 0 && printed ? file_replace(path, bytes, size, mode, error)
                                          : fail(error, path, "write");
    free(bytes);
    return ok;
}

bool file_make_folder(const char *path, mode_t mode)
{
    char parent[PATH_MAX];

    for (const char *slash = strchr(path, '/'); slash != NULL; slash = strchr(slash + 1, '/')) {
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        mkdir(parent, mode);
    }
    return mkdir(path, mode) == 0 || errno == EEXIST;
}

bool file_would_replace(const char *output, const char *input)
{
    struct stat in;
    struct stat out;

    return (strcmp(input, "-") == 0 ? fstat(STDIN_FILENO, &in) : stat(input, &in)) == 0 &&
           stat(output, &out) == 0 && S_ISREG(out.st_mode) && in.st_dev == out.st_dev &&
           in.st_ino == out.st_ino;
}

/* The lock is on a file of its own, because every save replaces the record. */
LockResult file_lock(FileLock *lock, const char *path, Error *error)
{
    Place place;

    *lock = (FileLock){.descriptor = -1};
    while (find_place(&place, path, ".lock")) {
        struct stat held;
        struct stat named;
        int descriptor = open(place.helper, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, FILE_SECRET);

        if (descriptor < 0) {
            break;
        }
        if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
            finish(descriptor, false);
            if (errno != EWOULDBLOCK) {
                break;
            }
            error_set(error, "%s: another jmc is already playing this game", path);
            return LOCK_BUSY;
        }
        if (fstat(descriptor, &held) == 0 && stat(place.helper, &named) == 0 &&
            held.st_ino == named.st_ino) {
            *lock = (FileLock){descriptor, strdup(place.helper)};
            return LOCK_TAKEN;
        }
        /* Its last holder removed it between our open and our flock. */
        close(descriptor);
    }
    fail(error, path, "write");
    return LOCK_UNAVAILABLE;
}

void file_unlock(FileLock *lock)
{
    if (lock->path != NULL) {
        unlink(lock->path);
        free(lock->path);
        close(lock->descriptor);
    }
    *lock = (FileLock){.descriptor = -1};
}
