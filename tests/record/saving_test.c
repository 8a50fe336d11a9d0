#include "record/formation.h"
#include "record/notation.h"
#include "record/record_file.h"
#include "tests/record/armies.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <glob.h>
#include <string.h>
#include <unistd.h>

static RecordFile file;
static Record record;
static Error error;

static void close_file(void)
{
    record_file_close(&file);
}

TestSuite(saving, .fini = close_file);

static void open_path(const char *path)
{
    record_file_close(&file);
    cr_assert_eq(record_file_open(&file, path, &record, &error), OPENED_EXISTING, "%s", error.text);
}

static void open_text(const char *text)
{
    open_path(scratch_text("game.jmc", text));
}

static void play(const char *text)
{
    Move move;

    cr_assert(parse_move(text, &move) && record_play(&record, move.from, move.to), "%s", text);
}

static void expect_saved(const char *text)
{
    cr_assert_eq(record_file_save(&file, &record, &error), STORED, "%s", error.text);
    cr_assert_str_eq(slurp(file.path, NULL), text, "%s", slurp(file.path, NULL));
}

Test(saving, a_save_changes_only_the_lines_that_it_must)
{
#define TITLE "Club night, round 3\n\n"
#define BODY "# Mine\nBLUE #bold\n" ARMY "red\n" ARMY "Moves:\n1. B4xB5 e5-e4 # ouch\n# What now?\n"
    open_text(TITLE "jmc 1 # old\nred-player human # me\n" BODY);
    record.player[BLUE] = PLAYER_EASY;
    expect_saved(TITLE "jmc 1 # old\nblue-player easy\nred-player human # me\n" BODY);

    play("b3-b4");
    expect_saved(TITLE "jmc 1 # old\nblue-player easy\nred-player human # me\n" BODY "  b3-b4\n");
}

Test(saving, a_comment_outlives_its_move)
{
    open_text("jmc 1\n" ARMIES "moves\n  b4-b5 # first\n  e5-e4 # rash\n  # later\n");
    record_rewind(&record, 1);
    expect_saved("jmc 1\n" ARMIES "moves\n  b4-b5 # first\n  # e5-e4 # rash\n  # later\n");
    play("e5-e4");
    expect_saved("jmc 1\n" ARMIES
                 "moves\n  b4-b5 # first\n  # e5-e4 # rash\n  # later\n  e5-e4 won\n");
}

Test(saving, a_comment_stays_beside_a_line_that_changes)
{
    open_text("jmc 1 #v\nred-name Player #1 # who?\ndraw-offer red # cheeky\n" ARMIES);
    snprintf(record.name[RED], NAME_SIZE, "Ann");
    record.offers_draw[RED] = false;
    record.hints[RED] = 1;
    expect_saved("jmc 2 #v\nvariant 23\nred-name Ann # who?\nred-hints 1\n"
                 "# draw-offer red # cheeky\n" ARMIES "moves\n");
}

