#include "record/notation.h"
#include "session/local.h"
#include "session/summary.h"
#include "session/tutorial.h"
#include "term/commands/commands.h"
#include "term/device/terminal.h"
#include "term/screens/econet_screen.h"
#include "term/screens/friend_screen.h"
#include "term/screens/game_screen.h"
#include "term/screens/games_page.h"
#include "term/screens/help.h"
#include "term/screens/title_page.h"
#include "term/widgets/dialog.h"
#include "term/words/words.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    const Arguments *arguments;
    Rules rules;
    bool failed; /* `error` is still to be reported, since the program had to end */
    Error error;
} Menu;

static void report(Menu *menu)
{
    dialog_tell(_("Something went wrong"), menu->error.text);
    menu->failed = terminal_is_ending();
}

/* `session` is NULL if it could not be opened. */
static void play_local_game(Menu *menu, Session *session, const char *red, const char *blue)
{
    Seating seating = {.spec = {red, blue},
                       .limits = cli_limits(menu->arguments),
                       .seed = cli_seed(menu->arguments)};

    if (session == NULL || !local_seat(session, &seating, &menu->error) ||
        !game_screen(session, &menu->error)) {
        report(menu);
    }
    session_close(session);
}

static void play_new_game(Menu *menu, const char *red, const char *blue)
{
    play_local_game(menu, local_open(NULL, menu->rules, &menu->error), red, blue);
}

static void play_hot_seat(Menu *menu)
{
    play_new_game(menu, NULL, NULL);
}

static void play_computer(Menu *menu)
{
    enum { AS_RED, AS_BLUE, WATCH, ROLE_COUNT, LEVEL_COUNT = 4 };
    const char *const levels[LEVEL_COUNT] = {
        _("Easy: the opponent on the BBC disc"), _("BBC: the stronger one, in its full edition"),
        _("Normal: works out what your pieces are"), _("Hard: thinks for a second on every core")};
    const char *const roles[ROLE_COUNT] = {_("Red, who moves first"), _("Blue"),
                                           _("Neither: watch it play itself")};
    int level = 0;
    int role = DIALOG_CANCELLED;

    while (role == DIALOG_CANCELLED) {
        level = dialog_choose(_("Play the computer"),
                              _("How strong? At every level it sees only what you would."), levels,
                              LEVEL_COUNT, level);
        if (level == DIALOG_CANCELLED) {
            return;
        }
        role = dialog_choose(_("Play the computer"), _("Which side will you take?"), roles,
                             ROLE_COUNT, AS_RED);
    }
    const char *computer = player_word((PlayerKind)(PLAYER_EASY + level));

    play_new_game(menu, role == AS_RED ? NULL : computer, role == AS_BLUE ? NULL : computer);
}

static void learn(Menu *menu)
{
    Session *session = tutorial_open(&menu->error);

    if (session == NULL || !game_screen(session, &menu->error)) {
        report(menu);
    }
    session_close(session);
}

static EconetRequest econet_request(const Menu *menu, const char *path)
{
    return (EconetRequest){.path = path, .rules = menu->rules, .seed = cli_seed(menu->arguments)};
}

static void resume(Menu *menu)
{
    char path[PATH_MAX];
    Summary summary;

    if (!games_page(path)) {
        return;
    }
    if (summary_load(&summary, path, &menu->error) && summary.own_side != VIEWER_PUBLIC) {
        friend_menu_resume(path);
        return;
    }
    Session *session = local_open(path, menu->rules, &menu->error);
    EconetRequest request = econet_request(menu, path);

    if (session != NULL && local_is_network_game(session)) {
        session_close(session);
        econet_menu_play(&request);
    } else {
        play_local_game(menu, session, NULL, NULL);
    }
}

static void play_friend(Menu *menu)
{
    friend_menu(menu->rules, (TimeControl){0});
}

static void host(Menu *menu)
{
    econet_menu_host(econet_request(menu, NULL));
}

static void join(Menu *menu)
{
    econet_menu_join(econet_request(menu, NULL));
}

static void choose_rules(Menu *menu)
{
    Phrase lines[RULE_COUNT];
    const char *items[RULE_COUNT + 1] = {[RULE_COUNT] = _("Done")};

    for (int chosen = 0;; menu->rules ^= (Rules)(1 << chosen)) {
        for (uint8_t bit = 0; bit < RULE_COUNT; ++bit) {
            lines[bit] = phrase("[%c] %s", menu->rules & 1 << bit ? 'x' : ' ', rule_meaning(bit));
            items[bit] = lines[bit].text;
        }
        chosen = dialog_choose(_("House rules"),
                               _("These apply to new games. The standard game has none of them."),
                               items, RULE_COUNT + 1, chosen);
        if (chosen == DIALOG_CANCELLED || chosen == RULE_COUNT) {
            return;
        }
    }
}

static void show_help(Menu *menu)
{
    help_pages(menu->rules);
}

static const struct {
    const char *name;
    void (*choose)(Menu *menu);
} entries[] = {
    {N_("Two players at this screen"), play_hot_seat},
    {N_("Play the computer"), play_computer},
    {N_("Learn: a guided first game"), learn},
    {N_("Saved games"), resume},
    {N_("Play a friend"), play_friend},
    {N_("Host a network game"), host},
    {N_("Join a network game"), join},
    {N_("House rules"), choose_rules},
    {N_("Help"), show_help},
};

enum { ENTRY_COUNT = sizeof entries / sizeof entries[0], HELP_ENTRY = ENTRY_COUNT - 1 };

static Phrase rules_footnote(Rules rules)
{
    Phrase footnote = {""};

    for (uint8_t bit = 0; bit < RULE_COUNT; ++bit) {
        if (rules & 1 << bit) {
            phrase_add(&footnote, " %s ", rule_word(bit));
        }
    }
    return footnote;
}

static int run(const Arguments *arguments)
{
    static Menu menu;
    const char *items[ENTRY_COUNT + 1];
    List list = {.count = ENTRY_COUNT + 1};

    menu.arguments = arguments;
    menu.rules = cli_rules(arguments);
    /* Wrong usage must be reported before the screen is taken over. */
    cli_limits(arguments);
    cli_seed(arguments);
    if (!terminal_open(arguments, &menu.error)) {
        return cli_fail(&menu.error);
    }
    for (int i = 0; i < ENTRY_COUNT; ++i) {
        items[i] = _(entries[i].name);
    }
    items[ENTRY_COUNT] = _("Quit");
    do {
        while (title_page(&list, items, HELP_ENTRY, rules_footnote(menu.rules).text) &&
               list.chosen < ENTRY_COUNT) {
            entries[list.chosen].choose(&menu);
        }
    } while (friend_follow_paste());
    terminal_close();
    return menu.failed ? cli_fail(&menu.error) : EXIT_SUCCESS;
}

const Command command_menu = {
    .name = "menu",
    .operands = "",
    .summary = "open the menu, as jmc alone does",
    .options = {OPTION_RULES, OPTIONS_LIMIT, OPTIONS_TERMINAL},
    .run = run,
};
