/* Saved games, scores, formations, and the army that a player starts from. */
#include "base/file.h"
#include "record/formation.h"
#include "tests/term/player.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *shelve(const char *name, const char *header, const char *moves)
{
    const char *army = slurp(source_path("tests/vectors/first.formation"), NULL);

    cr_assert(file_make_folder(scratch_path("data/jmc"), S_IRWXU));
    return scratch_text(
        format("data/jmc/%s.jmc", name),
        format("jmc 2\nvariant 23\n%s\nred\n%s\nblue\n%s\nmoves\n%s\n", header, army, army, moves));
}

static bool is_shelved(const char *name)
{
    return access(scratch_path(format("data/jmc/%s.jmc", name)), F_OK) == 0;
}

typedef struct {
    PieceType types[ARMY_SIZE];
} Army;

static Army army_in(const char *path, Side side)
{
    Army army;

    formation_of(load(path)->start.truth.board, side, army.types);
    return army;
}

static bool same(Army first, Army second)
{
    return memcmp(&first, &second, sizeof first) == 0;
}

Test(library, the_list_says_who_played_when_and_whose_turn_it_is)
{
    shelve("ours", "date 2024-02-29\nred-name Aiko\nblue-name Benjamin Disraeli", "b4-b5");
    Pty *pty = open_menu("4");

    pty_expect(pty, "Aiko v Benjamin..        Benjamin.. to move");
    assert_shows(pty, "Move 2, Blue to play.");
    assert_shows(pty, "Begun 2024-02-29, last played 2");
    shelve("mine", "red-player hard", "b4-b5");
    shelve("lost", "blue-player easy", "red resigns");
    pty_send(pty, "q4");
    pty_expect(pty, "hard v Blue              your turn");
    assert_shows(pty, "Red v easy               easy won");
}

Test(library, a_game_is_renamed_but_never_over_another)
{
    char *text = slurp(shelve("first", "", "b4-b5 # mine"), NULL);
    Pty *pty = open_menu("4r");

    pty_expect(pty, "new name for first");
    shelve("second", "", "");
    pty_send(pty, "../up\r");
    pty_expect(pty, "A name cannot");
    pty_send(pty, "\025second\r");
    pty_expect(pty, "second is taken");
    pty_send(pty, "\025名局\r");
    pty_expect(pty, "r rename");
    cr_assert(!is_shelved("first") && load(scratch_path("data/jmc/second.jmc"))->plies == 0);
    cr_assert_str_eq(slurp(scratch_path("data/jmc/名局.jmc"), NULL), text);
}

Test(library, deleting_asks_first)
{
    shelve("only", "", "");
    Pty *pty = open_menu("4d");

    pty_expect(pty, "Delete only?");
    pty_send(pty, "\r");
    pty_expect(pty, "d delete");
    cr_assert(is_shelved("only"));
    pty_send(pty, "d2");
    pty_expect(pty, "There are none");
    cr_assert_eq(rmdir(scratch_path("data/jmc")), 0, "something is left");
}

Test(library, a_game_that_is_open_is_neither_renamed_nor_deleted)
{
    pty_expect(PTY_JMC("play", shelve("open", "", "")), "press z");
    Pty *pty = open_menu("4rother\r");

    pty_expect(pty, "open is open in another jmc");
    pty_send(pty, "\r");
    pty_expect(pty, "d delete");
    pty_send(pty, "d2");
    pty_expect(pty, "open is open in another jmc");
    cr_assert(is_shelved("open") && !is_shelved("other"));
}

Test(library, a_new_game_takes_the_next_number)
{
    for (int games = 1; games < 20; games += 2) {
        char *name = format("game-%03d", games + 1);

        shelve(format("game-%03d", games), "", "");
        Pty *pty = PTY_JMC("play");

        pty_expect(pty, "Red to set up");
        cr_assert(is_shelved(name), "no %s", name);
        quit(pty);
    }
}

