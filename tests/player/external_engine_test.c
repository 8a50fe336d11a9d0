/* The referee's end of the protocol, through player.h, with scripts as engines. */
#include "core/setup.h"
#include "player/player.h"
#include "player/protocol.h"
#include "record/notation.h"
#include "record/record.h"
#include "tests/player/scripts.h"
#include "tests/support/support.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static Record record;
static History history;
static Error error;
static atomic_bool stop;
static const Limits limits = {.milliseconds = AMPLE_MS, .stop = &stop};

TestSuite(external_engine, .init = limit_time);

/* Seats the engine as Red, with its own formation. */
static Player *seat(const char *spec, Rules rules)
{
    Player *player = player_open(spec, &limits, &error);
    PieceType formation[ARMY_SIZE];

    cr_assert_not_null(player, "%s", error.text);
    cr_assert(player_begin(player, RED, 7, rules, formation, &error), "%s", error.text);
    record_init(&record, rules);
    record_deploy(&record, RED, formation, true);
    record_deploy(&record, BLUE, formation, true);
    return player;
}

static PlayerAnswer ask(Player *player)
{
    Move move;
    PlayerAnswer answer;

    record_history(&record, record.plies, RED, &history);
    answer = player_move(player, &history, &move, &error);
    if (answer == PLAYER_MOVED) {
        cr_assert(record_play(&record, move.from, move.to));
    }
    return answer;
}

static void play(const char *text)
{
    Move move;

    cr_assert(parse_move(text, &move) && record_play(&record, move.from, move.to), "%s", text);
}

static void close_and_expect_no_child(Player *player)
{
    player_close(player);
    cr_expect(waitpid(-1, NULL, WNOHANG) < 0 && errno == ECHILD);
}

#define OPENING_MOVES "legal b4-b5 d4-d5 d4-d6 d4-d7 d4-c8 e4-e5 e4-e6 e4-e7 e4-e8\ngo 600000\n"

Test(external_engine, is_told_the_house_rules)
{
    Player *player = seat(script_engine(""), RULE_MINE_SURVIVES | RULE_OFFICERS_NEEDED);

    cr_expect_str_eq(player_name(player), "Script");
    cr_expect_str_eq(script_log(), "jmc 1\ngame red 7 mine-survives officers-needed\n");
    cr_expect_not(player_accepts_draw(player, &history));
    close_and_expect_no_child(player);
}

Test(external_engine, is_told_every_move_and_the_result_before_the_next_game)
{
    Player *player = seat(script_engine(""), 0);
    PieceType formation[ARMY_SIZE];

    cr_assert_eq(ask(player), PLAYER_MOVED, "%s", error.text);
    play("e5-e4");
    record_end(&record, DRAW, REASON_AGREEMENT);
    record_history(&record, record.plies, RED, &history);
    player_finish(player, &history);
    cr_assert(player_begin(player, BLUE, 8, 0, formation, &error));
    cr_expect_str_eq(script_log(), "jmc 1\ngame red 7\n" OPENING_MOVES
                                   "moved b4-b5 won\nmoved e5-e4 won\nover draw agreement\n"
                                   "game blue 8\n");
    player_close(player);
}

Test(external_engine, is_given_the_army_that_it_really_has)
{
    Player *player = seat(script_engine(""), 0);

    record_deploy(&record, RED, stock_formations[1], true);
    cr_assert_eq(ask(player), PLAYER_MOVED, "%s", error.text);
    EXPECT_CONTAINS(script_log(), format("game red 7\narmy%s\nlegal ",
                                         protocol_army_text(stock_formations[1]).text));
    player_close(player);
}

Test(external_engine, resumes_a_game)
{
    Player *player = seat(script_engine(""), 0);

    play("d4-d5");
    play("e5-e4");
    cr_assert_eq(ask(player), PLAYER_MOVED, "%s", error.text);
    EXPECT_CONTAINS(script_log(), "game red 7\narmy " SCRIPT_FORMATION
                                  "\nmoved d4-d5 lost\nmoved e5-e4 won\nlegal ");
    player_close(player);
}

