/* The front end that plays in plain lines of text, for screen readers, dumb terminals and scripts.
 * It cannot hide what it has printed, so it is never given a hot seat. */
#ifndef JMC_TERM_LINE_LINE_GAME_H
#define JMC_TERM_LINE_LINE_GAME_H

#include "session/session.h"
#include "term/cli.h"

#define OPTION_LINE                                                                                \
    {                                                                                              \
        "line", NULL, "play in plain lines of text (implied by TERM=dumb)", 0                      \
    }

bool line_is_wanted(const Arguments *arguments);

/* Plays until the player quits or the input ends. Returns as session_leave does. */
bool line_game(Session *session, const Arguments *arguments, Error *error);

#endif
