#include "tests/session/games.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <string.h>

static unsigned types_shown(const Session *session, Viewer viewer, Side side)
{
    static PlayerView view;
    unsigned count = 0;

    session_view(session, viewer, MAX_PLIES, &view);
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        Piece now = view.history.now.seen.board[square];
        Piece start = view.history.start.seen.board[square];

        count += (BELONGS_TO(now, side) && TYPE_OF(now) != HIDDEN) ||
                 (BELONGS_TO(start, side) && TYPE_OF(start) != HIDDEN);
    }
    return count;
}

Test(session, a_screen_that_asks_for_the_enemys_view_gets_the_public_one)
{
    Session *session = open_game(NULL, ready_seating("easy"));

    cr_assert_eq(types_shown(session, RED, RED), ARMY_SIZE);
    for (Viewer viewer = RED; viewer <= VIEWER_ALL; ++viewer) {
        cr_assert_eq(types_shown(session, viewer, BLUE), 0);
    }
    cr_assert_eq(session_seed(session, BLUE), 0);
    cr_assert_not(act(session, BLUE, ACTION_RESIGN));
    cr_assert(act(session, RED, ACTION_RESIGN));
    cr_assert_eq(types_shown(session, VIEWER_ALL, BLUE), ARMY_SIZE);
    session_close(session);
}

Test(session, a_hot_seat_shows_only_the_side_that_is_awaited)
{
    Session *session = open_game(NULL, ready_seating(NULL));

    cr_assert_eq(types_shown(session, BLUE, BLUE) + types_shown(session, VIEWER_ALL, BLUE), 0);
    cr_assert(play(session, RED, "b4-b5"));
    cr_assert_eq(types_shown(session, RED, RED) + types_shown(session, VIEWER_ALL, RED), 0);
    cr_assert_eq(types_shown(session, BLUE, BLUE), ARMY_SIZE);
    session_close(session);
}

Test(session, a_draw_offer_stands_until_the_other_side_declines_it)
{
    Session *session = open_game("game.jmc", ready_seating(NULL));

    cr_assert(act(session, RED, ACTION_DRAW));
    session_close(session);
    session = open_game("game.jmc", (Seating){0});

    const Status *status = session_status(session);
    cr_assert(status->offers_draw[RED] && status->awaited == BLUE);
    cr_assert(act(session, BLUE, ACTION_DECLINE_DRAW));
    cr_assert(!status->offers_draw[RED] && status->news == NEWS_DRAW_DECLINED);
    cr_assert(act(session, RED, ACTION_DRAW) && act(session, BLUE, ACTION_DRAW));
    cr_assert(status->seen.winner == DRAW && status->seen.reason == REASON_AGREEMENT);
    session_close(session);
}

Test(session, a_player_may_resign_in_the_set_up)
{
    Session *session = open_game("game.jmc", (Seating){.spec[BLUE] = "easy"});

    cr_assert_eq(session_status(session)->seen.phase, PHASE_SETUP);
    cr_assert(act(session, RED, ACTION_RESIGN));
    session_close(session);
    cr_assert_str_eq(JMC("check", scratch_path("game.jmc")).out,
                     "plies 0\nresult blue resignation\n");
}

Test(session, a_file_that_is_replaced_in_play_is_kept_beside_the_game)
{
    Session *session = open_game("game.jmc", ready_seating(NULL));
    const Status *status = session_status(session);

    scratch_text("game.jmc", "somebody's letter\n");
    cr_assert(play(session, RED, "b4-b5"));
    cr_assert_str_eq(slurp(status->kept, NULL), "somebody's letter\n");
    cr_assert_not_null(strstr(slurp(status->path, NULL), "b4-b5"));
    session_close(session);
}
