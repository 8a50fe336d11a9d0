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

/* For a name that was typed on a screen: false, with the cause, unless it is of a file that is not
 * there yet. So no game can be replaced, whatever it is called. */
bool output_is_new(const char *path, Error *error);

/* STEM.png, or else STEM-2.png and so on: the first that is new. */
void output_suggest(const char *stem, char *path, size_t size);

bool output_write(const char *path, const void *bytes, size_t size, Error *error);

#endif
