/* Keeps a command's output from replacing a game. The lock guards only one that is open, and a game
 * by message is closed between moves. */
#ifndef JMC_RECORD_GUARD_H
#define JMC_RECORD_GUARD_H

#include "base/error.h"

typedef enum { GUARD_UNFINISHED, GUARD_UNFINISHED_REMOTE } Guarded;

/* False, with the cause, if the file is the record of such a game. */
bool guard_allows_replacing(const char *path, Guarded guarded, Error *error);

#endif
