#include "base/extensions.h" /* without which macOS hides O_NOFOLLOW */

#include "base/file.h"

#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_LINKS = 40, LOCK_TRIES = 200, LOCK_PAUSE_NS = 10000000 };

static bool fail(Error *error, const char *path, const char *action)
{
    return error_set(error, "%s: cannot %s: %s", path, action, strerror(errno));
}

bool file_read(const char *path, size_t limit, uint8_t **bytes, size_t *size, Error *error)
{
    bool is_stdin = strcmp(path, "-") == 0;
    FILE *file = is_stdin ? stdin : fopen(path, "rbe");

    if (file == NULL) {
        fail(error, path, "open");
        return false;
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

bool file_holds(const char *path, const uint8_t *bytes, size_t size)
{
    struct stat status;
    uint8_t *found = NULL;
    size_t found_size = 0;
    Error ignored;
    bool same = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                file_read(path, size, &found, &found_size, &ignored) && found_size == size &&
                memcmp(found, bytes, size) == 0;

    free(found);
    return same;
}

char *print_to_string(Printer *print, const void *thing)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    if (out == NULL) {
        return NULL;
    }
    print(out, thing);

    bool printed = !ferror(out);
    if (fclose(out) != 0 || !printed) {
        free(text);
        return NULL;
    }
    return text;
}

/* A file, past any symbolic links to it, so that replacing it keeps the links. */
typedef struct {
    char path[PATH_MAX];
    int folder_length;     /* of the start of `path`, with its slash */
    char helper[PATH_MAX]; /* a hidden file beside it */
} Place;

static bool fits_path(int length)
{
    errno = ENAMETOOLONG;
    return length < PATH_MAX;
}

/* realpath would not do: the last link may lead to a file that does not exist yet. */
static bool find_place(Place *place, const char *path, const char *helper_suffix)
{
    if (!fits_path(snprintf(place->path, PATH_MAX, "%s%s", strcmp(path, "-") ? "" : "./", path))) {
        return false;
    }
    for (int links = 0; links < MOST_LINKS; ++links) {
        char target[PATH_MAX];
        char *slash = strrchr(place->path, '/');
        char *name = slash != NULL ? slash + 1 : place->path;
        ssize_t length = readlink(place->path, target, sizeof target - 1);

        place->folder_length = (int)(name - place->path);
        if (length <= 0) {
            return fits_path(snprintf(place->helper, PATH_MAX, "%.*s.%.240s%s",
                                      place->folder_length, place->path, name, helper_suffix));
        }
        target[length] = '\0';

        int kept = target[0] == '/' ? 0 : place->folder_length;
        if (!fits_path(kept + (int)length)) {
            return false;
        }
        memcpy(place->path + kept, target, (size_t)length + 1);
    }
    errno = ELOOP;
    return false;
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

/* A rename is durable only once its folder is. Some file systems cannot say, which is no fault. */
static bool sync_folder(const Place *place)
{
    char folder[PATH_MAX + 1];

    snprintf(folder, sizeof folder, "%.*s.", place->folder_length, place->path);

    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    return descriptor < 0 || finish(descriptor, fsync(descriptor) == 0 || errno == EINVAL);
}

static bool is_special(const char *path)
{
    struct stat status;

    return stat(path, &status) == 0 && !S_ISREG(status.st_mode);
}

/* The lock allows one name for the draft, so the next save clears what a killed one left. */
static bool write_draft(const Place *place, const void *bytes, size_t size, mode_t mode)
{
    struct stat status;
    bool exists = stat(place->path, &status) == 0;

    if (exists && access(place->path, W_OK) != 0) {
        return false;
    }
    unlink(place->helper);

    int descriptor = open(place->helper, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0) {
        return false;
    }
    if (exists) {
        fchmod(descriptor, status.st_mode & mode);
    }
    return finish(descriptor, write_all(descriptor, bytes, size) && flush_to_disk(descriptor));
}

/* Renames game.jmc to the first of game.kept-1.jmc, game.kept-2.jmc... that is free. */
static bool move_aside(const Place *place, char *kept)
{
    const char *name = place->path + place->folder_length;
    const char *dot = strrchr(name, '.');
    const char *extension = dot != NULL && dot != name ? dot : name + strlen(name);

    for (unsigned number = 1;; ++number) {
        if (!fits_path(snprintf(kept, PATH_MAX, "%.*s.kept-%u%s", (int)(extension - place->path),
                                place->path, number, extension))) {
            return false;
        }

        /* Claimed first, since rename would replace a file of that name. */
        int descriptor = open(kept, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_SECRET);
        if (descriptor >= 0) {
            return finish(descriptor, true) && rename(place->path, kept) == 0;
        }
        if (errno != EEXIST) {
            return false;
        }
    }
}

static bool keep_unexpected(const Place *place, FileGuard *guard)
{
    if (guard == NULL || access(place->path, F_OK) != 0 ||
        (guard->expected != NULL &&
         file_holds(place->path, guard->expected, guard->expected_size)) ||
        move_aside(place, guard->kept)) {
        return true;
    }
    guard->kept[0] = '\0';
    return false;
}

bool file_replace_guarded(const char *path, const void *bytes, size_t size, mode_t mode,
                          FileGuard *guard, Error *error)
{
    Place place;

    if (guard != NULL) {
        guard->kept[0] = '\0';
    }
    if (is_special(path)) {
        int descriptor = open(path, O_WRONLY | O_CLOEXEC | O_NOCTTY);

        return (descriptor >= 0 && finish(descriptor, write_all(descriptor, bytes, size))) ||
               fail(error, path, "write");
    }
    if (!find_place(&place, path, ".new")) {
        return fail(error, path, "write");
    }
    /* The guard looks last of all, to leave an editor the least time to slip in. */
    if (!write_draft(&place, bytes, size, mode) || !keep_unexpected(&place, guard) ||
        rename(place.helper, place.path) != 0) {
        fail(error, path, "write");
        unlink(place.helper);
        return false;
    }
    return sync_folder(&place) || fail(error, path, "write");
}

bool file_replace_locked(const char *path, const void *bytes, size_t size, mode_t mode,
                         Error *error)
{
    return file_replace_guarded(path, bytes, size, mode, NULL, error);
}

bool file_replace(const char *path, const void *bytes, size_t size, mode_t mode, Error *error)
{
    FileLock lock;
    bool ok = file_lock_to_write(&lock, path, error) &&
              file_replace_locked(path, bytes, size, mode, error);

    file_unlock(&lock);
    return ok;
}

bool file_replace_printed(const char *path, Printer *print, const void *thing, mode_t mode,
                          Error *error)
{
    char *text = print_to_string(print, thing);
    bool ok = text != NULL ? file_replace(path, text, strlen(text), mode, error)
                           : fail(error, path, "write");

    free(text);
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

/* Another user's lock file can still be tested, though only read. */
static int open_lock(const char *path)
{
    int descriptor = open(path, O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, FILE_SHARED);

    if (descriptor < 0 && errno == EACCES) {
        descriptor = open(path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
        errno = EACCES;
    }
    return descriptor;
}

/* The lock is on a file of its own, because every save replaces the record. */
LockResult file_lock(FileLock *lock, const char *path, Error *error)
{
    Place place;

    *lock = (FileLock){.descriptor = -1};
    while (find_place(&place, path, ".lock")) {
        struct stat held;
        struct stat named;
        int descriptor = open_lock(place.helper);

        if (descriptor < 0) {
            break;
        }
        /* A file system that has no locks at all must still take a save. */
        if (!try_to_lock(descriptor) && errno == EWOULDBLOCK) {
            close(descriptor);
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

bool file_lock_to_write(FileLock *lock, const char *path, Error *error)
{
    *lock = (FileLock){.descriptor = -1};
    if (is_special(path)) {
        return true;
    }
    for (int tries = 0; tries < LOCK_TRIES; ++tries) {
        LockResult result = file_lock(lock, path, error);

        if (result != LOCK_BUSY) {
            return result == LOCK_TAKEN;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NS}, NULL);
    }
    return error_set(error, "%s: another jmc is already playing this game, or writing this file",
                     path);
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
