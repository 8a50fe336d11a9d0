#include "record/notation.h"

#include <string.h>

typedef struct {
    const char *id;
    const char *english;
    const char *kanji;
    const char *kana;
} TypeNames;

static const TypeNames type_names[TYPE_COUNT + 1] = {
    {"gen", "general", "大将", ""},
    {"ltg", "lieutenant general", "中将", ""},
    {"mjg", "major general", "少将", ""},
    {"pln", "plane", "飛行機", "ヒコーキ"},
    {"tnk", "tank", "戦車", "タンク"},
    {"col", "colonel", "大佐", ""},
    {"ltc", "lieutenant colonel", "中佐", ""},
    {"maj", "major", "少佐", ""},
    {"cap", "captain", "大尉", ""},
    {"lt1", "first lieutenant", "中尉", ""},
    {"lt2", "second lieutenant", "少尉", ""},
    {"cav", "cavalry", "騎兵", ""},
    {"eng", "engineer", "工兵", ""},
    {"spy", "spy", "スパイ", ""},
    {"min", "mine", "地雷", ""},
    {"flg", "flag", "軍旗", ""},
    {"?", "?", "?", ""},
};

static const char *const viewer_words[] = {"red", "blue", "public", "all"};
static const char *const winner_words[] = {"red", "blue", "draw"};
static const char *const outcome_words[] = {"", "won", "lost", "both"};
static const char *const reason_words[REASON_COUNT] = {"headquarters", "army",    "officers",
                                                       "blocked",      "quiet",   "resignation",
                                                       "agreement",    "forfeit", "time"};
static const char *const rule_words[RULE_COUNT] = {"tank-beats-engineer", "mine-survives",
                                                   "officers-needed", "no-back-flag"};

const char *type_id(PieceType type)
{
    return type_names[type].id;
}

const char *type_english(PieceType type)
{
    return type_names[type].english;
}

const char *type_kanji(PieceType type)
{
    return type_names[type].kanji;
}

const char *type_kana(PieceType type)
{
    return type_names[type].kana;
}

const char *side_word(Viewer side)
{
    return viewer_words[side];
}

const char *side_title(Side side)
{
    return side == RED ? "Red" : "Blue";
}

const char *winner_word(Winner winner)
{
    return winner_words[winner];
}

const char *reason_word(Reason reason)
{
    return reason_words[reason];
}

const char *ending_words(Winner winner, Reason reason)
{
    static const char *const endings[REASON_COUNT][DRAW + 1] = {
        [REASON_RESIGNATION] = {"blue resigns", "red resigns"},
        [REASON_AGREEMENT] = {[DRAW] = "draw agreed"},
        [REASON_FORFEIT] = {"blue forfeits", "red forfeits"},
        [REASON_TIME] = {"blue loses on time", "red loses on time"},
    };

    return endings[reason][winner];
}

const char *outcome_word(Outcome outcome)
{
    return outcome_words[outcome];
}

const char *rule_word(uint8_t bit)
{
    return rule_words[bit];
}

Word square_text(Square square)
{
    return (Word){{(char)('a' + FILE_OF(square)), (char)('1' + RANK_OF(square))}};
}

Word move_text(Move move)
{
    Word word;

    snprintf(word.text, sizeof word.text, "%.2s-%.2s", square_text(move.from).text,
             square_text(move.to).text);
    return word;
}

Word refereed_move_text(Move move)
{
    Word word;

    snprintf(word.text, sizeof word.text, "%.5s%s%s", move_text(move).text,
             move.outcome == NO_BATTLE ? "" : " ", outcome_word(move.outcome));
    return word;
}

static bool find_word(const char *word, const char *const *words, uint8_t count, uint8_t *index)
{
    for (uint8_t i = 0; i < count && *word != '\0'; ++i) {
        if (strcmp(word, words[i]) == 0) {
            *index = i;
            return true;
        }
    }
    return false;
}

static bool matches_with_hyphens(const char *word, const char *name)
{
    while (*name != '\0' && *word == (*name == ' ' ? '-' : *name)) {
        ++word;
        ++name;
    }
    return *word == '\0' && *name == '\0';
}

bool parse_type(const char *word, PieceType *type)
{
    for (PieceType each = 0; each < TYPE_COUNT && *word != '\0'; ++each) {
        const TypeNames *names = &type_names[each];

        if (strcmp(word, names->id) == 0 || matches_with_hyphens(word, names->english) ||
            strcmp(word, names->kanji) == 0 || strcmp(word, names->kana) == 0) {
            *type = each;
            return true;
        }
    }
    return false;
}

bool parse_side(const char *word, Side *side)
{
    return find_word(word, viewer_words, SIDE_COUNT, side);
}

bool parse_viewer(const char *word, Viewer *viewer)
{
    return find_word(word, viewer_words, VIEWER_ALL + 1, viewer);
}

bool parse_winner(const char *word, Winner *winner)
{
    return find_word(word, winner_words, DRAW + 1, winner);
}