Test(external_engine, starts_afresh_after_a_take_back)
{
    Player *player = seat(script_engine(""), 0);

    cr_assert_eq(ask(player), PLAYER_MOVED);
    play("e5-e4");
    cr_assert_eq(ask(player), PLAYER_MOVED);
    record_rewind(&record, 1);
    play("c5-c4");
    cr_assert_eq(ask(player), PLAYER_MOVED, "%s", error.text);
    EXPECT_CONTAINS(script_log(), "jmc 1\ngame red 7\narmy " SCRIPT_FORMATION
                                  "\nmoved b4-b5 won\nmoved c5-c4 lost\nlegal ");
    record_rewind(&record, 0);
    cr_assert_eq(ask(player), PLAYER_MOVED, "%s", error.text);
    cr_expect_str_eq(strrchr(script_log(), 'j'), "jmc 1\ngame red 7\n" OPENING_MOVES);
    close_and_expect_no_child(player);
}

Test(external_engine, may_chatter_resign_and_end_its_lines_with_cr)
{
    Player *player =
        seat(script_engine("jmc) printf 'info hi\\nname A\\033[2JB\\r\\nready\\r\\n' ;;\n"
                           "go) seq -f 'info depth %g' 20000; echo; echo RESIGN ;;"),
             0);

    cr_expect_str_eq(player_name(player), "A?[2JB");
    cr_expect_eq(ask(player), PLAYER_RESIGNED, "%s", error.text);
    player_close(player);
}

