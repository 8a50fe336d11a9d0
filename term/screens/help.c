#include "term/screens/help.h"

#include "term/board/bbc_view.h"
#include "term/board/tile.h"
#include "term/board/type_heads.h"
#include "term/device/terminal.h"
#include "term/widgets/events.h"
#include "term/widgets/page.h"
#include "term/words/rule_words.h"
#include "term/words/words.h"

#include <string.h>

static void paint_section(Area *area, const char *heading, const char *text)
{
    page_heading(area, heading);
    paint_wrapped(area, STYLE_TEXT, text);
    area_take(area, 1);
}

static void paint_topic(Area *area, Topic topic)
{
    paint_section(area, topic_heading(topic), topic_words(topic));
}

static void paint_game(Area area, Rules rules)
{
    (void)rules;
    paint_topic(&area, TOPIC_AIM);
    paint_topic(&area, TOPIC_MOVING);
    paint_topic(&area, TOPIC_BATTLES);
    paint_wrapped(&area, STYLE_DIM, _("The next pages show each piece, and what beats what."));
}

static void paint_pieces(Area area, Rules rules)
{
    /* Where a piece bears its whole name, there is no need to spell it out. */
    const int name = type_names_are_wide() ? 0 : 7;
    const int count = type_names_are_wide() ? 10 : 27;
    const int moves = count + (type_names_are_wide() ? 6 : 4);
    const int remark = moves + (type_names_are_wide() ? 12 : 10);

    paint_wrapped(&area, STYLE_HEADING, _("Strongest first: a piece beats those below it."));
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        Area line = area_take(&area, 1);
        const char *gait = type == PLANE                     ? _("flies")
                           : type == TANK || type == CAVALRY ? _("charges")
                           : type == ENGINEER                ? _("slides")
                           : IS_MOBILE(type)                 ? _("steps")
                                                             : _("stays");

        paint_text(line.row, line.column, name, STYLE_SIDE(RED), type_label(type));
        paint_text(line.row, line.column + name, count - name, STYLE_STRONG, type_name(type));
        paint_text(line.row, line.column + count, moves - count, STYLE_DIM,
                   phrase(_("x%d"), army_count[type]).text);
        paint_text(line.row, line.column + moves, remark - moves, STYLE_TEXT, gait);
        paint_text(line.row, line.column + remark, line.width - remark, STYLE_TEXT,
                   type_remark(type, rules));
    }
    paint_wrapped(&area, STYLE_DIM,
                  _("Step: one square, not diagonally. Charge: a step, or two straight ahead if "
                    "the first is empty. Slide: any distance over empty squares. Fly: any "
                    "distance along a file, over anything, or one square sideways."));
}

static void paint_verdict(int row, int column, Outcome outcome)
{
    static const Ink inks[] = {
        [OUTCOME_WON] = INK_GOOD, [OUTCOME_LOST] = INK_DIM, [OUTCOME_BOTH] = INK_WARNING};

    paint_symbol(row, column, STYLE(inks[outcome], INK_PAPER, BOLD), outcome_sign(outcome));
}

static void paint_verdict_key(Area line)
{
    static const char *const meanings[] = {[OUTCOME_WON] = N_("it wins"),
                                           [OUTCOME_LOST] = N_("it loses"),
                                           [OUTCOME_BOTH] = N_("both fall")};
    int column = line.column + 2 +
                 paint_text(line.row, line.column, line.width, STYLE_HEADING,
                            _("The attacker is on the left."));

    for (Outcome outcome = OUTCOME_WON; outcome <= OUTCOME_BOTH; ++outcome) {
        paint_verdict(line.row, column, outcome);
        column +=
            5 + paint_text(line.row, column + 3, line.width, STYLE_HEADING, _(meanings[outcome]));
    }
}

static void paint_battles(Area area, Rules rules)
{
    enum { CELL = 4 };
    const int name_width = text_width(type_label(PLANE)) + CELL;
    /* Heads that are written downward take the rows that would be left blank. */
    const int gap = !type_names_are_wide();

    paint_verdict_key(area_take(&area, 1 + gap));
    type_heads_paint(&area, area.column + name_width, CELL, MINE + 1, STYLE_SIDE(BLUE));
    for (PieceType attacker = 0; IS_MOBILE(attacker); ++attacker) {
        Area line = area_take(&area, 1);

        paint_text(line.row, line.column, name_width, STYLE_SIDE(RED), type_label(attacker));
        for (PieceType defender = 0; defender <= MINE; ++defender) {
            paint_verdict(line.row, line.column + name_width + defender * CELL,
                          battle_outcome(rules, attacker, defender));
        }
    }
    area_take(&area, gap);
    paint_wrapped(&area, STYLE_TEXT, topic_words(TOPIC_FLAG));
}