bool parse_reason(const char *word, Reason *reason)
{
    return find_word(word, reason_words, REASON_COUNT, reason);
}

bool parse_outcome(const char *word, Outcome *outcome)
{
    return find_word(word, outcome_words, OUTCOME_BOTH + 1, outcome);
}

bool parse_rule(const char *word, Rules *rule)
{
    uint8_t bit = 0;

    if (!find_word(word, rule_words, RULE_COUNT, &bit)) {
        return false;
    }
    *rule = (Rules)(1U << bit);
    return true;
}

static Square square_at(const char *text)
{
    if (text[0] < 'a' || text[0] > 'f' || text[1] < '1' || text[1] > '8') {
        return NO_SQUARE;
    }
    return square_of(SQUARE(text[0] - 'a', text[1] - '1'));
}

bool parse_square(const char *word, Square *square)
{
    if (strlen(word) != 2 || square_at(word) == NO_SQUARE) {
        return false;
    }
    *square = square_at(word);
    return true;
}

bool parse_move(const char *word, Move *move)
{
    if (strlen(word) != 5 || word[2] != '-' || square_at(word) == NO_SQUARE ||
        square_at(word + 3) == NO_SQUARE) {
        return false;
    }
    *move = (Move){square_at(word), square_at(word + 3), NO_BATTLE};
    return true;
}

bool parse_number(const char *word, uint64_t most, uint64_t *number)
{
    uint64_t value = 0;

    do {
        uint64_t digit = (uint64_t)(*word - '0');

        if (digit > 9 || digit > most || value > (most - digit) / 10) {
            return false;
        }
        value = value * 10 + digit;
    } while (*++word != '\0');
    *number = value;
    return true;
}

bool parse_date(const char *word, char *date)
{
    static const uint8_t days_in[] = {31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    char fields[3][5];
    char extra = 0;
    uint64_t year = 0;
    uint64_t month = 0;
    uint64_t day = 0;

    if (sscanf(word, "%4[0-9]%*1[./-]%2[0-9]%*1[./-]%2[0-9]%c", fields[0], fields[1], fields[2],
               &extra) != 3 ||
        !parse_number(fields[0], 9999, &year) || year < 1000 ||
        !parse_number(fields[1], sizeof days_in, &month) || month == 0 ||
        !parse_number(fields[2], days_in[month - 1], &day) || day == 0) {
        return false;
    }
    if (month == 2 && day == 29 && year % (year % 100 == 0 ? 400 : 4) != 0) {
        return false;
    }
    snprintf(date, sizeof "YYYY-MM-DD", "%04u-%02u-%02u", (unsigned)year % 10000,
             (unsigned)month % 100, (unsigned)day % 100);
    return true;
}

/* Reads digits with at most three decimal places, in thousandths, and passes over them. */
static bool take_decimal(const char **text, uint32_t most, uint32_t *thousandths)
{
    enum { ONE = 1000 };
    const char *start = *text;
    const char *at = start;
    uint32_t value = 0;

    for (; *at >= '0' && *at <= '9' && value <= most * ONE; ++at) {
        value = value * 10 + (uint32_t)(*at - '0') * ONE;
    }
    if (at > start && at[0] == '.' && at[1] >= '0' && at[1] <= '9') {
        ++at;
        for (uint32_t place = ONE / 10; place > 0 && *at >= '0' && *at <= '9'; place /= 10) {
            value += (uint32_t)(*at++ - '0') * place;
        }
    }
    *text = at;
    *thousandths = value;
    return at > start && value <= most * ONE;
}

bool parse_time_control(const char *word, TimeControl *control)
{
    enum { MINUTE = 60, MOST_MINUTES = 24 * 60, MOST_SECONDS = 60 * 60 };
    uint32_t minutes;
    uint32_t seconds = 0;

    if (!take_decimal(&word, MOST_MINUTES, &minutes) || minutes == 0) {
        return false;
    }
    if (*word == '+') {
        ++word;
        if (!take_decimal(&word, MOST_SECONDS, &seconds)) {
            return false;
        }
    }
    if (*word == '\0') {
        *control = (TimeControl){minutes * MINUTE, seconds};
    }
    return *word == '\0';
}

void print_position(FILE *out, const Piece *board, const char *indent)
{
    for (int rank = RANK_COUNT - 1; rank >= 0; --rank) {
        fputs(indent, out);
        for (int file = 0; file < FILE_COUNT; ++file) {
            Square square = SQUARE(file, rank);
            Piece piece = board[square];
            Word entry = {"."};

            if (!is_square(square)) {
                continue;
            }
            if (piece != EMPTY) {
                snprintf(entry.text, sizeof entry.text, "%c:%s", side_word(SIDE_OF(piece))[0],
                         type_id(TYPE_OF(piece)));
            }
            fprintf(out, file == FILE_COUNT - 1 ? "%s\n" : "%-5s ", entry.text);
        }
    }
}
