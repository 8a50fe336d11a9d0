/* The blocks of rows in a text: formations and positions. */
#ifndef JMC_RECORD_READ_ROWS_H
#define JMC_RECORD_READ_ROWS_H

#include "core/position.h"
#include "record/reader.h"

/* A board, with the line that each rank came from. It is checked once the house rules are known. */
typedef struct {
    Piece board[BOARD_CELLS];
    unsigned line_of_rank[RANK_COUNT];
} Rows;

/* Each starts on the block's first row, and stops on its last. */
bool read_formation_rows(Reader *reader, Side side, Rows *rows);
bool read_position_rows(Reader *reader, Rows *rows);

bool check_rows(Reader *reader, const Rows *rows, Rules rules);

/* Whether the line is a row, even a mistyped one, and not prose that mentions some pieces. */
bool looks_like_row(const Reader *reader);

#endif
