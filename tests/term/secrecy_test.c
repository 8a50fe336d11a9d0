/* Two games that differ only in what one player may not know must look the same to that player,
 * byte for byte. */
#include "core/legal.h"
#include "record/formation.h"
#include "record/notation.h"
#include "tests/term/player.h"

#include <stdio.h>
#include <string.h>

enum { TWINS = 2 };

typedef struct {
    Side watcher;
    Record records[TWINS];
    Pty *ptys[TWINS];
    size_t compared[TWINS]; /* how much of each output has been dealt with */
    size_t total;
    Random rng;
} Twins;

static Twins twins;

static void play_at_random(Record *record, int plies)
{
    Move moves[MAX_MOVES];

    while (record->plies < plies) {
        uint8_t count = legal_moves(&record->now.truth, moves);
        Move move = moves[random_below(&twins.rng, count)];

        record_play(record, move.from, move.to);
        if (record->now.truth.phase == PHASE_OVER) {
            record_rewind(record, (uint16_t)(record->plies - 1));
        }
    }
}

static bool replays_alike(Record *twin, const Record *original, const PieceType *formation)
{
    Error error;

    if (!formation_check(formation, 0, &error)) {
        return false;
    }
    record_deploy(twin, OPPONENT(twins.watcher), formation, true);
    for (uint16_t ply = 0; ply < original->plies; ++ply) {
        Move move = original->moves[ply];

        if (!record_play(twin, move.from, move.to) || twin->moves[ply].outcome != move.outcome) {
            return false;
        }
    }
    return twin->now.truth.phase == PHASE_PLAY;
}

static void disguise_army(Record *twin, const Record *original)
{
    PieceType first[ARMY_SIZE];
    PieceType kept[ARMY_SIZE];
    int differences = 0;

    formation_of(original->start.truth.board, OPPONENT(twins.watcher), first);
    memcpy(kept, first, sizeof kept);
    for (int attempt = 0; attempt < 400; ++attempt) {
        PieceType tried[ARMY_SIZE];
        uint8_t one = random_below(&twins.rng, ARMY_SIZE);
        uint8_t other = random_below(&twins.rng, ARMY_SIZE);

        memcpy(tried, kept, sizeof tried);
        tried[one] = kept[other];
        tried[other] = kept[one];
        if (replays_alike(twin, original, tried)) {
            memcpy(kept, tried, sizeof kept);
        }
    }
    cr_assert(replays_alike(twin, original, kept));
    for (int i = 0; i < ARMY_SIZE; ++i) {
        differences += kept[i] != first[i];
    }
    cr_assert_geq(differences, 10);
}

static void make_twins(uint32_t seed, Side watcher, int plies)
{
    Record *original = &twins.records[0];
    PieceType formation[ARMY_SIZE];

    twins.watcher = watcher;
    random_seed(&twins.rng, seed);
    record_init(original, 0);
    for (Side side = RED; side < SIDE_COUNT; ++side) {
        setup_shuffle(&twins.rng, original->start.truth.board, 0, side);
        formation_of(original->start.truth.board, side, formation);
        record_deploy(original, side, formation, true);
    }
    play_at_random(original, plies);
    twins.records[1] = *original;
    disguise_army(&twins.records[1], original);
    twins.records[1].guess[OPPONENT(watcher)][setup_square(watcher, 0)] = SPY;
}

static char *save(const Record *record, int twin)
{
    char *path = scratch_path(format("twin-%d.jmc", twin));
    Error error;

    cr_assert(record_save(record, path, &error), "%s", error.text);
    return path;
}

static void send_both(const char *keys)
{
    pty_send(twins.ptys[0], keys);
    pty_send(twins.ptys[1], keys);
}

static void expect_both(const char *text)
{
    pty_expect(twins.ptys[0], text);
    pty_expect(twins.ptys[1], text);
}

