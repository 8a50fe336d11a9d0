#include "term/screens/settings_page.h"

#include "term/device/terminal.h"
#include "term/widgets/columns.h"
#include "term/widgets/dialog.h"
#include "term/words/words.h"

#include <string.h>

enum { LABEL_WIDTH = 18 };

static const char *label_of(Setting setting)
{
    static const char *const labels[SETTING_COUNT] = {
        [SETTING_NAME] = N_("Your name"),    [SETTING_OPPONENT] = N_("Opponent's name"),
        [SETTING_LEVEL] = N_("Level"),       [SETTING_SIDE] = N_("Your side"),
        [SETTING_CLOCK] = N_("Clock"),       [SETTING_RULES] = N_("House rules"),
        [SETTING_NOTEBOOK] = N_("Notebook"), [SETTING_ANIMATION] = N_("Animation"),
        [SETTING_ASCII] = N_("Plain ASCII"),
    };

    return _(labels[setting]);
}

static const char *level_words(PlayerKind level)
{
    static const char *const words[] = {
        [PLAYER_RANDOM] = N_("Random: any legal move"),
        [PLAYER_EASY] = N_("Easy: the opponent on the BBC disc"),
        [PLAYER_BBC] = N_("BBC: the stronger one, in its full edition"),
        [PLAYER_NORMAL] = N_("Normal: works out what your pieces are"),
        [PLAYER_HARD] = N_("Hard: thinks for a second on every core"),
    };

    return _(words[level]);
}

static const char *side_words(Side side)
{
    return side == RED ? _("Red, who moves first") : side == BLUE ? _("Blue") : _("Either, by lot");
}

static Phrase value_of(Setting setting)
{
    Phrase value = setting_value(setting);

    switch (setting) {
    case SETTING_NAME:
    case SETTING_OPPONENT:
        return *value.text != '\0' ? value : phrase("%s", _("(no name)"));
    case SETTING_LEVEL:
        return phrase("%s", level_words(preferences.level));
    case SETTING_SIDE:
        return phrase("%s", side_words(preferences.side));
    case SETTING_CLOCK:
        return preferences.clock.initial_ms != 0 ? value : phrase("%s", _("none"));
    case SETTING_RULES:
        return preferences.rules != 0 ? value : phrase("%s", _("none"));
    default:
        return phrase("%s", strcmp(value.text, "on") == 0 ? _("on") : _("off"));
    }
}

Phrase setting_line(Setting setting)
{
    Phrase line = NO_WORDS;

    column_add_left(&line, label_of(setting), LABEL_WIDTH);
    return phrase("%s%s", line.text, value_of(setting).text);
}

static void ask_name(const char *title, char *name)
{
    char typed[PLAYER_NAME_SIZE];

    memcpy(typed, name, sizeof typed);
    if (dialog_ask(title,
                   _("It goes into the record of each new game, and scores are kept by name."),
                   typed, sizeof typed)) {
        /* The settings file takes a leading = for a slip. */
        const char *start = typed + strspn(typed, " =");
        int length = (int)strlen(start);

        while (length > 0 && start[length - 1] == ' ') {
            --length;
        }
        snprintf(name, PLAYER_NAME_SIZE, "%.*s", length, start);
    }
}

static void choose_level(const char *title)
{
    enum { LEVEL_COUNT = PLAYER_HARD - PLAYER_EASY + 1 };
    const char *items[LEVEL_COUNT];

    for (int i = 0; i < LEVEL_COUNT; ++i) {
        items[i] = level_words((PlayerKind)(PLAYER_EASY + i));
    }
    int chosen = dialog_choose(
        title, _("How strong? At every level it sees only what you would."), items, LEVEL_COUNT,
        preferences.level > PLAYER_EASY ? (int)preferences.level - PLAYER_EASY : 0);

    if (chosen != DIALOG_CANCELLED) {
        preferences.level = (PlayerKind)(PLAYER_EASY + chosen);
    }
}

static void choose_side(const char *title)
{
    const char *const items[] = {side_words(RED), side_words(BLUE), side_words(EITHER_SIDE)};
    int chosen = dialog_choose(title, _("Which side will you take?"), items, EITHER_SIDE + 1,
                               preferences.side);

    if (chosen != DIALOG_CANCELLED) {
        preferences.side = (Side)chosen;
    }
}

