#include "ai/search/bitboard.h"

#include <pthread.h>

const uint8_t gait_of[TYPE_COUNT] = {
    [GENERAL] = GAIT_OFFICER,
    [LIEUTENANT_GENERAL] = GAIT_OFFICER,
    [MAJOR_GENERAL] = GAIT_OFFICER,
    [PLANE] = GAIT_FLY,
    [TANK] = GAIT_CHARGE,
    [COLONEL] = GAIT_OFFICER,
    [LIEUTENANT_COLONEL] = GAIT_OFFICER,
    [MAJOR] = GAIT_OFFICER,
    [CAPTAIN] = GAIT_STEP,
    [FIRST_LIEUTENANT] = GAIT_STEP,
    [SECOND_LIEUTENANT] = GAIT_STEP,
    [CAVALRY] = GAIT_CHARGE,
    [ENGINEER] = GAIT_SLIDE,
    [SPY] = GAIT_STEP,
    [MINE] = GAIT_NONE,
    [FLAG] = GAIT_NONE,
};

Outcome outcome_table[BATTLE_RULES + 1][TYPE_COUNT][TYPE_COUNT];
TypeSet attackers_table[BATTLE_RULES + 1][TYPE_COUNT][OUTCOME_COUNT];
TypeSet defenders_table[BATTLE_RULES + 1][TYPE_COUNT][OUTCOME_COUNT];

static void build_tables(void)
{
    geometry_init();
    for (Rules rules = 0; rules <= BATTLE_RULES; ++rules) {
        for (PieceType attacker = 0; attacker < TYPE_COUNT; ++attacker) {
            for (PieceType defender = 0; defender < TYPE_COUNT; ++defender) {
                Outcome outcome = battle_outcome(rules, attacker, defender);

                outcome_table[rules][attacker][defender] = outcome;
                attackers_table[rules][defender][outcome] |= TYPE_SET(attacker);
                defenders_table[rules][attacker][outcome] |= TYPE_SET(defender);
            }
        }
    }
}

void bitboard_set(Bitboard *board, const Position *position)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, build_tables);
    *board = (Bitboard){.rules = position->rules,
                        .turn = position->turn,
                        .quiet = position->quiet,
                        .winner = position->phase == PHASE_OVER ? position->winner : UNDECIDED};
    for (unsigned i = 0; i < SQUARE_COUNT; ++i) {
        Square square = geometry.squares[i];
        Piece piece = position->board[square];

        if (piece != EMPTY) {
            board->types[square] = TYPE_OF(piece);
            bitboard_toggle(board, SIDE_OF(piece), TYPE_OF(piece), geometry.cells_of[square]);
        }
    }
}
