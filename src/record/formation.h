/* Formations as whole things: checked, read and written. Each is ARMY_SIZE types. */
#ifndef JMC_RECORD_FORMATION_H
#define JMC_RECORD_FORMATION_H

#include "base/error.h"
#include "core/setup.h"

#include <stdio.h>

/* Takes any bytes. The error gives the cause alone, with no file or line. */
bool formation_check(const PieceType *formation, Rules rules, Error *error);

/* The formation in which a side stands on a board that no move has been made on. */
void formation_of(const Piece *board, Side side, PieceType *formation);

/* Which stock formation that is, or STOCK_COUNT if none. */
int formation_stock(const Piece *board, Side side);

bool formation_load(PieceType *formation, const char *path, Rules rules, Error *error);
bool formation_parse(PieceType *formation, const char *name, const uint8_t *bytes, size_t size,
                     Rules rules, Error *error);

void formation_print(FILE *out, const PieceType *formation, const char *indent);
/* Keeps the title and comments of a formation that is already there. */
bool formation_save(const PieceType *formation, const char *path, Error *error);

#endif
