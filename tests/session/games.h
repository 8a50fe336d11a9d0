/* Local games, on a clock that moves only when a test moves it. */
#ifndef JMC_TESTS_SESSION_GAMES_H
#define JMC_TESTS_SESSION_GAMES_H

#include "session/local.h"

extern _Atomic int64_t pretended_ms;

/* `name` is a scratch file, or NULL for a fresh one. */
Session *open_game(const char *name, Seating seating);
/* Both sides have the first stock formation, and are people unless `blue` is given. */
Seating ready_seating(const char *blue);

bool act(Session *session, Side side, ActionKind kind);
bool play(Session *session, Side side, const char *move);
void let_computer_answer(Session *session);

#endif
