#include "record/notation.h"
#include "record/record.h"
#include "review/review.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <poll.h>

static const Limits quick = {.nodes = 2000, .threads = 1};
static Record record;
static History game;

static Move move_of(const char *text)
{
    Move move;

    cr_assert(parse_move(text, &move));
    return move;
}

/* `pieces` is like "r:maj:c7 b:gen:a5". Red is to move. */
static void set_up(const char *pieces)
{
    Position position = {.turn = RED};

    for (char *word = strtok(format("%s", pieces), " "); word != NULL; word = strtok(NULL, " ")) {
        PieceType type = HIDDEN;
        Square square = NO_SQUARE;

        cr_assert(parse_type(format("%.3s", word + 2), &type) && parse_square(word + 6, &square));
        position.board[square] = PIECE(word[0] == 'r' ? RED : BLUE, type);
    }
    record_init(&record, 0);
    record_place(&record, &position);
    record_history(&record, 0, RED, &game);
}

static void play(const char *text)
{
    cr_assert(record_play(&record, move_of(text).from, move_of(text).to));
    record_history(&record, record.plies, RED, &game);
}

/* The odds of a player who has guessed every piece. */
static const Analysis *true_odds(void)
{
    static Analysis analysis;

    analysis = (Analysis){0};
    for (Square square = 0; square < BOARD_CELLS; ++square) {
        if (BELONGS_TO(record.now.truth.board[square], BLUE)) {
            analysis.odds[square][TYPE_OF(record.now.truth.board[square])] = 1;
        }
    }
    return &analysis;
}

Test(motive, names_what_a_move_does)
{
    static const struct {
        const char *pieces;
        const char *move;
        MotiveKind kind;
        const char *other;
    } cases[] = {
        {"r:maj:c7 b:cap:a5", "c7-c8", MOTIVE_TAKES_HQ, NULL},
        {"r:maj:c7 b:cap:c8", "c7-c8", MOTIVE_STORMS_HQ, "c8"},
        {"r:tnk:c7 b:cap:c8", "c7-c8", MOTIVE_WINS_PIECE, "c8"},
        {"r:tnk:b2 b:maj:c2", "b2-c2", MOTIVE_STOPS_RAIDER, "c2"},
        {"r:pln:a2 b:min:a7 b:maj:f8", "a2-a7", MOTIVE_CLEARS_MINE, "a7"},
        {"r:cap:b4 b:cap:b5", "b4-b5", MOTIVE_TRADES, "b5"},
        {"r:cav:b4 b:gen:b5", "b4-b5", MOTIVE_PROBES, "b5"},
        {"r:cap:c2 b:gen:b5", "c2-c1", MOTIVE_GUARDS_HQ, NULL},
        {"r:cap:b4 b:gen:b5", "b4-a4", MOTIVE_ESCAPES, "b5"},
        {"r:spy:a4 b:gen:b5", "a4-b4", MOTIVE_THREATENS, "b5"},
        {"r:cap:f1 b:gen:a3", "f1-e1", MOTIVE_MEETS_RAIDER, "a3"},
        {"r:cap:f2 r:flg:e3 b:gen:a8", "f2-e2", MOTIVE_BACKS_FLAG, "e3"},
        {"r:maj:a4 b:gen:f8", "a4-b4", MOTIVE_MARCHES, NULL},
        {"r:cap:b4 r:gen:b3 b:gen:f8", "b4-a4", MOTIVE_MAKES_WAY, "b3"},
        {"r:cap:a4 b:gen:f8", "a4-b4", MOTIVE_ADVANCES, NULL},
        {"r:cap:c3 b:gen:f8", "c3-c2", MOTIVE_FALLS_BACK, NULL},
        {"r:cap:b4 b:gen:f8", "b4-a4", MOTIVE_WAITS, NULL},
        {"r:cav:b4 b:gen:b5", "b4-b5", FLAW_LONG_ODDS, "b5"},
        {"r:gen:b4 b:flg:b5 b:spy:b6", "b4-b5", FLAW_LONG_ODDS, "b5"},
        {"r:gen:c1 b:maj:a3", "c1-e1", FLAW_LEAVES_HQ, "a3"},
        {"r:cap:e2 r:flg:e3 b:gen:a8", "e2-f2", FLAW_LEAVES_FLAG, "e3"},
        {"r:cap:a4 b:pln:b8", "a4-b4", FLAW_WALKS_INTO_DANGER, "b8"},
        {"r:gen:a4 b:pln:b8", "a4-b4", MOTIVE_NONE, NULL},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; ++i) {
        bool is_flaw = cases[i].kind >= FLAW_LONG_ODDS || cases[i].kind == MOTIVE_NONE;

        set_up(cases[i].pieces);

        Motive found =
            (is_flaw ? flaw_of : motive_of)(&game.now.seen, true_odds(), move_of(cases[i].move));

        cr_expect_eq(found.kind, cases[i].kind, "%s: %d", cases[i].pieces, found.kind);
        cr_expect_str_eq(found.other == NO_SQUARE ? ""
                                                  : format("%s", square_text(found.other).text),
                         cases[i].other != NULL ? cases[i].other : "");
    }
}

