/* What jmc post and jmc live share. */
#ifndef JMC_TERM_COMMANDS_FRIEND_COMMAND_H
#define JMC_TERM_COMMANDS_FRIEND_COMMAND_H

#include "session/friend.h"
#include "term/commands/econet_command.h"
#include "term/device/terminal.h"
#include "term/line/line_game.h"

/* clang-format off */
#define OPTIONS_FRIEND \
    OPTION_PLAYER, \
    {"formation", "F", "skip the set-up, and use the formation in file F", 0}, \
    OPTION_RULES, \
    {"red-name", "TEXT", "Red's name, which the inviter's friend sees", 0}, \
    {"blue-name", "TEXT", "Blue's name", 0}, \
    OPTION_LINE
/* clang-format on */

/* Checks the usage, and opens FILE. On failure it prints why. */
Session *friend_command_open(const Arguments *arguments, bool invites);

bool friend_command_has_computer(const Arguments *arguments);

/* Seats the player that the options give. With `by_hand`, that is a person whatever --player says.
 */
bool friend_command_start(const Arguments *arguments, Session *session, TimeControl clock,
                          bool by_hand, bool unattended, Error *error);

/* Has a person play a session that has been started, on the screen or in lines. */
bool friend_command_play(const Arguments *arguments, Session *session, Error *error);

/* Prints any warning, and how the game ended, on standard error. Returns the exit status. */
int friend_command_report(const Status *status);

#endif
