/* The moves of a record. No message from here names a piece type, or a reason that implies one. */
#ifndef JMC_RECORD_READ_MOVES_H
#define JMC_RECORD_READ_MOVES_H

#include "record/reader.h"
#include "record/record.h"

/* Referees every line after the present one, up to any peer state. */
bool read_moves(Reader *reader, Record *record);

/* Whether the line is made of moves or an ending, legal or not. */
bool looks_like_moves(const Reader *reader);

/* False unless the line is one move and nothing else. */
bool read_lone_move(const Reader *reader, Move *move);

#endif
