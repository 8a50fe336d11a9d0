#include "term/board/notes.h"

#include "term/device/terminal.h"

#include <stddef.h>

static bool has_notebook(const History *history)
{
    return look.notebook && history->now.seen.phase == PHASE_PLAY &&
           history_knows_own_army(history);
}

void notes_read(Notes *notes, const History *history)
{
    notes->notebook.count = 0;
    if (has_notebook(history)) {
        notebook_read(&notes->notebook, history);
        odds_estimate(&notes->odds, &notes->notebook);
    }
}

PieceNotes notes_at(const Notes *notes, Square square)
{
    const NotedPiece *noted = notebook_at(&notes->notebook, square);

    return (PieceNotes){noted,
                        noted != NULL ? notes->odds.of[noted - notes->notebook.pieces] : NULL};
}

PieceType notes_proved(PieceNotes piece)
{
    TypeSet can_be = piece.noted != NULL ? piece.noted->can_be : ANY_TYPE;

    return __builtin_popcount(can_be) == 1 ? (PieceType)__builtin_ctz(can_be) : HIDDEN;
}

float notes_attack(const Notes *notes, const Position *seen, Square from, Square to,
                   Outcome outcome)
{
    Square behind = square_of(cell_beside(to, SIDE_OF(seen->board[from])));

    return odds_of_attack(seen->rules, TYPE_OF(seen->board[from]), notes_at(notes, to).chances,
                          notes_at(notes, behind).chances, outcome);
}
