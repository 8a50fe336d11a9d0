/* jmc engine, with the test as its referee. */
#include "player/protocol.h"
#include "tests/player/scripts.h"
#include "tests/support/support.h"

static Run tell(const char *lines)
{
    return JMC_WITH_INPUT(lines, "engine", "--level", "easy");
}

Test(engine, greets_and_gives_a_valid_formation)
{
    Run run = tell("jmc 1\ngame blue 18446744073709551615 no-back-flag mine-survives\n");
    char *formation = strstr(run.out, "\nready\nformation ");
    PieceType army[ARMY_SIZE];
    Error error;

    cr_expect_eq(run.status, 0);
    cr_expect_eq(strncmp(run.out, "name JMC ", strlen("name JMC ")), 0);
    cr_assert_not_null(formation);
    cr_expect(protocol_read_army(formation + strlen("\nready\nformation"), RULE_NO_BACK_FLAG, army,
                                 &error),
              "%s", error.text);
}

Test(engine, plays_with_the_army_that_it_is_given)
{
    /* In this army only b4 and the planes, on d4 and e4, can move. */
    for (unsigned seed = 0; seed < 8; ++seed) {
        Run run = tell(format("game red %u\narmy " SCRIPT_FORMATION "\ngo 10\n", seed));
        char *move = strstr(run.out, "\nmove ");

        cr_assert_not_null(move);
        move += strlen("\nmove ");
        cr_expect(strcmp(move, "b4-b5\n") == 0 || strchr("de", move[0]) != NULL, "%s", move);
        cr_expect_eq(move[1], '4');
    }
}

Test(engine, ignores_what_it_does_not_know_and_stops_at_quit)
{
    char *noise = format("hello there\n\n%9000s\nlegal a1-a2\n", "x");
    Run run =
        tell(format("%sjmc 1\r\n%sgame red 1\r\n%sgo 5\r\nquit\ngo 5\n", noise, noise, noise));

    cr_expect_eq(run.status, 0, "%s", run.err);
    cr_expect_str_eq(run.out, tell("jmc 1\ngame red 1\ngo 5").out);
    EXPECT_CONTAINS(run.out, "\nmove ");
}

Test(engine, refuses_a_line_that_makes_no_sense)
{
    static const char *const cases[][2] = {
        {"go 5\n", "-:1: go: no game has begun"},
        {"game green 1\n", "-:1: game: expected red or blue"},
        {"game red 1 castling\n", "-:1: game: no house rule 'castling'"},
        {"game blue 1\ngo 5\n", "-:2: go: it is Red's turn"},
        {"game red 1\ngo soon\n", "-:2: go: expected a number"},
        {"game red 1\narmy gen\n", "-:2: army: 1 pieces, but an army has 23"},
        {"game red 1\nmoved a1-a2\n", "-:2: moved: a1-a2 cannot have happened"},
        {"game blue 1\nmoved b4-b5\n", "-:2: moved: b4-b5 cannot have happened"},
        {"game blue 1\nmoved b4-b5 \033[2J\n", "-:2: moved: expected a move"},
        {"game blue 1\nmoved b4-b5 won\narmy\n", "-:3: army: it must come before"},
        {"game red 1\nover red army\ngo 5\n", "-:3: go: no game has begun"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; ++i) {
        Run run = tell(cases[i][0]);

        cr_expect_eq(run.status, 1, "%s", cases[i][0]);
        EXPECT_CONTAINS(run.err, cases[i][1]);
    }
}

static Run first_move_of(const char *level)
{
    return JMC_WITH_INPUT("game red 1\narmy " SCRIPT_FORMATION "\ngo 10\n", "engine", "--level",
                          level, "--nodes", "2000");
}

static unsigned lines_starting(const char *text, const char *start)
{
    unsigned count = 0;

    for (; (text = strstr(text, format("\n%s", start))) != NULL; ++text) {
        ++count;
    }
    return count;
}

Test(engine, explains_a_searched_move_in_info_lines)
{
    Run run = first_move_of("hard");
    const char *best = strstr(run.out, "\ninfo move ");
    const char *bridge = strstr(run.out, "\ninfo odds b5 ");

    cr_assert(best && bridge, "%s", run.out);
    EXPECT_CONTAINS(run.out, format("\nmove %.5s\n", best + strlen("\ninfo move ")));
    EXPECT_CONTAINS(run.out, "\ninfo move b4-b5 chance ");
    cr_expect_eq(lines_starting(run.out, "info nodes "), 1);
    cr_expect_eq(lines_starting(run.out, "info odds "), ARMY_SIZE);
    /* No mine starts on a bridge end. */
    cr_expect_null(strstr(format("%.*s", (int)strcspn(bridge + 1, "\n"), bridge + 1), "min"));
    cr_expect_eq(lines_starting(first_move_of("easy").out, "info"), 0);
}

Test(engine, needs_a_level)
{
    cr_expect_eq(JMC("engine").status, 2);
    cr_expect_eq(JMC("engine", "--level", "human").status, 2);
}
