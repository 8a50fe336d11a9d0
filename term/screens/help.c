#include "term/screens/help.h"

#include "term/device/terminal.h"
#include "term/widgets/events.h"
#include "term/widgets/page.h"
#include "term/words/words.h"

static void paint_section(Area *area, const char *heading, const char *text)
{
    page_heading(area, heading);
    paint_wrapped(area, STYLE_TEXT, text);
    area_take(area, 1);
}

static void paint_game(Area area, Rules rules)
{
    (void)rules;
    paint_section(&area, _("The aim"),
                  _("Bring an officer into the enemy's headquarters (HQ), the wide square on its "
                    "back rank. The officers are the three generals, the two colonels and the "
                    "major."));
    paint_section(&area, _("Moving"),
                  _("Red starts, and each turn moves one piece. Most pieces step one square "
                    "forward, back or sideways. Tanks and cavalry may charge two ahead, engineers "
                    "slide, planes fly, and mines and the flag never move. Only a plane crosses "
                    "the river without a bridge."));
    paint_section(&area, _("Battles"),
                  _("You never see the enemy's pieces. Move onto one, and the referee removes the "
                    "weaker, or both if they are equal, and names neither. The spy beats the "
                    "general. Only a plane or an engineer beats a mine."));
    paint_wrapped(&area, STYLE_DIM, _("The next pages show each piece, and what beats what."));
}

static void paint_pieces(Area area, Rules rules)
{
    enum { NAME = 7, COUNT = 27, MOVES = 31, REMARK = 41 };

    paint_wrapped(&area, STYLE_HEADING, _("Strongest first: a piece beats those below it."));
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        Area line = area_take(&area, 1);
        const char *gait = type == PLANE                     ? _("flies")
                           : type == TANK || type == CAVALRY ? _("charges")
                           : type == ENGINEER                ? _("slides")
                           : IS_MOBILE(type)                 ? _("steps")
                                                             : _("stays");

        paint_text(line.row, line.column, NAME, STYLE_SIDE(RED), type_label(type));
        paint_text(line.row, line.column + NAME, COUNT - NAME, STYLE_STRONG, type_name(type));
        paint_text(line.row, line.column + COUNT, MOVES - COUNT, STYLE_DIM,
                   phrase("x%d", army_count[type]).text);
        paint_text(line.row, line.column + MOVES, REMARK - MOVES, STYLE_TEXT, gait);
        paint_text(line.row, line.column + REMARK, line.width - REMARK, STYLE_TEXT,
                   type_remark(type, rules));
    }
    paint_wrapped(&area, STYLE_DIM,
                  _("Step: one square, not diagonally. Charge: a step, or two straight ahead if "
                    "the first is empty. Slide: any distance over empty squares. Fly: any "
                    "distance along a file, over anything, or one square sideways."));
}

static void paint_battles(Area area, Rules rules)
{
    enum { NAME = 7, CELL = 4 };
    static const struct {
        char sign;
        Ink ink;
    } verdicts[] = {[OUTCOME_WON] = {'W', INK_GOOD},
                    [OUTCOME_LOST] = {'.', INK_DIM},
                    [OUTCOME_BOTH] = {'=', INK_WARNING}};

    paint_wrapped(&area, STYLE_HEADING,
                  _("The attacker is on the left.   W it wins   . it loses   = both fall"));
    area_take(&area, 1);
    for (PieceType defender = 0; defender <= MINE; ++defender) {
        paint_text(area.row, area.column + NAME + defender * CELL, CELL,
                   defender % 2 ? STYLE_TEXT : STYLE_SIDE(BLUE), type_short(defender));
    }
    area_take(&area, 1);
    for (PieceType attacker = 0; IS_MOBILE(attacker); ++attacker) {
        Area line = area_take(&area, 1);

        paint_text(line.row, line.column, NAME, STYLE_SIDE(RED), type_label(attacker));
        for (PieceType defender = 0; defender <= MINE; ++defender) {
            Outcome outcome = battle_outcome(rules, attacker, defender);

            paint_glyph(line.row, line.column + NAME + defender * CELL + 1,
                        STYLE(verdicts[outcome].ink, INK_PAPER, BOLD),
                        (uint32_t)verdicts[outcome].sign);
        }
    }
    area_take(&area, 1);
    paint_wrapped(&area, STYLE_TEXT,
                  _("The flag fights as the friendly piece directly behind it. With none there, "
                    "it loses to everything. Losing the flag does not end the game."));
}

static void paint_endings(Area area, Rules rules)
{
    paint_section(&area, _("The end"),
                  _("You win when one of your officers stands in the enemy's HQ, or when the "
                    "enemy has no piece that can move. 100 moves in a row without a battle are a "
                    "draw. Then both armies are shown."));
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

static void paint_keys(Area area, Rules rules)
{
    enum { KEY_WIDTH = 22 };
    static const char *const rows[][2] = {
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
        {"v", N_("the BBC Micro's screen, on a large terminal")},
        {"q", N_("quit: every move is already saved")},
    };

    (void)rules;
    for (size_t i = 0; i < sizeof rows / sizeof rows[0]; ++i) {
        Area line = area_take(&area, 1);

        paint_text(line.row, line.column, KEY_WIDTH, STYLE_HEADING, _(rows[i][0]));
        paint_text(line.row, line.column + KEY_WIDTH, line.width - KEY_WIDTH, STYLE_TEXT,
                   _(rows[i][1]));
    }
    area_take(&area, 1);
    paint_wrapped(
        &area, STYLE_DIM,
        _("On the board: [ ] the cursor   * a legal target   + the last move   ! a hint"));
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
