/* The user's own games and formations, under $XDG_DATA_HOME/jmc. */
#ifndef JMC_RECORD_LIBRARY_H
#define JMC_RECORD_LIBRARY_H

#include "base/error.h"

#include <limits.h>
#include <time.h>

/* Every `path` here has room for PATH_MAX bytes. */

typedef enum { SHELF_GAMES, SHELF_FORMATIONS, SHELF_POSTMARKS } Shelf;

/* Where the named item is kept, or would be. It makes the shelf's folder. */
bool library_path(Shelf shelf, const char *name, char *path, Error *error);

typedef struct {
    char name[NAME_MAX + 1]; /* without its extension */
    struct timespec changed;
} ShelfItem;

/* Newest first. The caller frees the result. */
ShelfItem *library_list(Shelf shelf, int *count);

#endif
