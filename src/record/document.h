/* Saving a record or a formation over one that a person typed, with their words kept. */
#ifndef JMC_RECORD_DOCUMENT_H
#define JMC_RECORD_DOCUMENT_H

#include "record/outline.h"

/* Reads a text, and gives its clean form for the caller to free, or NULL if it is not valid.
 * It fills `outline` unless that is NULL. */
typedef char *DocumentReader(const uint8_t *bytes, size_t size, Outline *outline);

/* A text that says what `clean` does, in the words of `typed` wherever they still hold. The caller
 * frees it. NULL if there is none: `typed` may be invalid, or outgrow a limit as UTF-8. */
char *document_revise(DocumentReader *read, const uint8_t *typed, size_t size, const char *clean);

#endif
