#include "term/net/command.h"

#include "player/player.h"
#include "term/device/terminal.h"
#include "term/net/headless.h"
#include "term/net/screen.h"
#include "term/net/words.h"

#include <stdlib.h>
#include <string.h>

static void check_address(const Arguments *arguments, const char *text)
{
    if (text != NULL && !address_is_well_formed(text)) {
        cli_usage_error(arguments->command, "'%s' is not ADDRESS or ADDRESS:PORT", text);
    }
}

static void check_usage(const Arguments *arguments, const NetRequest *request)
{
    const Command *command = arguments->command;
    const char *player = request->player;

    check_address(arguments, request->host);
    check_address(arguments, request->bind);
    if (request->host != NULL && !address_is_complete(request->host)) {
        cli_usage_error(command, "'%s' does not say where the host is", request->host);
    }
    if (request->code != NULL && strlen(request->code) >= SETTING_TEXT_SIZE) {
        cli_usage_error(command, "--code takes at most %d bytes", SETTING_TEXT_SIZE - 1);
    }
    if (player != NULL && request->role == ROLE_REFEREE) {
        cli_usage_error(command, "a referee has no seat for --player");
    }
    if (player != NULL && strcmp(player, "human") != 0 && !is_computer(player)) {
        cli_usage_error(
            command, "a player is human, random, easy, bbc, normal, hard or cmd:PROGRAM, not '%s'",
            player);
    }
    if (request->path != NULL && (strcmp(request->path, "-") == 0 || request->path[0] == '\0')) {
        cli_usage_error(command, "FILE must be a file that the game can be saved in");
    }
    cli_limits(arguments);
    cli_seed(arguments);
}

static int play_on_terminal(NetGame *game, const Arguments *arguments)
{
    Error error;

    if (!terminal_open(arguments, &error)) {
        return cli_fail(&error);
    }

    bool started = netgame_start(game, &error);
    if (started) {
        net_screen(game);
    }
    terminal_close();
    if (!started) {
        return cli_fail(&error);
    }
    if (game->party.standing > STANDING_FINISHED) {
        fprintf(stderr, "%s\n", net_standing_words(game).text);
        return EXIT_FAILURE;
    }
    if (game->record.now.truth.phase == PHASE_OVER) {
        return net_report(game);
    }
    if (game->settled) {
        error_set(&error, "Record: %s", game->path);
        puts(error.text);
    }
    return EXIT_SUCCESS;
}

int net_command(const Arguments *arguments, NetRequest request)
{
    Error error;

    request.bind = cli_text(arguments, "bind");
    request.code = cli_text(arguments, "code");
    request.player = cli_text(arguments, "player");
    check_usage(arguments, &request);

    NetGame *game = netgame_load(&request, &error);
    if (game == NULL) {
        return cli_fail(&error);
    }
    /* The same rules may be given again, so that the command that began a game also resumes it. */
    if (game->resumed && cli_text(arguments, "rules") != NULL &&
        request.rules != game->record.start.truth.rules) {
        netgame_close(game);
        cli_usage_error(arguments->command, "the rules of a game under way cannot be changed");
    }

    int status = netgame_is_history(game) ? net_report(game)
                 : game->role == ROLE_REFEREE || game->player != PLAYER_HUMAN
                     ? net_headless(game, arguments)
                     : play_on_terminal(game, arguments);
    netgame_close(game);
    return status;
}