Test(judgement, a_missed_win_is_a_blunder)
{
    Judgement judgement;

    set_up("r:maj:c7 b:maj:c2");
    play("c7-b7");
    judge_move(&game, 0, 0, &quick, &judgement);
    cr_assert_eq(judgement.grade, GRADE_BLUNDER);
    cr_assert_eq(judgement.best.to, BLUE_HQ);
    cr_assert_eq(judgement.best_chance, 100);
    cr_assert_eq(judgement.motive.kind, MOTIVE_TAKES_HQ);
}

Test(judgement, tells_bad_luck_from_a_bad_move)
{
    Judgement lucky;
    Judgement unlucky;

    set_up("r:gen:c7 r:cav:a1 b:cap:c8 b:maj:c3");
    play("c7-c8");
    judge_move(&game, 0, 0, &quick, &lucky);
    set_up("r:gen:c7 r:cav:a1 b:spy:c8 b:maj:c3");
    play("c7-c8");
    judge_move(&game, 0, 0, &quick, &unlucky);

    cr_assert(lucky.grade == unlucky.grade && lucky.played_chance == unlucky.played_chance);
    cr_assert_eq(lucky.chance_after, 100);
    cr_assert_neq(lucky.luck, LUCK_BAD);
    cr_assert_lt(unlucky.chance_after, unlucky.played_chance);
    cr_assert_eq(unlucky.luck, LUCK_BAD);
}

static void load_game(const char *relative, Side side)
{
    Error error;

    cr_assert(record_load(&record, source_path(relative), &error), "%s", error.text);
    record_history(&record, record.plies, side, &game);
}

Test(review, the_turning_points_are_the_three_widest_swings)
{
    TurningPoint points[MOST_TURNING_POINTS];
    int wider = 0;
    int least = 100;

    load_game("tests/vectors/games/game-02.jmc", BLUE);

    Review *review = review_open(&game, 0, &quick);

    while (review_progress(review) < 100) {
        poll(NULL, 0, 10);
    }
    cr_assert_eq(review_turning_points(review, points), MOST_TURNING_POINTS);
    cr_assert(points[0].move < points[1].move && points[1].move < points[2].move);
    for (int i = 0; i < MOST_TURNING_POINTS; ++i) {
        int swing = abs(points[i].after - points[i].before);

        least = swing < least ? swing : least;
    }
    for (int move = 1; move <= game.plies; ++move) {
        cr_assert_neq(review_chance(review, move - 1), CHANCE_UNKNOWN);
        cr_assert_eq(review_judgement(review, move) != NULL, move % 2 == 0);
        wider += abs(review_chance(review, move) - review_chance(review, move - 1)) > least &&
                 move != points[0].move && move != points[1].move && move != points[2].move;
    }
    cr_assert_eq(wider, 0);
    cr_assert_eq(review_chance(review, game.plies), result_points(&game));
    review_close(review);
}

Test(review, closing_does_not_wait_for_the_search, .timeout = 60)
{
    load_game("docs/sample.jmc", RED);

    Review *review = review_open(&game, 0, &(Limits){.nodes = UINT64_MAX / 8});

    cr_assert_lt(review_progress(review), 100);
    review_close(review);
}

