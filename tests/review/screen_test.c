#include "tests/term/player.h"

#define CLEAR_LINE "\025"

/* Red's major passes up the headquarters, and Blue's takes Red's. */
static const char thrown_away[] = "jmc 1\n"
                                  "position\n"
                                  "  . . . . .\n"
                                  "  . . r:maj . . .\n"
                                  "  b:col . . . . .\n"
                                  "  b:flg r:cav . . . .\n"
                                  "  . . . . . .\n"
                                  "  . . b:maj . . .\n"
                                  "  . . . . . .\n"
                                  "  . . . . .\n"
                                  "moves\n"
                                  "  b5-a5\n"
                                  "  c3-c2\n"
                                  "  c7-d7\n"
                                  "  c2-c1\n";

static char *lost_game(void)
{
    return scratch_text("lost.jmc", thrown_away);
}

static Pty *review_with(PtyOptions options, const char *when_done)
{
    Pty *pty = PTY_JMC_WITH(options, "review", lost_game(), "--nodes=2000", "--no-animation");

    pty_expect(pty, when_done);
    return pty;
}

static Pty *review(void)
{
    return review_with((PtyOptions){0}, "Turning points");
}

Test(screen, explains_each_mistake)
{
    Pty *pty = review();

    assert_shows(pty, "Red's chances");
    assert_shows(pty, "Red's moves: best 0");
    pty_send(pty, RIGHT);
    pty_expect(pty, "Move 1 of 4");
    pty_send(pty, "m");
    pty_expect(pty, "Move 3 of 4");
    assert_shows(pty, "Better: c7-c8. It takes the HQ, and wins.");
    assert_shows(pty, "3 maj c7-d7??");
    assert_shows(pty, "Blunder: 100% down to");
    pty_send(pty, "b");
    pty_expect(pty, "Red's cavalry lost to Blue's flag (colonel behind).");
    assert_shows(pty, "Move 1 of 4");
    assert_shows(pty, " lost flg");
    click_text(pty, "move 3");
    pty_expect(pty, "Move 3 of 4");
    pty_send(pty, "s");
    pty_expect(pty, "Blue's chances");
    pty_send(pty, "q");
    cr_assert_eq(pty_finish(pty), 0);
    cr_assert(pty_is_as_found(pty));
}

Test(screen, sets_what_was_known_beside_the_truth)
{
    Pty *pty = review();

    pty_send(pty, RIGHT "i");
    pty_expect(pty, "a5 really was");
    assert_shows(pty, "Red could know");
    assert_shows(pty, "Beat your cavalry");
    assert_shows(pty, "The computer thought");
    pty_send(pty, ",");
    pty_expect_gone(pty, "Beat your cavalry");
    pty_send(pty, RIGHT);
    pty_expect(pty, "b5 really was");
    assert_shows(pty, "Blue could know");
    pty_send(pty, "i");
    pty_expect(pty, "Turning points");
    click_on(pty, "c3");
    pty_expect(pty, "c3 really was");
}

Test(screen, can_be_used_and_left_while_it_runs)
{
    Pty *pty = PTY_JMC("review", source_path("docs/sample.jmc"), "--nodes=1000000000000");

    pty_expect(pty, "Analysing");
    pty_send(pty, "m");
    pty_expect(pty, "No mistakes so far.");
    pty_send(pty, RIGHT);
    pty_expect(pty, "Move 1 of");
    pty_send(pty, "q");
    cr_assert_eq(pty_finish(pty), 0);
}

Test(screen, tries_again_from_the_end_screen_in_a_new_file)
{
    char *path = lost_game();
    char *data = scratch_path("data");
    Pty *pty = PTY_JMC_WITH(((PtyOptions){.setting = format("XDG_DATA_HOME=%s", data)}), "play",
                            path, "--no-animation");

    pty_expect(pty, "i review");
    pty_send(pty, "i");
    pty_expect(pty, "Move 0 of 4");
    pty_send(pty, "\033[Fr");
    pty_expect(pty, "You play Red from move 3");
    pty_send(pty, "1");
    pty_expect(pty, "Your move, Red");
    assert_lacks(pty, "COL");
    pty_send(pty, "i");
    pty_expect(pty, "Hint: c7-c8. It takes the HQ, and wins.");
    pty_send(pty, "c7\rc8\r");
    pty_expect(pty, "Red wins");
    pty_send(pty, "qy");
    pty_expect(pty, "among your saved games");
    pty_send(pty, "q");
    pty_expect(pty, "i review");
    assert_shows(pty, "Blue wins");

    const Record *retry = load(format("%s/jmc/game-001.jmc", data));

    cr_assert(retry->plies == 3 && retry->player[BLUE] == PLAYER_EASY);
    cr_assert_eq(retry->take_backs[RED], 1);
    cr_assert_str_eq(slurp(path, NULL), thrown_away);
}

static void export_as(Pty *pty, const char *choice, const char *path)
{
    pty_send(pty, format("w%s" CLEAR_LINE "%s\r", choice, path));
}

static void assert_same_file(const char *path, Run shot)
{
    size_t size = 0;
    char *bytes = slurp(path, &size);

    cr_assert(shot.status == 0 && size == shot.out_size && memcmp(bytes, shot.out, size) == 0);
}

Test(screen, exports_what_shot_writes_and_replaces_nothing)
{
    char *path = lost_game();
    Pty *pty = review();

    pty_send(pty, RIGHT);
    export_as(pty, "1", path);
    pty_expect(pty, "Try another name.");
    cr_assert_str_eq(slurp(path, NULL), thrown_away);
    pty_send(pty, format(CLEAR_LINE "%s\r", scratch_path("still.png")));
    pty_expect(pty, "Saved as");
    assert_same_file(scratch_path("still.png"), JMC("shot", path, "--ply=1", "-o", "-"));
    export_as(pty, "2", scratch_path("film.png"));
    pty_expect(pty, "Drawing");
    pty_expect(pty, "Saved as");
    assert_same_file(scratch_path("film.png"),
                     JMC("shot", path, "--animate", "--from=0", "-o", "-"));
}

Test(screen, fits_in_japanese)
{
    char *locales = format("LOCPATH=%s/generated/test-locales", getenv("JMC_BUILDDIR"));
    Pty *pty =
        review_with((PtyOptions){.locale = "ja_JP.UTF-8", .setting = locales}, "勝負の分かれ目 -");

    assert_shows(pty, "s 先後");
    pty_send(pty, "m");
    pty_expect(pty, "最善は c7-c8。総司令部を占領して勝ちです。");
    pty_send(pty, "b");
    pty_expect(pty, "軍旗（後ろに大佐）");
}

Test(screen, a_replay_offers_the_notebook_and_numbers_its_moves_as_the_list_does)
{
    Pty *pty = PTY_JMC("replay", lost_game(), "--ply=3", "--view=red");

    pty_expect(pty, "Move 3 of 4");
    assert_shows(pty, "3 maj c7-d7");
    assert_shows(pty, "2     c3-c2");
    assert_shows(pty, "t notes");
    assert_lacks(pty, "flg");
}