static void paint_endings(Area area, Rules rules)
{
    paint_topic(&area, TOPIC_END);
    paint_section(&area, _("Two players at one screen"),
                  _("Between turns every piece is face down. Let the other player look away, then "
                    "press your seat key: z for Red, m for Blue. SPACE hides your army again."));
    page_heading(&area, _("House rules"));
    for (uint8_t bit = 0; bit < RULE_COUNT; ++bit) {
        if (rules & 1 << bit) {
            paint_wrapped(&area, STYLE_TEXT, rule_meaning(bit));
        }
    }
    if (rules == 0) {
        paint_wrapped(&area, STYLE_TEXT, _("None: this is the standard game."));
    }
}

static void paint_key_rows(Area *area, const KeyRow *rows)
{
    enum { KEY_WIDTH = 22 };

    for (; rows->keys != NULL; ++rows) {
        if (strcmp(rows->keys, "v") == 0 && !bbc_view_works()) {
            continue;
        }
        Area line = area_take(area, 1);

        paint_text(line.row, line.column, KEY_WIDTH, STYLE_HEADING, _(rows->keys));
        paint_text(line.row, line.column + KEY_WIDTH, line.width - KEY_WIDTH, STYLE_TEXT,
                   _(rows->meaning));
    }
    area_take(area, 1);
}

static void paint_keys(Area area, Rules rules)
{
    static const KeyRow rows[] = {
        {N_("arrows, h j k l"), N_("move the cursor")},
        {N_("a-f, then 1-8"), N_("go to a square: b4 Enter b5 Enter plays b4-b5")},
        {N_("Enter, or a click"), N_("pick up a piece, or put it down")},
        {N_("Esc"), N_("put the piece back, or close a page")},
        {"z  m", N_("take Red's or Blue's seat")},
        {N_("Space"), N_("hide your army")},
        {"n  r", N_("set-up: next stock formation, random formation")},
        {"s  p", N_("set-up: save the formation by name, pick a saved one")},
        {"g", N_("set-up: finish")},
        {"u", N_("undo in the set-up; take back against the computer")},
        {"p", N_("pin a guess on the enemy piece under the cursor")},
        {"t", N_("the whole notebook, with captured pieces")},
        {"i", N_("a hint, against the computer")},
        {"x  o", N_("resign, offer a draw")},
        {"v", N_("the BBC Micro's screen, and back")},
        {"q", N_("quit: every move is already saved")},
        {0},
    };

    (void)rules;
    paint_key_rows(&area, rows);
    paint_wrapped(
        &area, STYLE_DIM,
        _("On the board: [ ] the cursor   * a legal target   + the last move   ! a hint"));
    if (look.notebook) {
        paint_wrapped(
            &area, STYLE_DIM,
            phrase(_("On an enemy: %s has moved   >maj beat a major   PLN proved   pln? a guess"),
                   tile_moved_sign())
                .text);
    }
}

static const struct {
    const char *title;
    void (*paint)(Area area, Rules rules);
} pages[] = {
    {N_("The game"), paint_game},
    {N_("The pieces"), paint_pieces},
    {N_("What beats what"), paint_battles},
    {N_("How it ends"), paint_endings},
    {N_("Keys"), paint_keys},
};

enum { PAGE_COUNT = sizeof pages / sizeof pages[0] };

static int turn_page(int page, Key key)
{
    switch (key) {
    case PRESS_LEFT:
    case PRESS_UP:
    case PRESS_PAGE_UP:
    case PRESS_WHEEL_UP:
        return (page + PAGE_COUNT - 1) % PAGE_COUNT;
    case PRESS_RIGHT:
    case PRESS_DOWN:
    case PRESS_PAGE_DOWN:
    case PRESS_WHEEL_DOWN:
    case PRESS_RETURN:
    case PRESS_TAB:
    case PRESS_CLICK:
    case ' ':
    case '?':
        return (page + 1) % PAGE_COUNT;
    default:
        return key >= '1' && key < '1' + PAGE_COUNT ? (int)(key - '1') : page;
    }
}

void help_pages(Rules rules)
{
    static const KeyHint keys[] = {{N_("Right"), N_("next page"), PRESS_RIGHT},
                                   {N_("Left"), N_("previous page"), PRESS_LEFT},
                                   {N_("Esc"), N_("back"), PRESS_ESCAPE},
                                   {0}};
    int page = 0;
    Event event;
    Area body;

    do {
        Phrase title = phrase(_("Help %d/%d: %s"), page + 1, PAGE_COUNT, _(pages[page].title));

        if (page_begin(title.text, keys, &body)) {
            pages[page].paint(page_column(body), rules);
            terminal_show();
        }
        event = event_next();
        page = turn_page(page, event.key);
    } while (event.kind != EVENT_LEAVE && event.key != PRESS_ESCAPE && event.key != 'q');
}

void help_keys_page(const KeyRow *rows, const char *footnote)
{
    static const KeyHint keys[] = {{N_("Esc"), N_("back"), PRESS_ESCAPE}, {0}};
    Event event;
    Area area;

    do {
        if (page_begin(_("Keys"), keys, &area)) {
            area = page_column(area);
            paint_key_rows(&area, rows);
            paint_wrapped(&area, STYLE_DIM, footnote);
            terminal_show();
        }
        event = event_next();
    } while (event.kind != EVENT_LEAVE &&
             (event.kind != EVENT_PRESS || event.key == PRESS_RELEASE));
}