/* Every ending, and games from a position with either side to move. */
Test(judgement, has_an_opinion_of_every_piece_at_the_end)
{
    static const char *const names[] = {"end-hq-by-battle", "end-army-own-move", "end-blocked",
                                        "end-quiet",        "end-red-resigns",   "end-officers"};

    for (size_t i = 0; i < 2 * sizeof names / sizeof names[0]; ++i) {
        load_game(format("tests/vectors/games/%s.jmc", names[i / 2]), i % 2);
        for (Square square = 0; square < BOARD_CELLS; ++square) {
            float chances[TYPE_COUNT];
            float sum = 0;

            if (TYPE_OF(game.now.seen.board[square]) == HIDDEN) {
                judge_piece(&game, game.plies, 0, square, chances);
                for (PieceType type = 0; type < TYPE_COUNT; ++type) {
                    sum += chances[type];
                }
                cr_assert_float_eq(sum, 1, 0.01, "%s", names[i / 2]);
            }
        }
    }
}

static Run plain(const char *path, const char *side, const char *threads)
{
    return JMC("review", path, "--view", side, "--plain", "--nodes", "1000", "--seed", "3",
               "--threads", threads);
}

Test(plain, prints_a_line_for_each_move_of_the_side)
{
    load_game("tests/vectors/games/game-02.jmc", BLUE);

    Run run = plain(source_path("tests/vectors/games/game-02.jmc"), "blue", "1");
    char *rest = run.out;

    cr_assert_eq(run.status, 0, "%s", run.err);
    for (uint16_t ply = 1; ply < record.plies; ply += 2) {
        char *start = format("%d %s ", ply + 1, move_text(record.moves[ply]).text);
        Game before;

        cr_assert(strncmp(rest, start, strlen(start)) == 0, "%s", rest);

        long played = strtol(rest + strlen(start), &rest, 10);
        Move best = move_of(format("%.5s", rest + 1));
        long most = strtol(rest + sizeof " b4-b5", &rest, 10);

        record_game_at(&record, ply, &before);
        cr_assert(is_legal(&before.truth, best.from, best.to));
        cr_assert(0 <= played && played <= most && most <= 100 && *rest++ == '\n');
    }
    cr_assert_str_empty(rest);
}

static char *saved_twin(const char *blue_pieces)
{
    char *path = scratch_path(format("%.5s.jmc", blue_pieces + 2));
    Error error;

    set_up(format("r:ltg:b4 r:maj:e3 r:pln:a1 r:min:c1 %s", blue_pieces));
    play("b4-b5");
    play("e6-e5");
    play("e3-e4");
    record_end(&record, RED, REASON_RESIGNATION);
    cr_assert(record_save(&record, path, &error), "%s", error.text);
    return path;
}

Test(plain, is_the_same_for_games_that_looked_the_same)
{
    char *first = saved_twin("b:cap:b5 b:gen:e6 b:min:c8");
    char *second = saved_twin("b:tnk:b5 b:spy:e6 b:col:c8");
    Run run = plain(first, "red", "1");

    cr_assert_eq(run.status, 0, "%s", run.err);
    cr_assert_not_null(strstr(run.out, "\n3 e3-e4 "));
    cr_assert_str_eq(run.out, plain(second, "red", "2").out);
    cr_assert_str_neq(plain(first, "blue", "1").out, plain(second, "blue", "1").out);
}

Test(plain, refuses_what_it_cannot_judge)
{
    char *sample = source_path("docs/sample.jmc");
    char *partial = scratch_path("partial.jmc");
    Error error;

    cr_assert_eq(JMC("review", sample, "--plain").status, 2);
    cr_assert_eq(JMC("review", sample, "--view", "all").status, 2);
    cr_assert_eq(plain(scratch_path("absent.jmc"), "red", "1").status, 1);

    Run run = JMC("review", source_path("tests/vectors/games/middle-1.jmc"));

    cr_assert(run.status == 1 && strstr(run.err, "not over") != NULL, "%s", run.err);

    record_init(&record, 0);
    record_conceal(&record, RED);
    cr_assert(record_save(&record, partial, &error));
    run = plain(partial, "red", "1");
    cr_assert(run.status == 1 && strstr(run.err, "army is unknown") != NULL, "%s", run.err);
}
