#include "base/text.h"
#include "record/formation.h"
#include "record/record.h"
#include "tests/record/armies.h"
#include "tests/support/sheet.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <glob.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

static Record record;
static Error error;

static bool parse(const char *text)
{
    return record_parse(&record, "f", (const uint8_t *)text, strlen(text), &error);
}

static char *printed(void)
{
    cr_assert(record_save(&record, scratch_path("printed"), &error), "%s", error.text);
    return slurp(scratch_path("printed"), NULL);
}

Test(reading, every_typed_file_reads_as_the_clean_one)
{
    char *clean = slurp(source_path("tests/vectors/typed/clean.jmc"), NULL);
    glob_t found;

    cr_assert_eq(glob(source_path("tests/vectors/typed/*"), 0, NULL, &found), 0);
    cr_assert_geq(found.gl_pathc, 36);
    for (size_t i = 0; i < found.gl_pathc; ++i) {
        const char *path = found.gl_pathv[i];
        PieceType formation[ARMY_SIZE];

        if (strcmp(strrchr(path, '.'), ".jmc") == 0) {
            cr_assert(record_load(&record, path, &error), "%s", error.text);
            cr_assert_str_eq(printed(), clean, "%s", path);
        } else {
            cr_assert(formation_load(formation, path, 0, &error), "%s", error.text);
            cr_assert_arr_eq(formation, stock_formations[0], ARMY_SIZE, "%s", path);
        }
    }
    globfree(&found);
}

Test(reading, every_bad_file_is_refused_at_its_line)
{
    static Sheet cases;

    sheet_read(&cases, "tests/vectors/bad/expected.tsv");
    for (size_t row = 1; row < cases.rows; ++row) {
        char *path = source_path(format("tests/vectors/bad/%s", cases.cell[row][0]));
        const char *lines = *cases.cell[row][1] == '-' ? "1" : cases.cell[row][1];
        const char *dash = strchr(lines, '-');
        Run run = JMC("check", path);

        cr_assert_eq(run.status, 1);
        cr_assert_eq(strncmp(run.err, path, strlen(path)), 0);

        int line = atoi(run.err + strlen(path) + 1);
        cr_assert(line >= atoi(lines) && line <= atoi(dash ? dash + 1 : lines), "%s", run.err);
    }
}

