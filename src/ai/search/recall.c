#include "ai/search/recall.h"

#include <string.h>

void recall_start(const History *history, const Army *guess, Position *start, uint8_t *numbers)
{
    uint8_t counts[SIDE_COUNT] = {0};

    *start = history->start.seen;
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        Side side = SIDE_OF(start->board[square]);

        if (start->board[square] == EMPTY) {
            continue;
        }
        numbers[square] = counts[side]++;
        if (side != history->now.viewer) {
            start->board[square] = PIECE(side, guess->types[numbers[square]]);
        }
    }
}

static void line_up(Recall *recall, const Bitboard *board, const uint8_t *numbers)
{
    memset(recall->squares, NO_SQUARE, sizeof recall->squares);
    for (Side side = 0; side < SIDE_COUNT; ++side) {
        for (Cells left = cells_squares(board->all[side]); left;) {
            Square square = cells_pop(&left);

            recall->squares[side][numbers[square]] = square;
            if (side == recall->now.viewer) {
                recall->moved_like[numbers[square]] = UNKNOWN_LOOKS;
            }
        }
    }
}

static void follow(Recall *recall, const Bitboard *board, Move move, uint8_t *numbers)
{
    Side side = board->turn;
    bool ours = side == recall->now.viewer;
    uint8_t mover = numbers[move.from];
    uint8_t target = numbers[move.to];

    if (ours) {
        recall->moved_like[mover] = looks_after_move(recall->moved_like[mover], side, move,
                                                     board->all[RED] | board->all[BLUE]);
    }
    if (move.outcome != NO_BATTLE) {
        recall->encounters[recall->encounter_count++] =
            (Encounter){ours ? mover : target, ours ? target : mover, ours, move.outcome};
    }
    if (move.outcome == OUTCOME_WON || move.outcome == OUTCOME_BOTH) {
        recall->squares[OPPONENT(side)][target] = NO_SQUARE;
    }
    if (move.outcome == NO_BATTLE || move.outcome == OUTCOME_WON) {
        recall->squares[side][mover] = move.to;
        numbers[move.to] = mover;
    } else {
        recall->squares[side][mover] = NO_SQUARE;
    }
}

void recall_read(Recall *recall, const History *history, const Army *guess)
{
    uint8_t numbers[BOARD_CELLS] = {0};
    Position start;
    Bitboard board;

    *recall = (Recall){.now = history->now};
    recall_start(history, guess, &start, numbers);
    memory_start(&recall->memory);
    bitboard_set(&board, &start);
    line_up(recall, &board, numbers);
    signs_start(&recall->signs, &board, recall->now.viewer);
    for (uint16_t ply = 0; ply < history->plies; ++ply) {
        signs_follow(&recall->signs, &recall->memory, &board, history->moves[ply]);
        follow(recall, &board, history->moves[ply], numbers);
        bitboard_play(&board, history->moves[ply]);
    }
}

/* What our pieces look like to an enemy that has the army. */
static void show_ourselves(const Recall *recall, const Army *army, Memory *memory)
{
    Side side = recall->now.viewer;
    TypeSet looks[ARMY_SIZE];

    memcpy(looks, recall->moved_like, sizeof looks);
    for (unsigned i = 0; i < recall->encounter_count; ++i) {
        Encounter met = recall->encounters[i];

        looks[met.own] = (met.we_attacked ? looks_after_attack : looks_after_defence)(
            looks[met.own], recall->now.seen.rules, army->types[met.enemy], met.outcome);
    }
    memory->fallen[side] = 0;
    for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
        Square square = recall->squares[side][piece];

        if (square == NO_SQUARE) {
            memory_bury(memory, side, looks[piece]);
        } else {
            memory->looks[square] = looks[piece];
        }
    }
}

void recall_imagine(const Recall *recall, const Army *army, Position *position, Memory *memory)
{
    Side enemy = OPPONENT(recall->now.viewer);

    *position = recall->now.seen;
    *memory = recall->memory;
    for (unsigned piece = 0; piece < ARMY_SIZE; ++piece) {
        if (recall->squares[enemy][piece] != NO_SQUARE) {
            position->board[recall->squares[enemy][piece]] = PIECE(enemy, army->types[piece]);
        }
    }
    show_ourselves(recall, army, memory);
}
