/* The last part of a record, where a game with no referee keeps its keys and messages. Records give
 * it no meaning: it is lines of text, each ended by a newline. */
#ifndef JMC_RECORD_PEER_STATE_H
#define JMC_RECORD_PEER_STATE_H

#include "record/reader.h"

#include <stdio.h>

/* A record that has any may be this large. */
enum { MAX_PEER_RECORD_BYTES = 16 * MAX_FILE_BYTES, MAX_PEER_LINE = 4000 };

/* Each line starts with a letter or a digit, does not end with a space, and is printable ASCII
 * with no '#'. */
bool peer_state_is_valid(const char *state);

/* Whether undecoded bytes have the heading, and so the larger limit. */
bool peer_state_is_in(const uint8_t *bytes, size_t size);
bool is_peer_heading(const Reader *reader);

/* Reads the lines below the heading. With a NULL `out` it only checks them. */
bool peer_state_read(Reader *reader, FILE *out);
void peer_state_print(FILE *out, const char *state);

#endif
