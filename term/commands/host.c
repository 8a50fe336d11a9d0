#include "term/commands/commands.h"
#include "term/commands/econet_command.h"
#include "term/device/terminal.h"

static int run(const Arguments *arguments)
{
    return econet_command(
        arguments,
        (EconetRequest){.role = cli_text(arguments, "referee") != NULL ? ROLE_REFEREE : ROLE_HOST,
                        .path = arguments->operand_count > 0 ? arguments->operands[0] : NULL,
                        .rules = cli_rules(arguments)});
}

const Command command_host = {
    .name = "host",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "host a network game, or resume one",
    .details = "The host plays Red and referees, so FILE holds both armies. With --referee, two\n"
               "guests play and neither machine holds the other's. Tell each guest the address\n"
               "and the join code. A referee, or a computer in the seat, needs no terminal and\n"
               "exits once the game is over. After a kill, the same command resumes the game;\n"
               "name a new FILE to begin another. Packets are not encrypted.",
    .options = {{"bind", "ADDRESS:PORT", "where to listen (default: every address, port 32768)", 0},
                {"code", "TEXT", "the join code (default: one is made up)", 0},
                OPTION_PLAYER,
                {"referee", NULL, "seat two guests, and take no seat", 0},
                OPTION_RULES,
                OPTIONS_LIMIT,
                OPTIONS_TERMINAL},
    .run = run,
};
