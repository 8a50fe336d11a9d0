/* The build's tool for making a disc image out of files. */
#include "base/file.h"
#include "disc/dfs.h"
#include "record/notation.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, MOST_TRACKS = DFS_SECTORS / SECTORS_PER_TRACK };

static int usage(void)
{
    fputs("Usage: mkssd -o OUT [--title TEXT] [--boot 0-3] [--tracks 40|80]\n"
          "             NAME:PATH:LOAD:EXEC...\n"
          "LOAD and EXEC are hexadecimal.\n",
          stderr);
    return EXIT_USAGE;
}

/* Cuts the last field off `spec`. */
static bool take_address(char *spec, uint32_t *address)
{
    char *colon = strrchr(spec, ':');
    char *end = NULL;

    if (colon == NULL) {
        return false;
    }
    *colon = '\0';
    *address = (uint32_t)strtoul(colon + 1, &end, 16);
    return end != colon + 1 && *end == '\0';
}

static bool add_file(Disc *disc, char *spec, Error *error)
{
    uint32_t load = 0;
    uint32_t exec = 0;
    bool has_addresses = take_address(spec, &exec) && take_address(spec, &load);
    char *path = strchr(spec, ':');

    if (!has_addresses || path == NULL) {
        return error_set(error, "%s: expected NAME:PATH:LOAD:EXEC", spec);
    }
    *path++ = '\0';
    if (dfs_find(disc, spec) != NULL) {
        return error_set(error, "%s is given twice", spec);
    }

    uint8_t *bytes = NULL;
    size_t size = 0;
    bool ok = file_read(path, DFS_IMAGE_BYTES, &bytes, &size, error) &&
              dfs_store(disc, spec, load, exec, bytes, size, error);
    free(bytes);
    return ok;
}

int main(int argc, char **argv)
{
    static const struct option options[] = {{"title", required_argument, NULL, 't'},
                                            {"boot", required_argument, NULL, 'b'},
                                            {"tracks", required_argument, NULL, 'k'},
                                            {0}};
    static Disc disc;
    const char *out = NULL;
    const char *title = "";
    uint64_t boot = DFS_BOOT_NONE;
    uint64_t tracks = MOST_TRACKS;
    Error error;

    for (int found = 0; (found = getopt_long(argc, argv, "o:", options, NULL)) != -1;) {
        if (found == 'o') {
            out = optarg;
        } else if (found == 't') {
            title = optarg;
        } else if (found == 'k') {
            if (!parse_number(optarg, MOST_TRACKS, &tracks)) {
                return usage();
            }
        } else if (found != 'b' || !parse_number(optarg, DFS_BOOT_EXEC, &boot)) {
            return usage();
        }
    }
    if (out == NULL || strlen(title) > DFS_TITLE_LENGTH ||
        (tracks != MOST_TRACKS && tracks != MOST_TRACKS / 2)) {
        return usage();
    }

    bool ok = true;
    dfs_format(&disc, title, (DfsBoot)boot);
    disc.sectors = (uint16_t)(tracks * SECTORS_PER_TRACK);
    for (int i = optind; ok && i < argc; ++i) {
        ok = add_file(&disc, argv[i], &error);
    }
    if (!ok || !file_replace(out, disc.bytes, (size_t)disc.sectors * DFS_SECTOR_BYTES, FILE_SHARED,
                             &error)) {
        fprintf(stderr, "mkssd: %s\n", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
