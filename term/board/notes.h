/* What the board remembers for a player: the notebook, and the odds that follow from it. */
#ifndef JMC_TERM_BOARD_NOTES_H
#define JMC_TERM_BOARD_NOTES_H

#include "ai/notebook/odds.h"

typedef struct {
    Notebook notebook;
    Odds odds;
} Notes;

/* One enemy piece. Both are NULL where nothing is remembered. */
typedef struct {
    const NotedPiece *noted;
    const float *chances; /* by type */
} PieceNotes;

/* Leaves the notes empty unless the viewer is a player who knows their own army, the game is in
 * play, and the notebook is allowed. */
void notes_read(Notes *notes, const History *history);

PieceNotes notes_at(const Notes *notes, Square square);

/* The one type that the piece can be, or HIDDEN. */
PieceType notes_proved(PieceNotes piece);

/* The chance of an outcome, if the viewer's piece on `from` attacks a piece that is noted. */
float notes_attack(const Notes *notes, const Position *seen, Square from, Square to,
                   Outcome outcome);

#endif
