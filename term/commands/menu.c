#include "record/notation.h"
#include "session/local.h"
#include "session/summary.h"
#include "session/tutorial.h"
#include "term/commands/commands.h"
#include "term/device/terminal.h"
#include "term/screens/econet_screen.h"
#include "term/screens/formations_page.h"
#include "term/screens/friend_screen.h"
#include "term/screens/game_screen.h"
#include "term/screens/games_page.h"
#include "term/screens/settings_page.h"
#include "term/screens/stats_page.h"
#include "term/screens/title_page.h"
#include "term/widgets/dialog.h"

#include <limits.h>
#include <stdlib.h>

typedef struct {
    const Arguments *arguments;
    bool failed; /* `error` is still to be reported, since the program had to end */
    Error error;
} Menu;

static void report(Menu *menu)
{
    dialog_tell(_("Something went wrong"), menu->error.text);
    menu->failed = terminal_is_ending();
}

/* `session` is NULL if it could not be opened. */
static void play_local_game(Menu *menu, Session *session, Seating seating)
{
    seating.limits = cli_limits(menu->arguments);
    seating.seed = cli_seed(menu->arguments);
    if (session == NULL || !local_seat(session, &seating, &menu->error) ||
        !game_screen(session, &menu->error)) {
        report(menu);
    }
    session_close(session);
}

static void play_new_game(Menu *menu, Seating seating)
{
    seating.clock = preferences.clock;
    play_local_game(menu, local_open(NULL, preferences.rules, &menu->error), seating);
}

static Side own_side(const Menu *menu)
{
    return preferences.side != EITHER_SIDE ? preferences.side
                                           : (Side)(cli_seed(menu->arguments) % SIDE_COUNT);
}

static void play_hot_seat(Menu *menu)
{
    static const Setting settings[] = {SETTING_NAME,  SETTING_OPPONENT, SETTING_SIDE,
                                       SETTING_CLOCK, SETTING_RULES,    SETTING_COUNT};
    SettingsPage page = {_("Two players at this screen"), _("Start the game"), settings, NULL};
    Seating seating = {0};

    if (settings_page(&page) == LEFT_BY_FIRST) {
        Side side = own_side(menu);

        seating.name[side] = preferences.name;
        seating.name[OPPONENT(side)] = preferences.opponent;
        play_new_game(menu, seating);
    }
}

static void play_computer(Menu *menu)
{
    static const Setting settings[] = {SETTING_LEVEL, SETTING_SIDE,  SETTING_NAME,
                                       SETTING_CLOCK, SETTING_RULES, SETTING_COUNT};
    SettingsPage page = {_("Play the computer"), _("Start the game"), settings,
                         _("Watch it play itself")};
    SettingsExit way_out = settings_page(&page);
    const char *level = player_word(preferences.level);
    Seating seating = {.spec = {level, level}};

    if (way_out == LEFT_BY_FIRST) {
        seating.spec[own_side(menu)] = NULL;
    }
    if (way_out != LEFT_BY_ESCAPE) {
        play_new_game(menu, seating);
    }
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
    return (EconetRequest){
        .path = path, .rules = preferences.rules, .seed = cli_seed(menu->arguments)};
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
    Session *session = local_open(path, preferences.rules, &menu->error);
    EconetRequest request = econet_request(menu, path);

    if (session != NULL && local_is_network_game(session)) {
        session_close(session);
        econet_menu_play(&request);
    } else {
        play_local_game(menu, session, (Seating){0});
    }
}

static void play_friend(Menu *menu)
{
    (void)menu;
    friend_menu();
}

static void play_network(Menu *menu)
{
    const char *const items[] = {_("Host a network game"), _("Join a network game")};
    int chosen = dialog_choose(
        _("Network game"), _("The host's machine is the referee. Either end may be a BBC Micro."),
        items, 2, 0);

    if (chosen != DIALOG_CANCELLED) {
        (chosen == 0 ? econet_menu_host : econet_menu_join)(econet_request(menu, NULL));
    }
}

static void show_score(Menu *menu)
{
    (void)menu;
    stats_page();
}

static void edit_formations(Menu *menu)
{
    formations_page(cli_seed(menu->arguments));
}

static void change_settings(Menu *menu)
{
    static const Setting settings[] = {SETTING_NAME,     SETTING_CLOCK,     SETTING_RULES,
                                       SETTING_NOTEBOOK, SETTING_ANIMATION, SETTING_ASCII,
                                       SETTING_COUNT};

    (void)menu;
    settings_page(&(SettingsPage){_("Settings"), _("Done"), settings, NULL});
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
    {N_("Host or join a network game"), play_network},
    {N_("Your score"), show_score},
    {N_("Formations"), edit_formations},
    {N_("Settings and house rules"), change_settings},
};

enum { ENTRY_COUNT = sizeof entries / sizeof entries[0] };

static int run(const Arguments *arguments)
{
    static Menu menu;
    const char *items[ENTRY_COUNT];
    List list = {.count = ENTRY_COUNT};
    Rules rules = cli_rules(arguments);

    menu.arguments = arguments;
    /* Wrong usage must be reported before the screen is taken over. */
    cli_limits(arguments);
    cli_seed(arguments);
    if (!terminal_open(arguments, &menu.error)) {
        return cli_fail(&menu.error);
    }
    if (cli_text(arguments, "rules") != NULL) {
        preferences.rules = rules;
    }
    for (int i = 0; i < ENTRY_COUNT; ++i) {
        items[i] = _(entries[i].name);
    }
    do {
        while (title_page(&list, items)) {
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
