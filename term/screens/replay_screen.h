#ifndef JMC_TERM_SCREENS_REPLAY_SCREEN_H
#define JMC_TERM_SCREENS_REPLAY_SCREEN_H

#include "session/session.h"

/* Steps through a game, starting after `ply` moves. */
void replay_screen(const Session *session, Viewer viewer, uint16_t ply);

/* The next view in the round that TAB makes. */
Viewer viewer_after(Viewer viewer);

#endif
