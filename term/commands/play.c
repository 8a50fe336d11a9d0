#include "player/player.h"
#include "record/formation.h"
#include "record/notation.h"
#include "session/local.h"
#include "term/commands/commands.h"
#include "term/device/terminal.h"
#include "term/line/line_game.h"
#include "term/screens/friend_screen.h"
#include "term/screens/game_screen.h"
#include "term/words/status_words.h"

#include <stdlib.h>
#include <string.h>

static const char *const formation_options[SIDE_COUNT] = {"red-formation", "blue-formation"};

static const char *read_name(const Arguments *arguments, Side side)
{
    enum { LONGEST_NAME = 1000 };
    const char *option = side == RED ? "red-name" : "blue-name";
    const char *name = cli_text(arguments, option);

    if (name != NULL && strlen(name) > LONGEST_NAME) {
        cli_usage_error(arguments->command, "--%s takes at most %d bytes", option, LONGEST_NAME);
    }
    return name;
}

static Seating read_seating(const Arguments *arguments)
{
    Seating seating = {.clock = cli_clock(arguments),
                       .limits = cli_limits(arguments),
                       .seed = cli_seed(arguments)};

    for (Side side = RED; side < SIDE_COUNT; ++side) {
        const char *spec = cli_text(arguments, side_word(side));

        if (spec != NULL && strcmp(spec, player_word(PLAYER_HUMAN)) != 0 && !is_computer(spec)) {
            cli_usage_error(
                arguments->command,
                "--%s is human, random, easy, bbc, normal, hard or cmd:PROGRAM, not '%s'",
                side_word(side), spec);
        }
        seating.spec[side] = spec;
        seating.name[side] = read_name(arguments, side);
    }
    return seating;
}

static bool shapes_a_new_game(const Arguments *arguments)
{
    return cli_text(arguments, "rules") != NULL || cli_text(arguments, "clock") != NULL ||
           cli_text(arguments, formation_options[RED]) != NULL ||
           cli_text(arguments, formation_options[BLUE]) != NULL;
}

static bool load_formations(const Arguments *arguments, Seating *seating, Error *error)
{
    static PieceType formations[SIDE_COUNT][ARMY_SIZE];
    bool piped = false;

    for (Side side = RED; side < SIDE_COUNT; ++side) {
        const char *path = cli_text(arguments, formation_options[side]);

        if (path == NULL) {
            continue;
        }
        if (!formation_load(formations[side], path, cli_rules(arguments), error)) {
            return false;
        }
        seating->formation[side] = formations[side];
        piped = piped || strcmp(path, "-") == 0;
    }
    if (piped) {
        terminal_reopen_keyboard();
    }
    return true;
}

static bool play_on_screen(const Arguments *arguments, Session *session, Error *error)
{
    if (!terminal_open(arguments, error)) {
        return false;
    }
    bool saved = game_screen(session, error);

    friend_follow_paste();
    terminal_close();
    return saved;
}

static bool play_in_lines(const Arguments *arguments, Session *session, Error *error)
{
    static const char objection[] = "cannot hide what it has printed, so it is for one person: "
                                    "seat a computer, as with --blue easy";

    if (!session_status(session)->hot_seat) {
        return line_game(session, arguments, error);
    }
    if (cli_text(arguments, "line") != NULL) {
        session_close(session);
        cli_usage_error(arguments->command, "--line %s", objection);
    }
    return error_set(error, "jmc: TERM=dumb %s", objection);
}

static bool play(const Arguments *arguments, Session *session, Seating *seating, Error *error)
{
    const Status *status = session_status(session);

    if (!load_formations(arguments, seating, error) || !local_seat(session, seating, error)) {
        return false;
    }
    bool saved = line_is_wanted(arguments) ? play_in_lines(arguments, session, error)
                                           : play_on_screen(arguments, session, error);

    if (status->kept[0] != '\0') {
        fprintf(stderr, "%s\n", kept_words(status).text);
    }
    if (saved) {
        cli_tell_path(arguments, status->path);
    }
    return saved;
}

static int run(const Arguments *arguments)
{
    const char *path = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    Seating seating = read_seating(arguments);
    Error error;

    if (path != NULL && (strcmp(path, "-") == 0 || *path == '\0')) {
        cli_usage_error(arguments->command, "FILE is written as well as read: give its name");
    }
    Session *session = local_open(path, cli_rules(arguments), &error);

    if (session != NULL && session_status(session)->resumed && shapes_a_new_game(arguments)) {
        session_close(session);
        cli_usage_error(arguments->command,
                        "%s is under way, so it already has its rules and formations", path);
    }
    bool played = session != NULL && play(arguments, session, &seating, &error);

    session_close(session);
    return played ? EXIT_SUCCESS : cli_fail(&error);
}

const Command command_play = {
    .name = "play",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "start a game, or resume one",
    .details =
        "Resumes FILE, or starts a game that is saved there after every move. With no\n"
        "FILE, the game is saved under $XDG_DATA_HOME/jmc. Press ? for the rules and keys.\n"
        "A player P is human, random, easy, bbc, normal, hard, or 'cmd:PROGRAM ARGS' for an\n"
        "outside engine, which must be named again to resume.",
    .options = {{"red", "P", "who plays Red (default: as in FILE, or human)", 0},
                {"blue", "P", "who plays Blue", 0},
                {"red-name", "TEXT", "Red's name, for the record and your score", 0},
                {"blue-name", "TEXT", "Blue's name", 0},
                {"red-formation", "F", "skip Red's set-up, and use the formation in file F", 0},
                {"blue-formation", "F", "the same for Blue", 0},
                OPTION_RULES,
                OPTION_CLOCK,
                OPTIONS_LIMIT,
                OPTION_LINE,
                OPTIONS_TERMINAL},
    .run = run,
};
