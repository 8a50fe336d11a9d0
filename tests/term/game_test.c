/* Two people at one terminal, and all that is around a game. */
#include "record/formation.h"
#include "record/notation.h"
#include "tests/term/player.h"

#include <string.h>
#include <unistd.h>

static void assert_result(const char *path, const char *result)
{
    Run run = JMC("check", path);

    cr_assert_not_null(strstr(run.out, format("result %s\n", result)), "%s%s", run.out, run.err);
}

Test(game, a_whole_game_from_the_menu_to_both_armies)
{
    static const char *const moves[] = {"b4\rb5", "e5\re4", "b5\rb6", "e4\re5", "b6\rb7",
                                        "e5\re4", "c4\rc8", "e4\re5", "c8\rc4", "e5\re4",
                                        "b7\rc7", "e4\re5", "c7\rc8"};
    Pty *pty = open_menu("11");

    sit(pty, RED);
    pty_send(pty, "ngy");
    sit(pty, BLUE);
    pty_send(pty, "ngy");
    for (size_t ply = 0; ply < sizeof moves / sizeof moves[0]; ++ply) {
        sit(pty, ply % 2);
        pty_send(pty, format("%s\r.", moves[ply]));
    }
    pty_expect(pty, "Red wins: an officer has taken Blue's headquarters.");
    assert_lacks(pty, "  ?  ");
    assert_result(scratch_path("data/jmc/game-001.jmc"), "red headquarters");
    pty_send(pty, "qy");
    pty_expect(pty, "Two players");
    pty_send(pty, "q");
    cr_assert_eq(pty_finish(pty), 0);
}

Test(game, the_set_up_swaps_shuffles_and_undoes)
{
    char *path = scratch_path("new.jmc");
    Pty *pty = sit_at((PtyOptions){0}, path);
    PieceType formation[ARMY_SIZE];

    pty_send(pty, "nc1\rb4\r");
    pty_expect(pty, "may not stand on a bridge end");
    pty_send(pty, "n");
    pty_expect(pty, "TNK  [ GEN ]");
    pty_send(pty, "r");
    catch_up(pty);
    formation_of(load(path)->start.truth.board, RED, formation);
    cr_assert_arr_neq(formation, stock_formations[1], ARMY_SIZE);
    pty_send(pty, "uuuu");
    pty_expect(pty, "nothing to undo");
    pty_send(pty, "nnna4\rf4\rgy");
    sit(pty, BLUE);
    pty_send(pty, "u");
    pty_expect(pty, "nothing to undo");
    formation_of(load(path)->start.truth.board, RED, formation);
    cr_assert(formation[0] == FIRST_LIEUTENANT && formation[5] == CAPTAIN);
}

Test(game, a_formation_is_saved_and_loaded_by_name)
{
    char *path = scratch_path("new.jmc");
    Pty *pty = sit_at((PtyOptions){0}, path);
    PieceType formation[ARMY_SIZE];

    pty_send(pty, "p");
    pty_expect(pty, "No formation has been saved");
    pty_send(pty, "s../up\r");
    pty_expect(pty, "A name cannot");
    pty_send(pty, ESCAPE);
    pty_expect(pty, "arrange your army");
    pty_send(pty, "nnnsMy 鶴翼x\177\r");
    pty_expect(pty, "Saved as My 鶴翼.");
    pty_send(pty, "nsMy 鶴翼\r");
    pty_expect(pty, "already a formation");
    pty_send(pty, "\rgy");
    sit(pty, BLUE);
    pty_send(pty, "p");
    click_text(pty, "My 鶴翼");
    catch_up(pty);
    formation_of(load(path)->start.truth.board, BLUE, formation);
    cr_assert_arr_eq(formation, stock_formations[2], ARMY_SIZE);
    cr_assert_eq(access(scratch_path("data/jmc/formations/My 鶴翼.formation"), R_OK), 0);
}

