/* The middle end. Every kind of game is played through this header, by every front end.
 *
 * local.h, econet.h, tutorial.h and replay.h each make a Session. A front end then draws
 * session_view and session_status, passes in what the player does with session_act, and calls
 * session_work when session_wake says so. Only its two waits block. Every change is saved before it
 * is shown or sent.
 */
#ifndef JMC_SESSION_SESSION_H
#define JMC_SESSION_SESSION_H

#include "base/wake.h"
#include "session/player_view.h"
#include "session/status.h"

typedef struct Session Session;

/* The pointer stays good, and up to date, until the session is closed. */
const Status *session_status(const Session *session);

/* A player may see their own army; a hot seat, that of the side awaited; and a spectator, those of
 * computers. Anybody may see a game that is over. */
bool session_may_see(const Session *session, Viewer viewer);

/* The game after `ply` moves. A viewer who may not be shown gets the public view. */
void session_view(const Session *session, Viewer viewer, uint16_t ply, PlayerView *view);

/* Moves and their verdicts are public. The first is at `ply` 0. */
Move session_move(const Session *session, uint16_t ply);

/* For a person's shuffled formations. A computer's seed would give its army away, and reads as 0.
 */
uint64_t session_seed(const Session *session, Side side);

/* Names a lone player at this screen, if the game is new and has no name for them. */
void session_name_player(Session *session, const char *name);

/* Returns false if the action is not allowed now, or is not this screen's to take. */
bool session_act(Session *session, Action action);

/* The answer arrives in the status. */
void session_ask_hint(Session *session);

Wake session_wake(const Session *session);
void session_work(Session *session);

/* Both of those, for a front end with nothing else to wait for. A signal cuts it short. */
void session_wait(Session *session);
/* The same, until clock_ms reaches the deadline at the latest. INT64_MAX is none. */
void session_wait_until(Session *session, int64_t deadline_ms);

/* While a screen is showing a move, or a page covers the board, a computer's answer waits. */
void session_hold(Session *session, bool held);

/* Who has a hot seat's screen. The clocks stand still unless it is the side to move. */
void session_sit(Session *session, Viewer viewer);

/* Makes it a new game between the same players, with the colours swapped. */
bool session_rematch(Session *session, Error *error);

/* The last save. If the game's own file cannot take it, this tries the library, says what became of
 * the game, and returns false. */
bool session_leave(Session *session, Error *error);

/* `session` may be NULL. */
void session_close(Session *session);

#endif