Test(reading, errors_give_the_line_and_cause_and_name_no_piece_in_play)
{
    static const char *const cases[][2] = {
        {"hello\n", "f:1: not a game record: it has no \"jmc 1\" line"},
        {"b4-b5\njmc 1\n" ARMIES, "f:1: expected the header \"jmc 1\" above this line"},
        {"cap ltg pln tnnk\njmc 1\n" ARMIES, "f:1: expected the header \"jmc 1\" above this line"},
        {"jmc 3\nnovelty\n" ARMIES, "f:1: written by a newer jmc: this one reads versions 1 to 2"},
        {"jmc 2\n" ARMIES,
         "f:1: version 2 needs the line \"variant 23\": was this written by a newer jmc?"},
        {"jmc 2\nvariant 31\n" ARMIES, "f:2: this jmc plays only \"variant 23\""},
        {"jmc 1\nred-time 5\n" ARMIES, "f:2: a time needs a \"clock\" line"},
        {"jmc 1\ndate 2026-02-29\n",
         "f:2: \"date\" takes a day as year-month-day, such as 2026-12-31, not \"2026-02-29\""},
        {"jmc 1\ndate 01/02/2026\n",
         "f:2: \"date\" takes a day as year-month-day, such as 2026-12-31, not \"01/02/2026\""},
        {"jmc 1\r\nturn up\r\n" ARMIES, "f:2: \"turn\" takes red or blue, not \"up\""},
        {"jmc 1\nrules\nrules\n", "f:3: \"rules\" was already given on line 2"},
        {"jmc 1\nred\n" ARMY "moves\n", "f:7: Blue's formation is missing"},
        {"jmc 1\n" ARMIES "quiet 3\n", "f:12: \"quiet\" is only for a position"},
        {"jmc 1\n" ARMIES "gen spy min\n", "f:12: a row of pieces where none belongs"},
        {"jmc 1\n" ARMIES "b4-b5\n", "f:12: moves belong below a \"moves\" line"},
        {"jmc 1\n" ARMIES "red-guess a1 gen\n", "f:12: no enemy piece started on that square"},
        {"jmc 1\n" ARMIES "moves\nc1-c2\n", "f:13: c1-c2: not a legal move"},
        {"jmc 1\n" ARMIES "moves\nb4-b5 e5-e4 b3-b4 won\n",
         "f:13: b3-b4: there was no battle, so there is no outcome"},
        {"jmc 1\n" ARMIES "moves\ngen\n",
         "f:13: expected a move such as \"b4-b5\" or \"b4-b5 won\", or an ending such as \"red "
         "resigns\""},
        {"jmc 1\n" ARMIES "moves\nred resigns\ndraw agreed\n", "f:14: the game is already over"},
        {"jmc 1\nrules \033[2j\n", "f:2: no house rule \"?[2j\": there are tank-beats-engineer, "
                                   "mine-survives, officers-needed and no-back-flag"},
        {"jmc 1\n\n\x81\n", "f:3: the text is neither UTF-8 nor Shift_JIS nor Windows-1252"},
        {"jmc 1\n# \x82\xA0\n# \x82\n",
         "f:3: the text is neither UTF-8 nor Shift_JIS nor Windows-1252"},
        {"jmc 1\nred-name Zoë\n# caf\xE9\n", "f:3: the text is not valid UTF-8"},
        {"tank plane spy generl\njmc 1\n", "f:1: expected the header \"jmc 1\" above this line"},
        {"captain lieutenant general plane tank major general first lieutenant\njmc 1\n",
         "f:1: expected the header \"jmc 1\" above this line"},
        {"cap ltg pln x y z\njmc 1\n", "f:1: expected the header \"jmc 1\" above this line"},
        {"Rules: mine-survives\njmc 1\n", "f:1: expected the header \"jmc 1\" above this line"},
        {"jmc 1\nposition\nr:min . . . .\n. . . . . .\n. . . . . .\n. . . . . .\n"
         ". . . . . .\n. . . . . .\n. . . . . .\n. . . . .\n",
         "f:3: a mine may not stand in the enemy's half"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; ++i) {
        cr_assert_not(parse(cases[i][0]), "%s", cases[i][0]);
        cr_assert_str_eq(error.text, cases[i][1]);
    }
}

Test(reading, titles_and_other_loose_forms_change_nothing)
{
    static const char *const forms[] = {
        "JMC 2026\nRed against Blue\nRules of the club\njmc 1\n" ARMIES "moves\nb4-b5\n",
        "#note\njmc 1 #\nblue\n" ARMY "red\n" ARMY "rules\nmoves\n1.b4 × b5 WON # b5-b4\n",
        "2026\n3 games\njmc,1,\n" ARMIES "moves,,\n1,b4━b5,won\n",
        "jmc 1\n" ARMIES "\"moves\"\n,,,\n\"１．ｂ４－ｂ５ won\",\"\"\n",
        "The spy, the tank and the general\nSpy, tank and general\njmc 1\n" ARMIES "moves\nb4 b5\n",
        "Tank traps, mine fields, plane raids\njmc 1\n" ARMIES "Moves:\n1) b4 b5 won.\n",
        "Red:\njmc 1\nRed:\n" ARMY "Blue:\n" ARMY "moves#all\n1)b4-b5!#note\n",
        "jmc 1\n" ARMIES "moves\n1: b4\x96"
        "b5\n",
        "jmc 1\n" ARMIES "moves\nb4\xD7"
        "b5\n",
        "jmc 1\n" ARMIES "moves\nb4\xB0"
        "b5\n",
    };

    cr_assert(parse("jmc 1\n" ARMIES "moves\nb4-b5 won\n"));

    char *clean = printed();
    for (size_t i = 0; i < sizeof forms / sizeof forms[0]; ++i) {
        cr_assert(parse(forms[i]), "%s", error.text);
        cr_assert_str_eq(printed(), clean);
    }
}

Test(reading, an_ending_may_be_a_sentence)
{
    cr_assert(parse("jmc 1\n" ARMIES "Moves:\n1) b4 b5 e5 e4\nBlue resigns.\n"), "%s", error.text);
    cr_assert(record.plies == 2 && record.now.truth.winner == RED);
    cr_assert_eq(record.now.truth.reason, REASON_RESIGNATION);
}

Test(reading, an_error_quotes_its_word_unless_that_is_like_a_piece)
{
    static const char *const cases[][2] = {
        {"moves\nb4-b5 win", "win"},
        {"moves\nb4-bb5", "b4-bb5"},
        {"moves\n1. b4 to b5", "to"},
        {"moves\nb4", "b4"},
        {"moves\nred resings", "resings"},
        {"moves\n投了", "投了"},
        {"moves\n\033[2j", "?[2j"},
        {"mvoes", "mvoes"},
        {"red-player hrad", "hrad"},
        {"moves\nb4-b5 (general)", NULL},
        {"moves\nb4-b5 tnnk", NULL},
        {"moves\nlgt", NULL},
        {"moves\nb4-b5 liutenant", NULL},
        {"moves\nb4gen-b5", NULL},
        {"moves\nb4-b5 大蒋", NULL},
        {"moves\nr:flg", NULL},
        {"sppy", NULL},
        {"turn ﾀﾝｸ", NULL},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; ++i) {
        cr_assert_not(parse(format("jmc 1\n" ARMIES "%s\n", cases[i][0])));

        const char *quote = strstr(error.text, ", not \"");
        cr_assert_str_eq(quote != NULL ? quote : "",
                         cases[i][1] != NULL ? format(", not \"%s\"", cases[i][1]) : "", "%s",
                         error.text);
    }
}

static void expect_names_read(const char *encoding, const char *const *names)
{
    iconv_t converter = iconv_open(encoding, "UTF-8");

    for (; *names != NULL; ++names) {
        char typed[64] = "";
        char *in = (char *)*names;
        char *out = typed;
        size_t left = strlen(in);
        size_t room = sizeof typed - 1;

        cr_assert_eq(iconv(converter, &in, &left, &out, &room), 0, "%s", *names);
        cr_assert(parse(format("jmc 1\nred-name %s\n" ARMIES, typed)), "%s", error.text);
        cr_expect_str_eq(record.name[RED], *names, "%s read as %s", *names, record.name[RED]);
    }
    iconv_close(converter);
}

Test(reading, one_name_is_enough_to_tell_windows_1252_from_shift_jis)
{
    expect_names_read(
        "CP1252",
        (const char *[]){"O’Neil", "O’NEIL", "O‘Neil",   "I’m Al",      "Renée",      "José",
                         "JOSÉ",   "Émile",  "Müller",   "Dépôt",       "[café]",     "Größe",
                         "Åsa",    "Søren",  "Núñez",    "François",    "Šimon",      "Conceição",
                         "élève",  "ça va",  "À toi",    "rock’n’roll", "“Bold” Bob", "Ann–Marie",
                         "£5",     "Œuvre",  "« café »", "Zoë & Chloë", NULL});
    expect_names_read("CP932", (const char *[]){"田中",   "山田",  "佐藤",      "鈴木",   "高橋",
                                                "伊藤",   "林",    "東",        "南",     "谷",
                                                "関",     "誰",    "翔",        "凛",     "澪",
                                                "たろう", "ケン",  "ｹﾝ",        "ﾀﾅｶ",    "A組",
                                                "B班",    "A君",   "Aチーム",   "Team東", "vs山田",
                                                "3年2組", "第2局", "山田 Taro", NULL});
}

Test(reading, files_that_the_first_release_misread_have_their_right_values)
{
    static const char *const cases[][2] = {
        {"cp1252-comment", "0"}, {"cp1252-name", "0"}, {"title", "0"}, {"hash", "1"}};

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; ++i) {
        Run run = JMC("check", source_path(format("tests/vectors/found/%s.jmc", cases[i][0])));

        cr_assert_str_eq(run.out, format("plies %s\nresult unfinished\n", cases[i][1]), "%s",
                         run.err);
    }
    cr_assert(record_load(&record, source_path("tests/vectors/found/cp1252-name.jmc"), &error));
    cr_assert_str_eq(record.name[RED], "O’Neil");
}