Test(game, a_given_formation_skips_that_set_up)
{
    char *formation = source_path("tests/vectors/first.formation");

    pty_expect(PTY_JMC("play", "--red-formation", formation), "Blue to set up");
    Pty *pty = PTY_JMC("play", "--blue-formation", formation);
    sit(pty, RED);
    pty_send(pty, "gy");
    pty_expect(pty, "Red to move");
}

Test(game, a_formation_may_come_through_standard_input)
{
    char *script =
        format("\"$JMC\" play --red-formation - <%s", source_path("tests/vectors/first.formation"));

    sit(pty_start((PtyOptions){0}, (const char *[]){"sh", "-c", script, NULL}), BLUE);
}

Test(game, wrong_usage_is_refused)
{
    char *path = game_after("");

    cr_assert_eq(JMC("play", path, "--rules=mine-survives").status, 2);
    cr_assert_eq(JMC("play", path, "--red-formation", path).status, 2);
    cr_assert_eq(JMC("play", "--blue=clever").status, 2);
    cr_assert_eq(JMC("play", "-").status, 2);
    cr_assert_not_null(strstr(JMC("play", scratch_path("no/folder.jmc")).err, "No such file"));
}

Test(game, arrows_vi_keys_and_typed_squares_all_move_the_cursor)
{
    static const char *const ways[] = {"\r\033[A\r", "\r\033OA\r", "lhjk\rK\r", "B4\rB5\n",
                                       "ｂ４\rｂ５\r"};

    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; ++i) {
        Pty *pty = sit_at((PtyOptions){0}, game_after(""));

        pty_send(pty, ways[i]);
        pty_expect(pty, "b4-b5 won");
    }
}

Test(game, each_quick_click_counts_once)
{
    Pty *pty = sit_at((PtyOptions){0}, game_after(""));
    char *burst = format("%s", "");

    for (int click = 0; click < 21; ++click) {
        burst = format("%s\033[<0;%d;13M\033[<0;%d;13m", burst, 13, 13);
    }
    pty_send(pty, burst);
    catch_up(pty);
    assert_shows(pty, "Move the lieutenant general");
    click_on(pty, "e4");
    pty_expect(pty, "Move the major general");
    click_on(pty, "e5");
    pty_expect(pty, "e4-e5 lost");
}

Test(game, the_mouse_drags_and_answers_questions)
{
    char *path = game_after("");
    Pty *pty = sit_at((PtyOptions){0}, path);

    pty_send(pty, "\033[<0;13;13M\033[<0;13;9m");
    sit(pty, BLUE);
    click_text(pty, "x resign");
    click_text(pty, "y yes");
    pty_expect(pty, "Red wins by Blue's resignation");
    cr_assert_eq(load(path)->plies, 1);
}

Test(game, an_illegal_move_gets_its_reason_and_changes_nothing)
{
    char *path = game_after("");
    Pty *pty = sit_at((PtyOptions){0}, path);

    pty_send(pty, "b4\rb6\r");
    pty_expect(pty, "cannot go there");
    assert_lacks(pty, "to which square");
    pty_send(pty, "c1\r");
    pty_expect(pty, "cannot move");
    pty_send(pty, "b5\r");
    pty_expect(pty, "your own pieces");
    cr_assert_eq(load(path)->plies, 0);
}

Test(game, the_panel_says_what_a_piece_can_be_and_why)
{
    char *path = game_after("b4-b5 e5-e4");
    Pty *pty = sit_at((PtyOptions){0}, path);

    pty_send(pty, "e4");
    pty_expect(pty, "Can be: gen ltg ");
    assert_shows(pty, "Beat your major general");
    assert_shows(pty, "Red 1: mjg");
    pty_send(pty, "t\033[F");
    pty_expect(pty, "Captured. It started on b5.");
    assert_shows(pty, "Lost to your lieutenant general");
    pty_send(pty, "q");
    quit(pty);

    pty = PTY_JMC("play", path, "--no-notebook");
    pty_forbid(pty, "Can be");
    sit(pty, RED);
    pty_send(pty, "e4t");
    catch_up(pty);
    assert_shows(pty, "enemy piece");
}

