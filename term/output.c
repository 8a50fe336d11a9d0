#include "term/output.h"

#include "base/file.h"
#include "preview/image.h"
#include "record/guard.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_standard(const char *path)
{
    return strcmp(path, "-") == 0;
}

const char *output_path(const Arguments *arguments, const char *input)
{
    const char *path = cli_text(arguments, "output");

    if (path == NULL || *path == '\0') {
        cli_usage_error(arguments->command, "expected -o OUT");
    }
    if (is_standard(path) && isatty(STDOUT_FILENO)) {
        cli_usage_error(arguments->command, "a terminal cannot show the file: redirect the output");
    }
    if (!is_standard(path) && input != NULL && file_would_replace(path, input)) {
        cli_usage_error(arguments->command, "the picture would replace %s", path);
    }
    return path;
}

int output_scale(const Arguments *arguments)
{
    return (int)cli_number(arguments, "scale", 1, MOST_SCALE, DEFAULT_SCALE);
}

static bool exists(const char *path)
{
    struct stat status;

    return lstat(path, &status) == 0;
}

bool output_is_new(const char *path, Error *error)
{
    if (*path == '\0' || is_standard(path)) {
        return error_set(error, "the picture needs a file name");
    }
    return !exists(path) || error_set(error, "%s: %s", path, strerror(EEXIST));
}

void output_suggest(const char *stem, char *path, size_t size)
{
    snprintf(path, size, "%s.png", stem);
    for (unsigned number = 2; exists(path); ++number) {
        snprintf(path, size, "%s-%u.png", stem, number);
    }
}

bool output_write(const char *path, const void *bytes, size_t size, Error *error)
{
    if (!is_standard(path)) {
        return guard_allows_replacing(path, GUARD_UNFINISHED, error) &&
               file_replace(path, bytes, size, FILE_SHARED, error);
    }
    fwrite(bytes, 1, size, stdout); /* main reports a failure */
    return true;
}
