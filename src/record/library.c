#include "record/library.h"

#include "base/file.h"
#include "base/system.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *folder;
    const char *extension;
} shelves[] = {[SHELF_GAMES] = {"", ".jmc"},
               [SHELF_FORMATIONS] = {"/formations", ".formation"},
               [SHELF_POSTMARKS] = {"/postmarks", ".txt"}};

/* `usual` is the variable's default, below the home folder. */
static bool find_xdg_folder(const char *variable, const char *usual, const char *inner,
                            char *folder, Error *error)
{
    const char *base = getenv(variable);
    const char *home = getenv("HOME");
    int length = -1;

    /* The XDG specification has a relative path ignored. */
    if (base != NULL && *base == '/') {
        length = snprintf(folder, PATH_MAX, "%s/jmc%s", base, inner);
    } else if (home != NULL && *home != '\0') {
        length = snprintf(folder, PATH_MAX, "%s/%s/jmc%s", home, usual, inner);
    }
    return (length > 0 && length < PATH_MAX) ||
           error_set(error, "jmc: neither %s nor HOME names a folder", variable);
}

static bool find_folder(Shelf shelf, char *folder, Error *error)
{
    return find_xdg_folder("XDG_DATA_HOME", ".local/share", shelves[shelf].folder, folder, error);
}

bool library_settings_folder(char *path, Error *error)
{
    return find_xdg_folder("XDG_CONFIG_HOME", ".config", "", path, error);
}

bool library_allows_name(const char *name)
{
    return *name != '\0' && *name != '.' && strchr(name, '/') == NULL;
}

bool library_path(Shelf shelf, const char *name, char *path, Error *error)
{
    char folder[PATH_MAX];

    *path = '\0';
    if (!find_folder(shelf, folder, error)) {
        return false;
    }
    /* A failure here shows when the file is written, with the same cause. */
    file_make_folder(folder, S_IRWXU);
    return snprintf(path, PATH_MAX, "%s/%s%s", folder, name, shelves[shelf].extension) < PATH_MAX ||
           error_set(error, "%s: %s", folder, strerror(ENAMETOOLONG));
}

static int newest_first(const void *first, const void *second)
{
    const ShelfItem *a = first;
    const ShelfItem *b = second;

    if (a->changed.tv_sec != b->changed.tv_sec) {
        return a->changed.tv_sec < b->changed.tv_sec ? 1 : -1;
    }
    if (a->changed.tv_nsec != b->changed.tv_nsec) {
        return a->changed.tv_nsec < b->changed.tv_nsec ? 1 : -1;
    }
    return strcmp(b->name, a->name);
}

static bool read_item(Shelf shelf, DIR *folder, const char *file, ShelfItem *item)
{
    const char *extension = strrchr(file, '.');
    struct stat status;

    if (*file == '.' || extension == NULL || strcmp(extension, shelves[shelf].extension) != 0 ||
        fstatat(dirfd(folder), file, &status, 0) != 0 || !S_ISREG(status.st_mode)) {
        return false;
    }
    snprintf(item->name, sizeof item->name, "%.*s", (int)(extension - file), file);
    item->changed = modified_time(&status);
    return true;
}

ShelfItem *library_list(Shelf shelf, int *count)
{
    char path[PATH_MAX];
    Error error;
    DIR *folder = find_folder(shelf, path, &error) ? opendir(path) : NULL;
    ShelfItem *items = NULL;
    ShelfItem item;

    *count = 0;
    if (folder == NULL) {
        return NULL;
    }
    for (struct dirent *entry = readdir(folder); entry != NULL; entry = readdir(folder)) {
        ShelfItem *grown = read_item(shelf, folder, entry->d_name, &item)
                               ? realloc(items, ((size_t)*count + 1) * sizeof *items)
                               : NULL;

        if (grown != NULL) {
            items = grown;
            items[(*count)++] = item;
        }
    }
    closedir(folder);
    if (items != NULL) {
        qsort(items, (size_t)*count, sizeof *items, newest_first);
    }
    return items;
}

static ShelfResult lock_item(Shelf shelf, const char *name, char *path, FileLock *lock,
                             Error *error)
{
    if (!library_path(shelf, name, path, error)) {
        return SHELF_FAILED;
    }
    LockResult result = file_lock(lock, path, error);

    return result == LOCK_TAKEN ? SHELF_CHANGED : result == LOCK_BUSY ? SHELF_IN_USE : SHELF_FAILED;
}

static ShelfResult fail(const char *path, const char *action, Error *error)
{
    error_set(error, "%s: cannot %s: %s", path, action, strerror(errno));
    return SHELF_FAILED;
}

/* A new game holds the lock on its name before it has a file. */
static ShelfResult rename_locked(Shelf shelf, const char *path, const char *new_name, Error *error)
{
    char new_path[PATH_MAX];
    FileLock lock = {0};
    struct stat status;
    ShelfResult result = lock_item(shelf, new_name, new_path, &lock, error);

    if (result == SHELF_IN_USE || lstat(new_path, &status) == 0) {
        result = SHELF_NAME_TAKEN;
    } else if (result == SHELF_CHANGED && rename(path, new_path) != 0) {
        result = fail(path, "rename", error);
    }
    file_unlock(&lock);
    return result;
}

ShelfResult library_rename(Shelf shelf, const char *name, const char *new_name, Error *error)
{
    char path[PATH_MAX];
    FileLock lock = {0};
    ShelfResult result = lock_item(shelf, name, path, &lock, error);

    if (result == SHELF_CHANGED) {
        result = rename_locked(shelf, path, new_name, error);
    }
    file_unlock(&lock);
    return result;
}

ShelfResult library_delete(Shelf shelf, const char *name, Error *error)
{
    char path[PATH_MAX];
    FileLock lock = {0};
    ShelfResult result = lock_item(shelf, name, path, &lock, error);

    if (result == SHELF_CHANGED && unlink(path) != 0) {
        result = fail(path, "delete", error);
    }
    file_unlock(&lock);
    return result;
}