Test(saving, every_typed_file_can_be_played_on_and_taken_back)
{
    static Record loaded;
    glob_t found;

    cr_assert_eq(glob(source_path("tests/vectors/typed/*.jmc"), 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; ++i) {
        size_t size = 0;
        char *bytes = slurp(found.gl_pathv[i], &size);

        open_path(scratch_file("game.jmc", bytes, size));
        cr_assert_eq(record_file_save(&file, &record, &error), STORED_ALREADY);
        cr_assert(file_holds(file.path, (uint8_t *)bytes, size));

        record_rewind(&record, 3);
        record_end(&record, RED, REASON_TIME);
        cr_assert_eq(record_file_save(&file, &record, &error), STORED, "%s", found.gl_pathv[i]);
        cr_assert(record_load(&loaded, file.path, &error), "%s", error.text);
        cr_assert(loaded.plies == 3 && loaded.now.truth.reason == REASON_TIME);
    }
    globfree(&found);
}

Test(saving, a_file_changed_behind_our_back_is_kept)
{
    open_text("jmc 1\n" ARMIES "moves\n");
    scratch_text("game.kept-1.jmc", "older");
    scratch_text("game.jmc", "theirs");
    cr_assert_eq(record_file_save(&file, &record, &error), STORED_ALREADY);

    play("b4-b5");
    cr_assert_eq(record_file_save(&file, &record, &error), STORED_KEEPING_BOTH);
    cr_assert_str_eq(file.kept, scratch_path("game.kept-2.jmc"));
    cr_assert_str_eq(slurp(file.kept, NULL), "theirs");
    cr_assert_str_eq(slurp(scratch_path("game.kept-1.jmc"), NULL), "older");
    cr_assert_eq(record_file_save(&file, &record, &error), STORED_ALREADY);

    /* Now there is a move to lose, even without another. */
    scratch_text("game.jmc", "again");
    cr_assert_eq(record_file_save(&file, &record, &error), STORED_KEEPING_BOTH);
    unlink(file.path);
    expect_saved("jmc 1\n" ARMIES "moves\n  b4-b5 won\n");
}

Test(saving, a_file_that_appears_under_a_new_game_is_kept)
{
    record_init(&record, 0);
    cr_assert_eq(record_file_open(&file, scratch_path("new"), &record, &error), OPENED_NEW);
    scratch_text("new", "theirs");
    cr_assert_eq(record_file_save(&file, &record, &error), STORED_KEEPING_BOTH);
    cr_assert_str_eq(slurp(scratch_path("new.kept-1"), NULL), "theirs");
}

Test(saving, a_comment_too_long_for_utf8_stays_in_a_kept_file)
{
    char *text = format("jmc 1\n" ARMIES "#%4000s\n", "");

    for (char *at = strchr(text, '#') + 1; *at != '\n'; at += 2) {
        at[0] = '\x82';
        at[1] = '\xA0';
    }
    open_text(text);
    play("b4-b5");
    cr_assert_eq(record_file_save(&file, &record, &error), STORED_KEEPING_BOTH);
    cr_assert_str_eq(slurp(file.kept, NULL), text);
}

Test(saving, a_rescue_carries_the_comments)
{
    static RecordFile other;

    open_text("Title\njmc 1\n" ARMIES);
    cr_assert_eq(record_file_open(&other, file.path, &record, &error), OPEN_BUSY);
    cr_assert_eq(record_file_open(&other, scratch_path("other"), &record, &error), OPENED_NEW);
    cr_assert_eq(record_file_save_as(&file, &other, &record, &error), STORED);
    cr_assert_str_eq(slurp(other.path, NULL), "Title\njmc 1\n" ARMIES "moves\n");
    record_file_close(&other);
}

Test(saving, peer_state_keeps_its_case_and_may_be_large)
{
    enum { LINES = 600, LENGTH = 2001 };
    static char state[LINES * LENGTH + 1];

    open_text("Title\njmc 1\n" ARMIES);
    cr_assert_not(record_file_set_peer(&file, "no newline"));
    cr_assert_not(record_file_set_peer(&file, "a # b\n"));
    cr_assert(record_file_set_peer(&file, "key AbC+/=\n"));
    play("b4-b5");
    expect_saved("Title\njmc 2\nvariant 23\n" ARMIES "moves\n  b4-b5 won\npeer\nkey AbC+/=\n");

    for (size_t i = 0; i < sizeof state - 1; ++i) {
        state[i] = i % LENGTH == LENGTH - 1 ? '\n' : 'm';
    }
    cr_assert(record_file_set_peer(&file, state));
    play("e5-e4");
    cr_assert_eq(record_file_save(&file, &record, &error), STORED);
    open_path(scratch_path("game.jmc"));
    cr_assert_eq(record.plies, 2);
    cr_assert(strcmp(record_file_peer(&file), state) == 0);
    cr_assert_str_eq(JMC("check", file.path).out, "plies 2\nresult unfinished\n");
}

Test(saving, a_formation_keeps_its_title_and_comments)
{
    const char *path = scratch_text("f", "My wall\n"
                                         "cap ltg pln tnk mjg lt1 # front\n"
                                         "ENG tnk lt2 gen col pln\nlt1 cav flg spy ltc eng\n"
                                         "lt2 maj min min cap\n# end\n");
    PieceType formation[ARMY_SIZE];

    cr_assert(formation_load(formation, path, 0, &error));
    formation[0] = formation[1];
    formation[1] = stock_formations[0][0];
    cr_assert(formation_save(formation, path, &error));
    cr_assert_str_eq(slurp(path, NULL), "My wall\nltg cap pln tnk mjg lt1 # front\n"
                                        "ENG tnk lt2 gen col pln\nlt1 cav flg spy ltc eng\n"
                                        "lt2 maj min min cap\n# end\n");
}
