/* People at two real terminals. */
#include "ai/brain.h"
#include "core/setup.h"
#include "record/formation.h"
#include "record/notation.h"
#include "record/record.h"
#include "tests/net/background.h"
#include "tests/net/wire.h"
#include "tests/term/pty.h"

#include <criterion/criterion.h>
#include <signal.h>
#include <string.h>

#define QUICK "--no-animation"

/* The word after a label on the screen. */
static char *word_after(Pty *pty, const char *label)
{
    pty_expect(pty, label);

    const char *word = strstr(pty_screen(pty), label) + strlen(label);
    return format("%.*s", (int)strcspn(word, " \n"), word);
}

static size_t count_of(Pty *pty, const char *text)
{
    size_t count = 0;

    for (const char *at = pty_screen(pty); (at = strstr(at, text)) != NULL; ++at) {
        ++count;
    }
    return count;
}

static void answer(Pty *pty, const char *question, const char *keys)
{
    pty_expect(pty, question);
    pty_send(pty, keys);
}

static void leave(Pty *pty)
{
    pty_send(pty, "qy");
    cr_assert_eq(pty_finish(pty), 0, "%s", pty_screen(pty));
}

static void play_move(Pty *const *seats, Record *record)
{
    static History history;
    Side side = record->now.truth.turn;

    record_history(record, record->plies, side, &history);

    Move move = brain_move(LEVEL_EASY, 1, &history, &(Limits){0});
    answer(seats[side], "Your move",
           format("%s\r%s\r", square_text(move.from).text, square_text(move.to).text));
    cr_assert(record_play(record, move.from, move.to));
    if (record->now.truth.phase == PHASE_PLAY) {
        pty_expect(seats[side], format("%s to move", side_title(OPPONENT(side))));
        pty_expect(seats[OPPONENT(side)], "Your move");
    }
}

Test(terminals, two_people_play_a_whole_game_through_a_kill_at_each_end)
{
    static Record expected;
    char *paths[] = {scratch_path("host.jmc"), scratch_path("guest.jmc")};
    Pty *seats[SIDE_COUNT] = {PTY_JMC("host", paths[RED], "--bind", ANY_PORT, QUICK)};
    char *address = word_after(seats[RED], "Address: ");
    char *code = word_after(seats[RED], "Join code: ");

    pty_expect(seats[RED], "Waiting for Blue to join");
    seats[BLUE] = PTY_JMC("join", address, paths[BLUE], "--bind", ANY_PORT, QUICK);
    answer(seats[BLUE], "asks for a join code", "guess\r");
    answer(seats[BLUE], "not the join code", format("%s\r", code));
    answer(seats[BLUE], "arrange your army", "ngy");
    pty_forbid(seats[BLUE], "join code");
    pty_expect(seats[BLUE], "Red is still setting up");
    answer(seats[RED], "arrange your army", "ngy");
    pty_expect(seats[RED], "Your move");
    pty_expect(seats[BLUE], "Red to move");
    cr_assert(count_of(seats[RED], "PLN") == 2 && count_of(seats[BLUE], "PLN") == 2);

    record_init(&expected, 0);
    record_deploy(&expected, RED, stock_formations[0], true);
    record_deploy(&expected, BLUE, stock_formations[0], true);
    while (expected.now.truth.phase != PHASE_OVER) {
        if (expected.plies == 3) {
            kill(pty_pid(seats[RED]), SIGKILL);
            pty_finish(seats[RED]);
            pty_expect(seats[BLUE], "Waiting for the host at");
            seats[RED] = PTY_JMC("host", paths[RED], "--bind", address, QUICK);
        } else if (expected.plies == 6) {
            kill(pty_pid(seats[BLUE]), SIGKILL);
            pty_finish(seats[BLUE]);
            cr_assert(record_is_partial(record_in(paths[BLUE])));
            seats[BLUE] = PTY_JMC("join", address, paths[BLUE], "--bind", ANY_PORT, QUICK);
        }
        play_move(seats, &expected);
    }
    pty_expect(seats[BLUE], "Audit passed");
    pty_expect(seats[RED], "play back");
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        leave(seats[side]);
        expect_same_game(record_in(paths[side]), &expected);
    }
}

static void choose(Pty *pty, const char *entry)
{
    pty_expect(pty, entry);

    VTermPos place = pty_find(pty, entry);
    pty_click(pty, place.row, place.col);
}

static Pty *join_from_menu(const char *address, const char *code)
{
    Pty *pty = PTY_JMC(QUICK);

    choose(pty, "Host or join");
    choose(pty, "Join a network game");
    answer(pty, "Type the address", format("%s\r", address));
    answer(pty, "asks for a join code", format("%s\r", code));
    answer(pty, "arrange your army", "rgy");
    return pty;
}

Test(terminals, from_the_menu_a_referee_sees_no_army_and_its_guests_agree_a_draw)
{
    Pty *referee = PTY_JMC(QUICK);

    choose(referee, "Host or join");
    choose(referee, "Host a network game");
    choose(referee, "Referee two guests");
    answer(referee, "to listen on", ANY_PORT "\r");
    pty_forbid(referee, "PLN");

    char *address = word_after(referee, "Address: ");
    char *code = word_after(referee, "Join code: ");
    Pty *red = join_from_menu(address, code);
    Pty *blue = join_from_menu(address, code);

    answer(red, "Your move", "b4\rb5\r");
    pty_expect(referee, "b4-b5");
    pty_send(referee, "\t\t\tq");
    answer(referee, "Quit?", "n");
    pty_forbid(referee, NULL);

    answer(blue, "Your move", "oy");
    pty_expect(blue, "You have offered a draw");
    answer(red, "offers a draw", "n");
    pty_expect_gone(red, "offers a draw");
    pty_expect(blue, "Red declines the draw");
    pty_send(blue, "oy");
    answer(red, "offers a draw", "y");
    pty_expect(referee, "by agreement");
    pty_expect(red, "Audit passed");
    pty_expect(blue, "Audit passed");
}