Test(reading, half_width_kana_name_pieces)
{
    const char *text = "cap ltg ﾋｺｰｷ ﾀﾝｸ mjg lt1\neng tnk lt2 gen col ヒコ－キ\n"
                       "lt1 cav flg ｽﾊﾟｲ ltc eng\nlt2 maj min min cap";
    PieceType formation[ARMY_SIZE];

    cr_assert(formation_parse(formation, "f", (const uint8_t *)text, strlen(text), 0, &error));
    cr_assert_arr_eq(formation, stock_formations[0], ARMY_SIZE);
}

Test(reading, names_stay_as_typed_and_survive_a_save)
{
    static const char *const cases[][2] = {
        {"RED-NAME  Ｔｅａｍ ﾀﾝｸ; No. #1  # a note", "Ｔｅａｍ ﾀﾝｸ; No. #1"},
        {"red-name The \"Reds\", again", "The \"Reds\", again"},
        {"red-name \"A\" team", "\"A\" team"},
        {"red-name “A”", "“A”"},
        {"red-name,Team One,,\"\",", "Team One"},
        {"\"red-name\",\"One, \"\"Two\"\"\",,", "One, \"Two\""},
        {"\"red-name\";\"Team\";\"One\";;", "Team One"},
        {"\"red-name Team One\",,", "Team One"},
        {"red-name \"One # Two,\"", "One # Two,"},
        {"red-name # nobody", ""},
        {"red-name a\033]0;b\a\xC2\x9B", "a?]0;b??"},
    };

    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; ++i) {
        cr_assert(parse(format("jmc 1\n%s\n" ARMIES, cases[i][0])), "%s", error.text);
        cr_assert_str_eq(record.name[RED], cases[i][1], "%s", record.name[RED]);
        cr_assert(parse(printed()));
        cr_assert_str_eq(record.name[RED], cases[i][1]);
    }
}

