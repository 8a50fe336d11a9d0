#include "record/formation.h"
#include "record/notation.h"
#include "term/commands/commands.h"
#include "term/device/terminal.h"
#include "term/screens/saved_game.h"

#include <stdlib.h>
#include <string.h>

static const char *const formation_options[SIDE_COUNT] = {"red-formation", "blue-formation"};

static Seating read_seating(const Arguments *arguments)
{
    Seating seating = {.limits = cli_limits(arguments), .seed = cli_seed(arguments)};

    for (Side side = RED; side < SIDE_COUNT; ++side) {
        const char *spec = cli_text(arguments, side_word(side));

        if (spec != NULL && strcmp(spec, player_word(PLAYER_HUMAN)) != 0 && !is_computer(spec)) {
            cli_usage_error(
                arguments->command,
                "--%s is human, random, easy, bbc, normal, hard or cmd:PROGRAM, not '%s'",
                side_word(side), spec);
        }
        seating.spec[side] = spec;
    }
    return seating;
}

static bool shapes_a_new_game(const Arguments *arguments)
{
    return cli_text(arguments, "rules") != NULL ||
           cli_text(arguments, formation_options[RED]) != NULL ||
           cli_text(arguments, formation_options[BLUE]) != NULL;
}

static bool deploy_formations(const Arguments *arguments, Record *record, Error *error)
{
    PieceType formation[ARMY_SIZE];
    bool piped = false;

    for (Side side = RED; side < SIDE_COUNT; ++side) {
        const char *path = cli_text(arguments, formation_options[side]);

        if (path == NULL) {
            continue;
        }
        if (!formation_load(formation, path, record->start.truth.rules, error)) {
            return false;
        }
        record_deploy(record, side, formation, true);
        piped = piped || strcmp(path, "-") == 0;
    }
    if (piped) {
        terminal_reopen_keyboard();
    }
    return true;
}

static bool play(const Arguments *arguments, SavedGame *game, const Seating *seating, Error *error)
{
    if (!deploy_formations(arguments, &game->record, error) ||
        !saved_game_seat(game, seating, error) || !terminal_open(arguments, error)) {
        return false;
    }
    bool saved = saved_game_play(game, error);

    terminal_close();
    if (saved && !game->path_was_given && *game->path != '\0') {
        error_set(error, "The game is saved in %s", game->path);
        fprintf(stderr, "%s\n", error->text);
    }
    return saved;
}

static int run(const Arguments *arguments)
{
    static SavedGame game;
    const char *path = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    Seating seating = read_seating(arguments);
    Error error;

    if (path != NULL && (strcmp(path, "-") == 0 || *path == '\0')) {
        cli_usage_error(arguments->command, "FILE is written as well as read: give its name");
    }
    bool opened = saved_game_open(&game, path, cli_rules(arguments), &error);

    if (opened && !game.is_new && shapes_a_new_game(arguments)) {
        saved_game_close(&game);
        cli_usage_error(arguments->command,
                        "%s is under way, so it already has its rules and formations", path);
    }
    bool played = opened && play(arguments, &game, &seating, &error);

    saved_game_close(&game);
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
                {"red-formation", "F", "skip Red's set-up, and use the formation in file F", 0},
                {"blue-formation", "F", "the same for Blue", 0},
                OPTION_RULES,
                OPTIONS_LIMIT,
                OPTIONS_TERMINAL},
    .run = run,
};
