#include "term/commands/commands.h"
#include "term/device/terminal.h"
#include "term/net/command.h"

static int run(const Arguments *arguments)
{
    return net_command(
        arguments,
        (NetRequest){.role = ROLE_GUEST,
                     .host = arguments->operands[0],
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
                OPTION_PLAYER,
                OPTIONS_LIMIT,
                OPTIONS_TERMINAL},
    .run = run,
};