Test(external_engine, fails_with_the_reason)
{
    static const char *const cases[][2] = {
        {"go) exit 3 ;;", "exited with status 3"},
        {"go) kill -9 $$ ;;", "died of signal 9"},
        {"go) exec >&- ;;", "closed its output"},
        {"go) yes info ;;", "flooded"},
        {"go) yes '' ;;", "flooded"},
        {"go) cat /dev/zero ;;", "flooded"},
        {"go) echo move a1-a2 ;;", "illegal move, 'a1-a2'"},
        {"go) echo move e5-e4 ;;", "illegal move, 'e5-e4'"},
        {"go) echo move ;;", "illegal move, ''"},
        {"go) printf '\\033[2Jhello\\n' ;;", "said '?[2jhello' where 'move' was expected"},
        {"go) seq 9 >&2; exit 1 ;;", "status 1; its standard error ends: 5 | 6 | 7 | 8 | 9"},
        {"go) printf '  \\033[2J\\0\\377\\r\\n\\nend' >&2; echo move ;;", "ends: ?[2J?? | end"},
        /* Far more than a pipe holds. */
        {"go) seq 200000 >&2; echo move ;;", "| 199999 | 200000"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
        Player *player = seat(script_engine(cases[i][0]), 0);

        cr_expect_eq(ask(player), PLAYER_FAILED, "%s", cases[i][0]);
        EXPECT_CONTAINS(error.text, cases[i][1]);
        close_and_expect_no_child(player);
    }
}

Test(external_engine, a_bad_formation_is_refused)
{
    static const char *const cases[][2] = {
        {"game) echo formation gen ;;", "1 pieces, but an army has 23"},
        {"game) echo formation " SCRIPT_FORMATION " gen ;;", "24 pieces"},
        {"game) echo formation queen ;;", "'queen' is not a piece"},
        {"game) echo formation " SCRIPT_FORMATION " | sed s/gen/min/ ;;", "3 mines"},
        {"", "back rank"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
        Player *player = player_open(script_engine(cases[i][0]), &limits, &error);
        PieceType formation[ARMY_SIZE];

        cr_assert_not_null(player);
        cr_expect_not(player_begin(player, RED, 1, RULE_NO_BACK_FLAG, formation, &error));
        EXPECT_CONTAINS(error.text, "bad formation");
        EXPECT_CONTAINS(error.text, cases[i][1]);
        close_and_expect_no_child(player);
    }
}

Test(external_engine, one_that_cannot_start_is_not_opened)
{
    static const char *const cases[][2] = {
        {"cmd:/no/such/engine", "cannot run '/no/such/engine'"},
        {"cmd:no-such-engine", "cannot run 'no-such-engine': No such file"},
        {"cmd:/dev/null", "cannot run '/dev/null': Permission denied"},
        {"cmd:false", "exited with status 1"},
        {"cmd:cat", "said 'jmc' where 'ready' was expected"},
        {"cmd:  ", "is not random, easy"},
        {"human", "is not random, easy"},
        /* No shell reads the command. */
        {"cmd:echo   $HOME;ready", "said '$home;ready'"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
        cr_expect_null(player_open(cases[i][0], &limits, &error));
        EXPECT_CONTAINS(error.text, cases[i][1]);
        close_and_expect_no_child(NULL);
    }
}

Test(external_engine, a_file_that_is_no_program_is_not_given_to_a_shell)
{
    char *path = scratch_text("words", "echo ready\n");

    cr_assert_eq(chmod(path, 0700), 0);
    cr_expect_null(player_open(format("cmd:%s", path), &limits, &error));
    EXPECT_CONTAINS(error.text, strerror(ENOEXEC));
}

Test(external_engine, does_not_play_from_a_position)
{
    Player *player = seat(script_engine(""), 0);
    Position position = record.start.truth;

    position.board[SQUARE(0, 0)] = EMPTY;
    record_place(&record, &position);
    cr_expect_eq(ask(player), PLAYER_FAILED);
    EXPECT_CONTAINS(error.text, "built-in levels only");
    player_close(player);
}

Test(external_engine, inherits_none_of_our_files)
{
    int secret = open(scratch_text("secret", "an army"), O_RDONLY);
    Player *player =
        seat(script_engine(format("jmc) [ -e /dev/fd/%d ] && echo name leak; echo ready ;;",
                                  dup2(secret, 40))),
             0);

    cr_expect_str_eq(player_name(player), "");
    player_close(player);
}

Test(external_engine, what_it_started_ends_with_it)
{
    char *fifo = scratch_path("fifo");
    struct pollfd held = {.events = POLLIN};
    Player *player;

    cr_assert_eq(mkfifo(fifo, 0600), 0);
    held.fd = open(fifo, O_RDONLY | O_NONBLOCK);
    player = seat(script_engine(format("jmc) exec 3>'%s'; sleep 200 & echo ready ;;\n"
                                       "quit) trap '' TERM; sleep 200 ;;",
                                       fifo)),
                  0);
    cr_expect_eq(poll(&held, 1, 0), 0);
    close_and_expect_no_child(player);
    /* The pipe hangs up once the last process that holds it has gone. */
    cr_expect(poll(&held, 1, 100000) == 1 && (held.revents & POLLHUP));
}

static void *stop_when_written(void *fifo)
{
    close(open(fifo, O_RDONLY));
    atomic_store(&stop, true);
    return NULL;
}

Test(external_engine, can_be_interrupted_and_asked_again)
{
    char *fifo = scratch_path("fifo");
    Player *player = seat(script_engine(format("go) [ -p '%s' ] && : > '%s' && sleep 200\n"
                                               "echo \"move $first\" ;;",
                                               fifo, fifo)),
                          0);
    pthread_t thread;

    cr_assert_eq(mkfifo(fifo, 0600), 0);
    cr_assert_eq(pthread_create(&thread, NULL, stop_when_written, fifo), 0);
    cr_expect_eq(ask(player), PLAYER_FAILED);
    EXPECT_CONTAINS(error.text, "interrupted");
    pthread_join(thread, NULL);
    unlink(fifo);
    atomic_store(&stop, false);
    cr_expect_eq(ask(player), PLAYER_MOVED, "%s", error.text);
    close_and_expect_no_child(player);
}

Test(seeds, are_the_top_53_bits_of_a_hash)
{
    /* printf '\1\2\0\0\0\0\0\0\0' | b2sum -l 256 */
    cr_expect_eq(player_seed(2, BLUE), 0x5EC078EEDE220A5CULL >> 11);
    cr_expect_neq(player_seed(2, RED), player_seed(2, BLUE));
    cr_expect_neq(player_seed(2, BLUE), player_seed(2 + (1ULL << 63), BLUE));
}