Test(terminals, from_the_menu_a_host_plays_its_guest_and_hears_a_draw_declined)
{
    Pty *host = PTY_JMC(QUICK);

    choose(host, "Host or join");
    choose(host, "Host a network game");
    choose(host, "Play Red against a guest");
    answer(host, "to listen on", ANY_PORT "\r");

    char *address = word_after(host, "Address: ");
    Pty *guest = join_from_menu(address, word_after(host, "Join code: "));

    answer(host, "arrange your army", "gy");
    answer(host, "Your move", "oy");
    answer(guest, "offers a draw", "n");
    answer(host, "Blue declines the draw", "b4\rb5\r");
    pty_expect(guest, "b4-b5");
    pty_expect_gone(host, "declines");
}

Test(terminals, two_people_who_accept_their_first_armies_have_different_ones)
{
    char *path = scratch_path("host.jmc");
    Pty *host = PTY_JMC("host", path, "--bind", ANY_PORT, "--code", CODE, QUICK);
    Pty *guest =
        PTY_JMC("join", word_after(host, "Address: "), "--bind", ANY_PORT, "--code", CODE, QUICK);
    PieceType armies[SIDE_COUNT][ARMY_SIZE];
    static Record record;
    Error error;

    answer(guest, "arrange your army", "gy");
    answer(host, "arrange your army", "gy");
    pty_expect(host, "Your move");
    cr_assert(record_load(&record, path, &error), "%s", error.text);
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        formation_of(record.start.truth.board, side, armies[side]);
        cr_assert_arr_neq(armies[side], stock_formations[0], ARMY_SIZE);
    }
    cr_assert_arr_neq(armies[RED], armies[BLUE], ARMY_SIZE);
}

Test(terminals, a_host_that_quit_resumes_from_the_menu_but_not_by_accident)
{
    Pty *host = PTY_JMC("host", "--bind", ANY_PORT, "--code", CODE, QUICK);
    char *address = word_after(host, "Address: ");

    answer(host, "arrange your army", "gy");
    pty_expect(host, "Blue is still setting up");
    leave(host);

    Pty *another = PTY_JMC("host", "--bind", ANY_PORT, "--code", CODE, QUICK);
    pty_expect(another, "arrange your army");
    host = PTY_JMC(QUICK);
    choose(host, "Saved games");
    choose(host, "game-001");
    cr_assert_str_eq(word_after(host, "Address: "), address);

    Job guest = START("join", address, "--bind", ANY_PORT, "--code", CODE, "--player", "easy");
    answer(host, "Your move", "xy");
    cr_assert_eq(job_finish(guest), 0);
    cr_assert_str_eq(job_await(guest, "result "), "blue resignation");
}

Test(terminals, either_end_may_resign_in_the_set_up)
{
    for (Side quitter = RED; quitter < SIDE_COUNT; ++quitter) {
        Pty *seats[SIDE_COUNT] = {PTY_JMC("host", scratch_path(format("host-%d", quitter)),
                                          "--bind", ANY_PORT, "--code", CODE, QUICK)};
        const char *result = format("by %s's resignation", side_title(quitter));

        seats[BLUE] = PTY_JMC("join", word_after(seats[RED], "Address: "), "--bind", ANY_PORT,
                              "--code", CODE, QUICK);
        answer(seats[quitter], "arrange your army", "xy");
        pty_expect(seats[quitter], "You have resigned");
        answer(seats[OPPONENT(quitter)], "arrange your army", "gy");
        pty_expect(seats[RED], result);
        pty_expect(seats[BLUE], result);
        pty_expect(seats[BLUE], "Audit passed");
    }
}

Test(terminals, a_move_made_while_the_host_is_away_waits_and_no_second_is_taken)
{
    char *path = scratch_path("host.jmc");
    Pty *host = PTY_JMC("host", path, "--bind", ANY_PORT, "--code", CODE, QUICK);
    char *address = word_after(host, "Address: ");
    Pty *guest = PTY_JMC("join", address, "--bind", ANY_PORT, "--code", CODE, QUICK);

    answer(guest, "arrange your army", "ngy");
    answer(host, "arrange your army", "ngy");
    answer(host, "Your move", "b4\rb5\r");
    pty_expect(guest, "Your move");
    leave(host);

    pty_send(guest, "e5\re4\r");
    answer(guest, "e5-e4 is waiting to be sent", "a5\rb5\r");
    pty_expect(guest, "still waiting to be sent");

    host = PTY_JMC("host", path, "--bind", address, QUICK);
    pty_expect(guest, "e5-e4");
    pty_expect(host, "Your move");
    cr_assert_eq(record_in(path)->plies, 2);
    cr_assert_str_eq(square_text(record_in(path)->moves[1].from).text, "e5");
}

Test(terminals, joining_where_nothing_answers_says_what_to_check)
{
    Pty *host = PTY_JMC("host", "--bind", ANY_PORT, QUICK);
    char *address = word_after(host, "Address: ");

    /* Stopped and not ended, so that the port stays ours. */
    kill(pty_pid(host), SIGSTOP);
    pty_expect(PTY_JMC("join", address, "--bind", ANY_PORT, QUICK), "Check that the host");
    kill(pty_pid(host), SIGCONT);
}
