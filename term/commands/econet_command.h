/* What jmc host and jmc join share. */
#ifndef JMC_TERM_COMMANDS_ECONET_COMMAND_H
#define JMC_TERM_COMMANDS_ECONET_COMMAND_H

#include "session/econet.h"
#include "term/cli.h"

/* clang-format off */
#define OPTION_PLAYER \
    {"player", "P", "human (default), random, easy, bbc, normal, hard or cmd:PROGRAM", 0}
/* clang-format on */

/* Adds --bind, --code and --player to the request, plays the game, and returns the exit status. */
int econet_command(const Arguments *arguments, EconetRequest request);

/* Exits with a usage error if OPTION_PLAYER or the game's file, which may be NULL, will not do. */
void check_seat_usage(const Arguments *arguments, const char *path);

#endif