static void compare_output(void)
{
    size_t sizes[TWINS];
    const char *first = pty_bytes(twins.ptys[0], &sizes[0]) + twins.compared[0];
    const char *second = pty_bytes(twins.ptys[1], &sizes[1]) + twins.compared[1];
    size_t size = sizes[0] - twins.compared[0];
    size_t same = 0;

    while (same < size && first[same] == second[same]) {
        ++same;
    }
    if (same < size || size != sizes[1] - twins.compared[1]) {
        char *parting = format("%.80s | %.80s", first + same, second + same);

        text_make_safe(parting);
        cr_assert_fail("byte %zu of %zu differs: %s\n%s", same, size, parting,
                       pty_screen(twins.ptys[0]));
    }
    twins.total += size;
    memcpy(twins.compared, sizes, sizeof sizes);
}

/* Whatever a player may do in private without changing the position. */
static char *fidget(Side side, bool arranging, uint32_t seed)
{
    static const char *const in_set_up[] = {"ru", "nnuu", "gn", "xn", "lk"};
    static const char *const in_play[] = {"b4\r\033", "e5\r\033", "tjj\033", "?ll\033", "xn",
                                          "on",       "a1",       "f8",      "hhk",     "c1\r\033"};
    char *keys = format("%s", "");
    Random rng;

    random_seed(&rng, seed);
    for (int count = random_below(&rng, 4); count >= 0; --count) {
        const char *next = arranging
                               ? in_set_up[random_below(&rng, sizeof in_set_up / sizeof *in_set_up)]
                               : in_play[random_below(&rng, sizeof in_play / sizeof *in_play)];

        /* The digit ends any ESCAPE, which would otherwise join an `o` or wait for more. */
        keys = format("%s%s0", keys, next);
    }
    /* A guess at the piece in the enemy's headquarters, if there is one. */
    return arranging ? keys
                     : format("%s%sp%d\0330", keys, side == RED ? "c8" : "c1", (int)(1 + seed % 9));
}

/* One player's turn, from the hand-over to the key that makes the screen public again. */
static void take_turn(Side side, const char *keys, const char *last_key, uint32_t seed)
{
    bool arranging = *last_key == 'g';

    expect_both(side == RED ? "press z" : "press m");
    send_both(side == RED ? "z" : "m");
    expect_both(format("%s...", side_title(side)));
    compare_output();
    for (int twin = 0; twin < TWINS; ++twin) {
        uint32_t habits = side == twins.watcher ? seed : seed + 1000U * (uint32_t)twin;

        pty_expect_gone(twins.ptys[twin], PUBLIC_KEYS);
        pty_send(twins.ptys[twin], format("%s%s", fidget(side, arranging, habits), keys));
        catch_up(twins.ptys[twin]);
        if (arranging) {
            pty_send(twins.ptys[twin], "g");
            pty_expect(twins.ptys[twin], "ready?");
        }
        if (side != twins.watcher) {
            pty_bytes(twins.ptys[twin], &twins.compared[twin]);
        }
    }
    send_both(arranging ? "y" : last_key);
}

static void play_twins(PtyOptions options, const char *option, const char *first_keys)
{
    static Record unfinished;
    const Record *original = &twins.records[0];
    PieceType formation[ARMY_SIZE];

    for (int twin = 0; twin < TWINS; ++twin) {
        record_init(&unfinished, 0);
        for (Side side = RED; side < SIDE_COUNT; ++side) {
            formation_of(twins.records[twin].start.truth.board, side, formation);
            record_deploy(&unfinished, side, formation, false);
        }
        twins.ptys[twin] =
            PTY_JMC_WITH(options, "play", save(&unfinished, twin), "--seed=5", option);
    }
    expect_both("press z");
    send_both(first_keys);
    take_turn(RED, "", "g", 1);
    take_turn(BLUE, "", "g", 2);
    for (uint16_t ply = 0; ply < original->plies; ++ply) {
        take_turn(ply % 2, keys_for(original->moves[ply]), "\r", 3U + ply);
    }
    expect_both("to move: press");
    for (int twin = 0; twin < TWINS; ++twin) {
        quit(twins.ptys[twin]);
        cr_assert_eq(load(scratch_path(format("twin-%d.jmc", twin)))->plies, original->plies);
    }
    compare_output();
    cr_assert_gt(twins.total, 1000UL * original->plies);
}

