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

static bool find_folder(Shelf shelf, char *folder, Error *error)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    int length = -1;

    /* The XDG specification has a relative path ignored. */
    if (data != NULL && *data == '/') {
        length = snprintf(folder, PATH_MAX, "%s/jmc%s", data, shelves[shelf].folder);
    } else if (home != NULL && *home != '\0') {
        length = snprintf(folder, PATH_MAX, "%s/.local/share/jmc%s", home, shelves[shelf].folder);
    }
    return (length > 0 && length < PATH_MAX) ||
           error_set(error, "jmc: neither XDG_DATA_HOME nor HOME names a folder");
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
