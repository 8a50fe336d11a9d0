/* A player's name: the one text in a record that stays as it was typed. */
#ifndef JMC_RECORD_NAME_H
#define JMC_RECORD_NAME_H

#include "base/text.h"

enum { NAME_BUFFER = MAX_DECODED_LINE + 1 };

/* Takes what follows the first word of a line, less a comment and a spreadsheet's trimmings.
 * `name` has room for NAME_BUFFER bytes. Returns where the comment starts, or the line's length. */
size_t name_read(const char *line, char *name);

/* Writes `keyword name` so that name_read gives the name back. `line` has room for MAX_LINE_BYTES
 * and a NUL; returns false if that is too little. */
bool name_write(const char *keyword, const char *name, char *line);

#endif
