#include "term/screens/stats_page.h"

#include "term/device/terminal.h"
#include "term/preferences.h"
#include "term/widgets/columns.h"
#include "term/widgets/events.h"
#include "term/widgets/list.h"
#include "term/widgets/page.h"
#include "term/words/words.h"

#include <string.h>

enum { NAME_WIDTH = 20, COLUMN_COUNT = 8 };

static const struct {
    const char *heading;
    int width;
} columns[COLUMN_COUNT] = {
    {NC_("stats", "Games"), 6}, {NC_("stats", "Won"), 6},     {NC_("stats", "Drawn"), 7},
    {NC_("stats", "Lost"), 6},  {NC_("stats", "Score"), 7},   {NC_("stats", "Hints"), 8},
    {NC_("stats", "Undos"), 7}, {NC_("stats", "Unaided"), 9},
};

/* Where the table's lines go: to a file, or else to the page, which shows those that fit. */
typedef struct {
    FILE *out;
    Area area;
    int top;
    int count;
} Sheet;

static void put(Sheet *sheet, Style style, const char *line)
{
    int row = sheet->count++ - sheet->top;

    if (sheet->out != NULL) {
        fprintf(sheet->out, "%s\n", line);
    } else if (row >= 0 && row < sheet->area.height) {
        paint_text(sheet->area.row + row, sheet->area.column, sheet->area.width, style, line);
    }
}

static Phrase heading_of(const Stats *stats, const Score *score)
{
    const char *name = *score->player != '\0' ? score->player : stats->user;
    Phrase line = NO_WORDS;

    column_add_left(&line,
                    *name != '\0'
                        ? phrase(_("%s against"), column_fit(name, NAME_WIDTH - 9).text).text
                        : _("You against"),
                    NAME_WIDTH);
    for (int i = 0; i < COLUMN_COUNT; ++i) {
        column_add_right(&line, text_in_context(columns[i].heading), columns[i].width);
    }
    return line;
}

static Phrase line_of(const Score *score)
{
    enum { SCORE_COLUMN = 4 };
    int games = score->won + score->drawn + score->lost;
    int share = percent((float)(2 * score->won + score->drawn) / (float)(2 * games));
    const int figures[COLUMN_COUNT] = {
        games, score->won,        score->drawn,           score->lost,
        share, score->with_hints, score->with_take_backs, score->won_unaided};
    Phrase line = phrase("  ");

    column_add_left(&line,
                    *score->opponent_name != '\0'     ? score->opponent_name
                    : score->opponent == PLAYER_HUMAN ? _("(no name)")
                                                      : player_kind_name(score->opponent),
                    NAME_WIDTH - 2);
    for (int i = 0; i < COLUMN_COUNT; ++i) {
        column_add_right(&line, phrase("%d%s", figures[i], i == SCORE_COLUMN ? "%" : "").text,
                         columns[i].width);
    }
    return line;
}

static void put_left_out(Sheet *sheet, const char *what, int count)
{
    if (count > 0) {
        put(sheet, STYLE_DIM, phrase(_("Not counted: %d %s."), count, what).text);
    }
}

static void put_table(Sheet *sheet, const Stats *stats)
{
    for (int i = 0; i < stats->count; ++i) {
        const Score *score = &stats->scores[i];

        if (i == 0 || strcmp(score->player, score[-1].player) != 0) {
            put(sheet, STYLE_HEADING, heading_of(stats, score).text);
        }
        put(sheet, STYLE_TEXT, line_of(score).text);
        if (i == stats->count - 1 || strcmp(score->player, score[1].player) != 0) {
            put(sheet, STYLE_TEXT, "");
        }
    }
    if (stats->count == 0) {
        put(sheet, STYLE_TEXT, _("No score yet. Finish a game, and it is counted here."));
    } else {
        put(sheet, STYLE_DIM,
            _("A draw scores half. Hints and Undos count the games that had any."));
        put(sheet, STYLE_DIM, _("Unaided counts the wins with neither."));
    }
    put_left_out(sheet, _("unfinished"), stats->unfinished);
    put_left_out(sheet, _("between computers or unnamed players"), stats->anonymous);
    put_left_out(sheet, _("that cannot be read"), stats->unreadable);
}

void stats_print(FILE *out, const Stats *stats)
{
    put_table(&(Sheet){.out = out}, stats);
}

/* The list's items are the lines that the page can start at. */
static void show(const Stats *stats, List *scroll)
{
    Sheet sheet = {.top = scroll->chosen};

    if (page_begin(_("Your score"), NULL, &sheet.area)) {
        sheet.area = page_column(sheet.area);
        put_table(&sheet, stats);
        scroll->count = 1 + (sheet.count > sheet.area.height ? sheet.count - sheet.area.height : 0);
        page_key_bar((const KeyHint[]){
            {N_("Esc"), N_("back"), PRESS_ESCAPE},
            {scroll->count > 1 ? N_("Up/Down") : NULL, N_("scroll"), PRESS_PAGE_DOWN},
            {0}});
        terminal_show();
    }
}

void stats_page(void)
{
    Stats stats = {.user = preferences.name};
    List scroll = {.count = 1, .keys = ""};
    Event event;

    stats_add_library(&stats);
    do {
        show(&stats, &scroll);
        event = event_next();
    } while (event.kind != EVENT_LEAVE && event.key != PRESS_ESCAPE && event.key != 'q' &&
             !list_key(&scroll, event.key));
    stats_free(&stats);
}
