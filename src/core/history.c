#include "core/history.h"

#include "core/legal.h"

#include <string.h>

void history_start(History *history, const View *start)
{
    history->start = *start;
    history->now = *start;
    history->plies = 0;
}

bool history_add(History *history, Move move)
{
    Position *seen = &history->now.seen;

    if (history->plies == MAX_PLIES || !position_admits(seen, move)) {
        return false;
    }
    history->moves[history->plies++] = move;
    position_advance(seen, move.from, move.to, move.outcome);
    return true;
}

void history_until(const History *history, uint16_t plies, History *earlier)
{
    history_start(earlier, &history->start);
    for (uint16_t ply = 0; ply < plies; ++ply) {
        history_add(earlier, history->moves[ply]);
    }
}

bool history_knows_own_army(const History *history)
{
    Viewer side = history->start.viewer;

    return side < SIDE_COUNT &&
           memchr(history->start.seen.board, PIECE(side, HIDDEN), BOARD_CELLS) == NULL;
}

Side history_mover(const History *history, uint16_t ply)
{
    return (Side)((history->start.seen.turn + ply) % SIDE_COUNT);
}

Square history_origin(const History *history, Square square)
{
    for (uint16_t ply = history->plies; ply-- > 0;) {
        Move move = history->moves[ply];

        if (move.to == square && move.outcome != OUTCOME_LOST) {
            square = move.from;
        }
    }
    return square;
}