Test(game, a_guess_follows_its_piece_is_saved_and_is_secret)
{
    char *path = game_after("");
    Pty *pty = sit_at((PtyOptions){0}, path);

    pty_send(pty, "e5p5");
    pty_expect(pty, "Your guess: tank");
    pty_send(pty, "b4\rb5\r");
    pty_expect_gone(pty, SECRET);
    pty_forbid(pty, "tnk?");
    sit(pty, BLUE);
    pty_send(pty, "e5\re4\r");
    pty_expect(pty, "press z");
    quit(pty);

    pty = sit_at((PtyOptions){0}, path);
    cr_assert_eq(pty_find(pty, "tnk?").row, place_of("e4").row - 1);
    pty_send(pty, "e4");
    pty_expect(pty, "Your guess, tank, is ruled out.");
    pty_send(pty, "p\033[F\r");
    catch_up(pty);
    assert_lacks(pty, "tnk?");
}

Test(game, a_draw_is_offered_declined_and_agreed)
{
    char *path = game_after("");
    Pty *pty = sit_at((PtyOptions){0}, path);

    pty_send(pty, "oyyy");
    pty_expect(pty, "Red offers a draw. Blue: press m");
    assert_lacks(pty, SECRET);
    pty_send(pty, "m");
    pty_expect(pty, "Do you accept?");
    pty_send(pty, "n");
    sit(pty, RED);
    assert_shows(pty, "Blue declines");
    pty_send(pty, "oy");
    pty_expect(pty, "press m");
    quit(pty);

    pty = PTY_JMC("play", path);
    pty_expect(pty, "Red offers a draw");
    pty_send(pty, "my");
    pty_expect(pty, "A draw, by agreement.");
    assert_result(path, "draw agreement");
}

Test(game, resigning_asks_first_and_a_rematch_is_a_new_file)
{
    char *path = scratch_path("first.jmc");
    Pty *pty = PTY_JMC("play", path, "--rules=officers-needed");

    sit(pty, RED);
    pty_send(pty, "xnx");
    pty_expect(pty, "Resign this game?");
    assert_result(path, "unfinished");
    pty_send(pty, "y");
    pty_expect(pty, "Blue wins by Red's resignation.");
    pty_send(pty, "r");
    pty_expect(pty, "Red to set up");
    assert_result(path, "blue resignation");
    cr_assert_eq(load(scratch_path("data/jmc/game-001.jmc"))->start.truth.rules,
                 RULE_OFFICERS_NEEDED);
    pty_send(pty, "qy");
    cr_assert_eq(pty_finish(pty), 0);
    cr_assert_not_null(strstr(pty_bytes(pty, NULL), "The game is saved in"));
}

Test(game, the_menu_lists_and_resumes_saved_games)
{
    Pty *pty = open_menu("16251");

    sit(pty, RED);
    pty_send(pty, "gy");
    pty_expect(pty, "press m");
    scratch_text("data/jmc/broken.jmc", "nonsense\n");
    pty_send(pty, "qy4");
    pty_expect(pty, "cannot be read");
    assert_shows(pty, "setting up");
    click_text(pty, "game-001");
    pty_expect(pty, "Blue to set up");
    assert_shows(pty, "A mine survives");
}

Test(game, help_teaches_the_aim_the_moves_and_what_beats_what)
{
    Pty *pty = open_menu("?");

    pty_expect(pty, "Bring an officer");
    assert_shows(pty, "what beats what.");
    pty_send(pty, RIGHT);
    pty_expect(pty, "Strongest first");
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        assert_shows(pty, type_english(type));
    }
    assert_shows(pty, "sideways.");
    pty_send(pty, RIGHT);
    pty_expect(pty, "SPY     W   .   .   .   .   .   .   .   .   .   .   .   .   =   =");
    assert_shows(pty, "does not end the game.");
    pty_send(pty, RIGHT RIGHT);
    pty_expect(pty, "! a hint");
    pty_send(pty, ESCAPE);
    pty_expect(pty, "Two players");
}

