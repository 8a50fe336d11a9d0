/* The user's own games and formations, under $XDG_DATA_HOME/jmc, and where the settings are. */
#ifndef JMC_RECORD_LIBRARY_H
#define JMC_RECORD_LIBRARY_H

#include "base/error.h"

#include <limits.h>
#include <time.h>

/* Every `path` here has room for PATH_MAX bytes. */

typedef enum { SHELF_GAMES, SHELF_FORMATIONS, SHELF_POSTMARKS } Shelf;

/* Whether an item of that name would be on its shelf, and in its list. */
bool library_allows_name(const char *name);

/* Where the named item is kept, or would be. It makes the shelf's folder. */
bool library_path(Shelf shelf, const char *name, char *path, Error *error);

typedef struct {
    char name[NAME_MAX + 1]; /* without its extension */
    struct timespec changed;
} ShelfItem;

/* Newest first. The caller frees the result. */
ShelfItem *library_list(Shelf shelf, int *count);

typedef enum {
    SHELF_CHANGED,
    SHELF_IN_USE, /* a jmc has the item open */
    SHELF_NAME_TAKEN,
    SHELF_FAILED /* `error` is set */
} ShelfResult;

/* After any result but the first, the shelf is as it was. */
ShelfResult library_rename(Shelf shelf, const char *name, const char *new_name, Error *error);
ShelfResult library_delete(Shelf shelf, const char *name, Error *error);

/* The folder for settings, under $XDG_CONFIG_HOME. It need not exist. */
bool library_settings_folder(char *path, Error *error);

#endif