static void choose_clock(const char *title)
{
    const char *text = _("Minutes for each player, plus seconds that are added after each move.");
    const char *const items[] = {_("none"), "3+2",   "5+3",          "10+5",
                                 "15+10",   "30+20", _("Another...")};
    enum { COUNT = sizeof items / sizeof items[0], NO_CLOCK = 0, ANOTHER = COUNT - 1 };
    char typed[sizeof "1440.000+3600.000"] = "";
    int chosen = NO_CLOCK;

    while (preferences.clock.initial_ms != 0 && chosen < ANOTHER &&
           strcmp(items[chosen], setting_value(SETTING_CLOCK).text) != 0) {
        ++chosen;
    }
    chosen = dialog_choose(title, text, items, COUNT, chosen);
    if (chosen == NO_CLOCK) {
        preferences.clock = (TimeControl){0};
    } else if (chosen == ANOTHER) {
        while (dialog_ask(title, _("Type MINUTES+SECONDS, such as 20+10."), typed, sizeof typed) &&
               !parse_time_control(typed, &preferences.clock)) {
        }
    } else if (chosen != DIALOG_CANCELLED) {
        parse_time_control(items[chosen], &preferences.clock);
    }
}

static void choose_rules(const char *title)
{
    Phrase lines[RULE_COUNT];
    const char *items[RULE_COUNT + 1] = {[RULE_COUNT] = _("Done")};

    for (int chosen = 0;; preferences.rules ^= (Rules)(1 << chosen)) {
        for (uint8_t bit = 0; bit < RULE_COUNT; ++bit) {
            lines[bit] =
                phrase("[%c] %s", preferences.rules & 1 << bit ? 'x' : ' ', rule_meaning(bit));
            items[bit] = lines[bit].text;
        }
        chosen =
            dialog_choose(title, _("These apply to new games. The standard game has none of them."),
                          items, RULE_COUNT + 1, chosen);
        if (chosen == DIALOG_CANCELLED || chosen == RULE_COUNT) {
            return;
        }
    }
}

static void change(Setting setting)
{
    const char *title = label_of(setting);

    switch (setting) {
    case SETTING_NAME:
    case SETTING_OPPONENT:
        ask_name(title, setting == SETTING_NAME ? preferences.name : preferences.opponent);
        break;
    case SETTING_LEVEL:
        choose_level(title);
        break;
    case SETTING_SIDE:
        choose_side(title);
        break;
    case SETTING_CLOCK:
        choose_clock(title);
        break;
    case SETTING_RULES:
        choose_rules(title);
        break;
    case SETTING_NOTEBOOK:
        look.notebook = preferences.notebook = !preferences.notebook;
        break;
    case SETTING_ANIMATION:
        look.animation = preferences.animation = !preferences.animation;
        break;
    default:
        preferences.ascii = !preferences.ascii;
        dialog_tell(title, _("This takes effect when jmc next starts."));
        break;
    }
}

void setting_change(Setting setting)
{
    Phrase before = setting_value(setting);
    Error error;

    change(setting);
    if (strcmp(before.text, setting_value(setting).text) != 0 &&
        !preferences_save(setting, &error)) {
        dialog_tell(label_of(setting),
                    phrase("%s\n%.600s", _("This could not be saved, so it holds until you quit."),
                           error.text)
                        .text);
    }
}

SettingsExit settings_page(const SettingsPage *page)
{
    Phrase lines[SETTING_COUNT];
    const char *items[SETTING_COUNT + 2] = {page->first};

    for (int chosen = 0;; setting_change(page->settings[chosen - 1])) {
        int count = 0;

        for (; page->settings[count] != SETTING_COUNT; ++count) {
            lines[count] = setting_line(page->settings[count]);
            items[1 + count] = lines[count].text;
        }
        items[1 + count] = page->last;
        chosen = dialog_choose(page->title, "", items, 1 + count + (page->last != NULL), chosen);
        if (chosen == DIALOG_CANCELLED) {
            return LEFT_BY_ESCAPE;
        }
        if (chosen == 0 || chosen > count) {
            return chosen == 0 ? LEFT_BY_FIRST : LEFT_BY_LAST;
        }
    }
}
