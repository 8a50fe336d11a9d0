#include "term/commands/commands.h"
#include "term/commands/econet_command.h"
#include "term/device/terminal.h"

static int run(const Arguments *arguments)
{
    return econet_command(
        arguments,
        (EconetRequest){.role = ROLE_GUEST,
                        .host = arguments->operands[0],
                        .rewind = cli_text(arguments, "rewind") != NULL,
                        .path = arguments->operand_count > 1 ? arguments->operands[1] : NULL});
}

const Command command_join = {
    .name = "join",
    .operands = "ADDRESS[:PORT] [FILE]",
    .fewest_operands = 1,
    .most_operands = 2,
    .summary = "join a network game, or resume one",
    .details = "The host is another jmc, or a BBC Micro behind an Econet bridge or in an\n"
               "emulator. The same command resumes the game after a quit or a kill. At the end,\n"
               "the game is replayed against the host's army: the exit status is 1 if a verdict\n"
               "was not honest. A computer in the seat needs no terminal.",
    .options = {{"bind", "ADDRESS:PORT", "where to send from, for a bridge or an emulator", 0},
                {"code", "TEXT", "the host's join code", 0},
                {"rewind", NULL, "give up any moves that the host's record lacks", 0},
                OPTION_PLAYER,
                OPTIONS_LIMIT,
                OPTIONS_TERMINAL},
    .run = run,
};
