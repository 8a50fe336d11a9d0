/* A computer is told nothing of the enemy's army by the session that seats it. */
#include "core/legal.h"
#include "tests/session/games.h"

#include <criterion/criterion.h>
#include <string.h>

enum { TWINS = 2, FRONT_RANKS = 2 * FILE_COUNT, MOST_MOVES = 10 };

static Position position_of(const Session *session, Viewer viewer)
{
    static PlayerView view;

    session_view(session, viewer, MAX_PLIES, &view);
    return view.history.now.seen;
}

/* Red makes a move that both of its armies can, if there is one. */
static bool move_in_both(Session **games, unsigned choice)
{
    Position first = position_of(games[0], RED);
    Position second = position_of(games[1], RED);
    Move moves[MAX_MOVES];
    uint8_t count = legal_moves(&first, moves);

    for (unsigned i = 0; i < count; ++i) {
        Action action = {.kind = ACTION_MOVE, .side = RED, .move = moves[(choice + i) % count]};

        if (is_legal(&second, action.move.from, action.move.to)) {
            cr_assert(session_act(games[0], action) && session_act(games[1], action));
            return true;
        }
    }
    return false;
}

static bool look_alike(Session **games)
{
    return session_status(games[0])->seen.phase == PHASE_PLAY &&
           memcmp(&session_status(games[0])->seen, &session_status(games[1])->seen,
                  sizeof(Position)) == 0;
}

/* Returns how many of the level's moves were compared before a battle told the armies apart. */
static unsigned compare(const char *level, unsigned seed)
{
    PieceType armies[TWINS][ARMY_SIZE];
    Session *games[TWINS];
    unsigned compared = 0;

    /* They share their front ranks, or the first battle would end most comparisons. */
    brain_formation(LEVEL_RANDOM, seed, 0, armies[0]);
    for (unsigned i = 0; i < ARMY_SIZE; ++i) {
        armies[1][i] = armies[0][i < FRONT_RANKS ? i : FRONT_RANKS + ARMY_SIZE - 1 - i];
    }
    for (unsigned i = 0; i < TWINS; ++i) {
        Seating seating = ready_seating(level);

        seating.formation[RED] = armies[i];
        seating.formation[BLUE] = NULL;
        seating.seed = seed;
        games[i] = open_game(NULL, seating);
    }
    cr_assert_arr_neq(armies[0], armies[1], ARMY_SIZE);
    while (compared < MOST_MOVES && look_alike(games) && move_in_both(games, seed + compared) &&
           look_alike(games)) {
        uint16_t ply = session_status(games[0])->plies;

        let_computer_answer(games[0]);
        let_computer_answer(games[1]);
        cr_assert_str_eq(move_text(session_move(games[0], ply)).text,
                         move_text(session_move(games[1], ply)).text, "%s, seed %u", level, seed);
        ++compared;
    }
    session_close(games[0]);
    session_close(games[1]);
    return compared;
}

Test(fairness, each_level_plays_alike_against_two_armies_until_a_battle_tells_them_apart)
{
    static const char *const levels[] = {"random", "easy", "bbc", "normal", "hard"};

    for (size_t i = 0; i < sizeof levels / sizeof *levels; ++i) {
        unsigned compared = 0;

        for (unsigned seed = 0; seed < 12; ++seed) {
            compared += compare(levels[i], seed);
        }
        cr_assert_geq(compared, 20, "%s: only %u moves", levels[i], compared);
    }
}
