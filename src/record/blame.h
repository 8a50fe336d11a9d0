/* Errors that quote the word at fault, unless it could give a piece away. */
#ifndef JMC_RECORD_BLAME_H
#define JMC_RECORD_BLAME_H

#include "record/reader.h"

/* Ends the reader's error with `, not "WORD"`, and returns false. A word that is like a piece's
 * name, even mistyped, is left out: it might be a stray part of somebody's army. */
bool blame_word(Reader *reader, const char *word);

#endif
