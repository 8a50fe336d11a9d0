/* What jmc host and jmc join share. */
#ifndef JMC_TERM_NET_COMMAND_H
#define JMC_TERM_NET_COMMAND_H

#include "term/cli.h"
#include "term/net/netgame.h"

/* clang-format off */
#define OPTION_PLAYER \
    {"player", "P", "human (default), random, easy, bbc, normal, hard or cmd:PROGRAM", 0}
/* clang-format on */

/* Adds --bind, --code and --player to the request, plays the game, and returns the exit status. */
int net_command(const Arguments *arguments, NetRequest request);

#endif