Test(library, stats_count_each_level_and_person)
{
    static const char table[] =
        "Aiko against         Games   Won  Drawn  Lost  Score   Hints  Undos  Unaided\n"
        "  easy                   1     0      0     1     0%       0      0        0\n"
        "  hard                   4     3      1     0    88%       1      2        1\n"
        "  花子                   1     1      0     0   100%       0      0        1\n"
        "\n"
        "花子 against         Games   Won  Drawn  Lost  Score   Hints  Undos  Unaided\n"
        "  Aiko                   1     0      0     1     0%       0      0        0\n"
        "\n"
        "A draw scores half. Hints and Undos count the games that had any.\n"
        "Unaided counts the wins with neither.\n"
        "Not counted: 1 unfinished.\n"
        "Not counted: 2 between computers or unnamed players.\n";

    shelve("a", "blue-player hard\nred-name Aiko", "blue resigns");
    shelve("b", "red-player hard\nblue-hints 3", "red resigns");
    shelve("c", "blue-player hard\nred-take-backs 1", "blue resigns");
    shelve("d", "blue-player hard\nred-take-backs 2", "draw agreed");
    shelve("e", "red-name 花子\nblue-name Aiko", "red resigns");
    shelve("f", "blue-player hard", "");
    shelve("g", "", "red resigns");
    shelve("h", "red-player easy\nblue-player hard", "red resigns");
    char *lost = shelve("i", "blue-player easy", "red resigns");

    cr_assert(file_make_folder(scratch_path("config/jmc"), S_IRWXU));
    scratch_text("config/jmc/settings", "name Aiko\n");
    setenv("LC_ALL", "C.UTF-8", 1);
    setenv("XDG_DATA_HOME", scratch_path("data"), 1);
    setenv("XDG_CONFIG_HOME", scratch_path("config"), 1);

    Run run = JMC("stats");
    cr_assert_str_eq(run.out, table, "%s%s", run.out, run.err);
    cr_assert_eq(run.status, 0);

    Pty *pty = open_menu("");
    click_text(pty, "Your score");
    pty_expect(pty, "hard                   4     3      1     0    88%");

    run = JMC("stats", lost, scratch_text("bad.jmc", "jmc 1\nnonsense\n"));
    cr_assert(run.status == 1 && strstr(run.err, "bad.jmc:2: ") != NULL, "%s", run.err);
    cr_assert(strstr(run.out, "easy") != NULL && strstr(run.out, "hard") == NULL, "%s", run.out);
}

static char *deal(const char *name, const char *option)
{
    char *path = scratch_path(name);
    Pty *pty = PTY_JMC("play", path, option);

    pty_expect(pty, "press z");
    quit(pty);
    return path;
}

Test(armies, each_person_is_dealt_a_new_one_that_only_a_seed_repeats)
{
    char *first = deal("first.jmc", NULL);
    char *second = deal("second.jmc", NULL);
    Army red = army_in(first, RED);

    cr_assert(!same(red, army_in(first, BLUE)) && !same(red, army_in(second, RED)));
    cr_assert(!same(army_in(first, BLUE), army_in(second, BLUE)));
    cr_assert(same(red, army_in(deal("first.jmc", NULL), RED)), "a resumed game was dealt again");
    cr_assert(
        same(army_in(deal("a.jmc", "--seed=1"), RED), army_in(deal("b.jmc", "--seed=1"), RED)));
}

Test(armies, a_stock_formation_has_a_name_and_advice_for_its_owner_alone)
{
    static const char *const names[STOCK_COUNT] = {"Balanced", "Spearhead", "Fortress", "Air raid"};
    Pty *pty = sit_at((PtyOptions){0}, scratch_path("new.jmc"));

    for (int stock = 0; stock < STOCK_COUNT; ++stock) {
        pty_send(pty, "n");
        pty_expect(pty, format("%s  %d/4", names[stock], stock + 1));
        assert_shows(pty, "swap a few");
    }
    pty_send(pty, "gy");
    pty_expect_gone(pty, SECRET);
    assert_lacks(pty, "Air raid");
    pty_forbid(pty, "Air raid");
    sit(pty, BLUE);
    pty_send(pty, "n");
    pty_expect(pty, "Balanced");
}

Test(armies, a_rematch_swaps_colours_and_starts_from_the_last_one)
{
    char *path = scratch_path("first.jmc");
    char *next = scratch_path("data/jmc/game-001.jmc");
    Pty *pty = PTY_JMC("play", path, "--blue=easy", "--red-name=Aiko", "--no-animation");

    pty_expect(pty, "arrange your army");
    pty_send(pty, "gyxyr");
    pty_expect(pty, "Red (easy) v Blue (Aiko)");
    assert_shows(pty, "arrange your army");
    cr_assert(same(army_in(path, RED), army_in(next, BLUE)));
    cr_assert(!same(army_in(path, BLUE), army_in(next, RED)), "the computer's army is known");
}

Test(formations, one_is_made_and_edited_outside_a_game)
{
    char *path = scratch_path("data/jmc/formations/Wall.formation");
    PieceType formation[ARMY_SIZE];
    Error error;
    Pty *pty = open_menu("");

    click_text(pty, "Formations");
    click_text(pty, "Fortress");
    pty_expect(pty, "Scouts in front");
    pty_send(pty, "xa4\rb4\rgy");
    pty_expect(pty, "Give it a name");
    pty_send(pty, ESCAPE);
    pty_expect(pty, "CAV  [ LT2 ]");
    pty_send(pty, "gyWall\r");
    pty_expect(pty, "6  Wall");
    scratch_text("data/jmc/formations/Wall.formation", format("# mine\n%s", slurp(path, NULL)));

    pty_send(pty, "6rqy6e4\rf4\rgy");
    pty_expect(pty, "> Wall");
    pty_send(pty, "\r");
    pty_expect(pty, "6  Wall");
    cr_assert(formation_load(formation, path, 0, &error), "%s", error.text);
    cr_assert(formation[0] == CAVALRY && formation[4] == ENGINEER && formation[5] == TANK);
    cr_assert_not_null(strstr(slurp(path, NULL), "# mine\n"));
    cr_assert(!is_shelved("game-001"));
}
