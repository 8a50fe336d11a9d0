/* The full edition's game screen. It draws `view`, `seat` and `dossier`, so it cannot show what the
 * viewer may not know. No call waits for a key: a page is a state, and every scene ends by itself.
 *
 *     dossier_open(dossier, view);      and again on the position before the first move
 *     full_open(side, options);
 *     for (;;) {
 *         full_draw();
 *         intent = full_key(key);       and carry it out
 *         full_observe(...);            for a move by either side, before `view` gains it
 *         full_move();                  and after
 *     }
 *
 * screen_status and screen_alert (screen/screen.h) hold the program's messages. A line has room
 * for about 22 characters.
 */
#ifndef JMC_SCREEN_FULL_SCREEN_H
#define JMC_SCREEN_FULL_SCREEN_H

#include "core/random.h"
#include "play/dossier.h"
#include "screen/screen.h"

SINGLE(View, view);
SINGLE(Seat, seat);
SINGLE(Dossier, dossier);
SINGLE(Random, rng); /* for a random formation */

/* With FULL_SHARED, two players take turns at the screen, and the program answers INTENT_SIT and
 * INTENT_HIDE with a new view. Without it, the screen hides and shows the view by itself. */
typedef uint8_t FullOptions;
enum { FULL_SAVES = 1, FULL_SHARED = 2 };

/* The side that offers a draw or, once the game is over, a rematch; or NO_OFFER. */
extern Side full_offer;

/* Starts a game's screen, with a side at the bottom, and no offer or message. */
void full_open(Side bottom, FullOptions options);

/* Has the next full_draw close any page, and paint everything. */
void full_repaint(void);

/* Whether the help, the log or the formations cover the board. */
bool full_page_is_open(void);

/* Brings the screen up to date, unless a page covers it. When it first sees that the game is over,
 * it plays the victory, which takes up to five seconds. */
void full_draw(void);

/* An intent that needs confirming has had it. INTENT_SWAP means that the player has changed their
 * formation in `view`, in whatever way. */
Intent full_key(Input key);

/* The same for a program that never sets up, and is much smaller for it. */
Intent full_play_key(Input key);

/* Closes any page, puts back a held piece, and tells the dossier. */
void full_observe(Square from, Square to, Outcome outcome);

/* Plays the view's last move, with its battle. A key cuts it short. Call full_draw next. */
void full_move(void);

#endif
