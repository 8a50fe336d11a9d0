/* A record's whole text: the game, and any peer state. Outside src/record, use a RecordFile. */
#ifndef JMC_RECORD_RECORD_TEXT_H
#define JMC_RECORD_RECORD_TEXT_H

#include "record/reader.h"
#include "record/record.h"

/* Success leaves a string in `*peer` for the caller to free. */
bool record_from_text(Record *record, char **peer, const Source *source, Error *error);

/* The clean form, for the caller to free. NULL if memory runs out. */
char *record_to_text(const Record *record, const char *peer);

#endif