Test(secrecy, red_sees_the_same_bytes)
{
    make_twins(1, RED, 16);
    play_twins((PtyOptions){0}, NULL, "");
}

Test(secrecy, blue_sees_the_same_bytes)
{
    make_twins(2, BLUE, 40);
    play_twins((PtyOptions){0}, "--no-animation", "");
}

Test(secrecy, the_same_bytes_without_colour)
{
    make_twins(3, RED, 20);
    play_twins((PtyOptions){.setting = "NO_COLOR=1", .term = "screen"}, "--no-animation", "");
}

Test(secrecy, the_same_bytes_with_icons)
{
    make_twins(4, BLUE, 4);
    play_twins((PtyOptions){.rows = 56, .columns = 150}, "--no-animation", "");
}

Test(secrecy, the_same_bytes_on_the_bbc_screen)
{
    make_twins(5, RED, 3);
    play_twins((PtyOptions){.rows = 59, .columns = 160}, NULL, "v");
}

Test(secrecy, the_same_bytes_in_sixel)
{
    make_twins(7, BLUE, 4);
    play_twins((PtyOptions){0}, "--no-animation", HAS_SIXEL "v");
    cr_assert_not_null(strstr(pty_bytes(twins.ptys[0], NULL), "q\"1;1;320;224"));
}

static void compare_command(char *const *paths, const char *command, const char *view,
                            const char *first, const char *second)
{
    Run one = JMC(command, paths[0], "--view", view, first, second);
    Run other = JMC(command, paths[1], "--view", view, first, second);

    cr_assert(one.status == 0 && other.status == 0, "%s: %s", command, one.err);
    cr_assert(one.out_size > 0 && one.out_size == other.out_size &&
                  memcmp(one.out, other.out, one.out_size) == 0,
              "jmc %s --view %s %s differs", command, view, first);
}

Test(secrecy, the_commands_print_the_same_bytes)
{
    for (uint32_t seed = 10; seed < 14; ++seed) {
        make_twins(seed, seed % 2, 60);

        char *paths[TWINS] = {save(&twins.records[0], 0), save(&twins.records[1], 1)};
        const char *views[] = {side_word(twins.watcher), "public"};

        for (int i = 0; i < 2; ++i) {
            compare_command(paths, "show", views[i], "--ply=60", NULL);
            compare_command(paths, "show", views[i], "--ply=31", "--plain");
            compare_command(paths, "shot", views[i], "-o-", NULL);
            compare_command(paths, "shot", views[i], "-o-", "--raw");
        }
        compare_command(paths, "notes", views[0], "--why", "--captured");
        cr_assert_str_neq(JMC("show", paths[0], "--view=all").out,
                          JMC("show", paths[1], "--view=all").out);
    }
}

Test(secrecy, a_replay_writes_the_same_bytes)
{
    make_twins(6, BLUE, 30);
    for (int twin = 0; twin < TWINS; ++twin) {
        twins.ptys[twin] = PTY_JMC("replay", save(&twins.records[twin], twin), "--view=blue");
    }
    expect_both("Move 0 of 30");
    send_both("\033[6~\033[6~tjj\033\033[F" LEFT LEFT "q");
    cr_assert(pty_finish(twins.ptys[0]) == 0 && pty_finish(twins.ptys[1]) == 0);
    compare_output();
    cr_assert_not_null(strstr(pty_bytes(twins.ptys[0], NULL), "Move 28 of 30"));
}
