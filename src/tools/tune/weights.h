/* A model's file: lines of text that give its shape and a checksum, an empty line, and then the
 * weights as 16-bit integers, low byte first. */
#ifndef JMC_TOOLS_TUNE_WEIGHTS_H
#define JMC_TOOLS_TUNE_WEIGHTS_H

#include "ai/search/model.h"
#include "base/error.h"

#include <stdio.h>

/* Refuses a file that is damaged, or whose shape is not that of this build's Model. */
bool weights_read(const char *path, FlatModel *flat, Error *error);

void weights_print(FILE *out, const FlatModel *flat);

#endif