Test(reading, the_limits_are_exact)
{
    static char text[MAX_FILE_BYTES + 2] = "jmc 1\n" ARMIES;
    size_t length = strlen(text);

    cr_assert(parse(format("%s#%*s\r\n", text, MAX_LINE_BYTES - 1, "")));
    cr_assert_not(parse(format("%s#%*s", text, MAX_LINE_BYTES, "")));
    cr_assert_str_eq(error.text, "f:12: the line is longer than the limit of 4096 bytes");

    memset(text + length, '\n', MAX_FILE_BYTES - length);
    cr_assert(parse(text));
    text[MAX_FILE_BYTES] = '\n';
    cr_assert_not(parse(text));
    cr_assert_str_eq(error.text, "f:1: the file is larger than the limit of 1048576 bytes");
}

Test(reading, our_own_additions_survive_a_save)
{
    static const char *const records[] = {
        "jmc 1\nblue-player hard\nred arranging\n" ARMY "blue\n" ARMY "moves\n",
        "jmc 1\nred arranging\n" ARMY "blue arranging\n" ARMY "moves\nred resigns\n",
        "jmc 1\n" ARMIES "red-guess e5 gen\nblue-guess c1 min\ndraw-offer blue\nmoves\nb4-b5 won\n",
        "jmc 1\nred-player remote\nred unknown\nblue\n" ARMY
        "net role guest\nmoves\nb4-b5 both\nresult red army\n",
        "jmc 2\nvariant 23\ndate 2028-02-29\n" ARMIES "moves\n",
        "jmc 2\nvariant 23\nblue-player bbc\n" ARMIES "moves\n",
        "jmc 2\nvariant 23\nclock 300000 0\nred-time 0\nblue-time 61234\n" ARMIES "moves\n",
        "jmc 2\nvariant 23\nred arranging\n" ARMY
        "blue unknown\naudit failed bad-army\nmoves\nblue forfeits\n",
        "jmc 2\nvariant 23\nblue-hints 2\n" ARMIES "moves\n",
        "jmc 2\nvariant 23\nred-take-backs 1\n" ARMIES "moves\n",
        "jmc 2\nvariant 23\n" ARMIES "moves\nred loses on time\n",
    };

    for (size_t i = 0; i < sizeof records / sizeof records[0]; ++i) {
        cr_assert(parse(records[i]), "%s", error.text);

        char *text = printed();
        for (char *indent = strstr(text, "  "); indent != NULL; indent = strstr(indent, "  ")) {
            memmove(indent, indent + 2, strlen(indent + 2) + 1);
        }
        cr_assert_str_eq(text, records[i]);
    }
}

Test(reading, an_unknown_army_is_filled_in_only_if_the_verdicts_fit_it)
{
    cr_assert(parse("jmc 1\nred unknown\nblue\n" ARMY "moves\nb4-b5 lost\n"));
    cr_assert_not(record_reveal(&record, stock_formations[0], &error));
    cr_assert(record_is_partial(&record));

    cr_assert(parse("jmc 1\nred unknown\nblue\n" ARMY "moves\nb4-b5 won\nblue resigns\n"));
    cr_assert(record_reveal(&record, stock_formations[0], &error));
    cr_assert_eq(record.now.truth.board[SQUARE(1, 4)], PIECE(RED, LIEUTENANT_GENERAL));
    cr_assert_eq(record.now.truth.reason, REASON_RESIGNATION);
}