Test(game, the_guided_game_can_be_followed_to_a_win)
{
    static const char *const steps[][2] = {
        {"b5 Enter.", "b3\rb5\r"}, {"e5.", "e4\re5\r"}, {"wait.", "d3\rc8\r"},
        {"d6.", "c8\rd6\r"},       {"c7.", "c6\rc7\r"}, {"The way is clear", "c7\rc8\r"}};
    Pty *pty = open_menu("3b3\rb4\r");

    pty_expect(pty, "for now play b3-b5");
    for (size_t i = 0; i < sizeof steps / sizeof steps[0]; ++i) {
        pty_expect(pty, format(" %s", steps[i][0]));
        pty_send(pty, steps[i][1]);
    }
    pty_expect(pty, "Red wins: an officer");
    assert_shows(pty, "You have won");
}

Test(replay, steps_forwards_and_back_in_any_view)
{
    char *path = source_path("tests/vectors/games/game-02.jmc");
    int plies = load(path)->plies;
    Pty *pty = PTY_JMC("replay", path);

    pty_expect(pty, format("Move 0 of %d, showing both armies", plies));
    pty_send(pty, RIGHT RIGHT RIGHT LEFT);
    pty_expect(pty, "Move 3 of");
    pty_expect(pty, "Move 2 of");
    assert_shows(pty, move_text(load(path)->moves[1]).text);
    pty_send(pty, "\t\t\t");
    pty_expect(pty, "the public view");
    assert_lacks(pty, SECRET);
    pty_send(pty, " ");
    pty_expect(pty, "Move 4 of");
    pty_send(pty, "\033[F");
    pty_expect(pty, " wins");
    assert_shows(pty, format("Move %d of", plies));
    pty_send(pty, "q");
    cr_assert_eq(pty_finish(pty), 0);
}

Test(replay, an_unfinished_game_stays_public_unless_asked)
{
    char *script = format("\"$JMC\" replay - <%s", game_after("b4-b5"));
    Pty *pty = pty_start((PtyOptions){0}, (const char *[]){"sh", "-c", script, NULL});

    pty_forbid(pty, SECRET);
    pty_expect(pty, "the public view");
    pty_send(pty, "\t\t\t");
    pty_expect(pty, "Show its hidden pieces?");
    pty_send(pty, "n" RIGHT);
    pty_expect(pty, "b4-b5 won");
    pty_forbid(pty, NULL);
    pty_send(pty, "\ty");
    pty_expect(pty, SECRET);
}

static char *random_press(Random *rng)
{
    static const char keys[] = "abcdefghijklnoprstuvy12345678?\r\r\r\r\r\t\033\033\177\014\xE9[;";

    if (random_below(rng, 3) == 0) {
        return format("\033[<%d;%d;%d%c", random_below(rng, 3), random_below(rng, 90),
                      random_below(rng, 20), random_below(rng, 2) ? 'M' : 'm');
    }
    return format("%c", keys[random_below(rng, sizeof keys - 1)]);
}

Test(game, a_cat_on_the_keyboard_breaks_nothing)
{
    Random rng;

    random_seed(&rng, 1);
    for (int round = 0; round < 2; ++round) {
        char *path = round == 0 ? scratch_path("new.jmc") : game_after("");
        Pty *pty = PTY_JMC("play", path, "--blue=easy", "--nodes=20", "--threads=1", "--seed=1");

        pty_expect(pty, "q quit");
        for (int press = 0; press < 600; ++press) {
            pty_send(pty, random_press(&rng));
        }
        /* Out of any page, and then out of the game and any review of it. */
        pty_send(pty, "0~\0330\0330\0330qyqyqyqy");
        cr_assert_eq(pty_finish(pty), 0);
        cr_assert_eq(load(path)->player[BLUE], PLAYER_EASY);
    }
}
