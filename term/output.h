/* The file that a picture is written to. */
#ifndef JMC_TERM_OUTPUT_H
#define JMC_TERM_OUTPUT_H

#include "term/cli.h"

#include <stddef.h>

/* clang-format off */
#define OPTION_OUTPUT {"output", "OUT", "the file to write, or - for standard output", 'o'}
#define OPTION_SCALE {"scale", "N", "enlarge each pixel N times, up to 16 (default: 2)", 0}
/* clang-format on */

/* Exits with a usage error if there is none, if it is a terminal, or if it is the file `input`,
 * which may be NULL. */
const char *output_path(const Arguments *arguments, const char *input);

int output_scale(const Arguments *arguments);

bool output_write(const char *path, const void *bytes, size_t size, Error *error);

#endif
