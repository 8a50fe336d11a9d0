/* The game's screen: the board on the left and the panel on the right. It is drawn from a view,
 * so it cannot show what the viewer may not know. Red is always at the bottom.
 *
 * A program with a fixed view of its own runs:
 *
 *     screen_open(keys);
 *     for (;;) {
 *         screen_draw();
 *         intent = screen_key(key);     and carry it out
 *         screen_move();                if the view has gained a move, by either side
 *     }
 */
#ifndef JMC_SCREEN_SCREEN_H
#define JMC_SCREEN_SCREEN_H

#include "play/seat.h"
#include "screen/gfx.h"

enum { KEY_MUTE = 'v', KEY_SAVE = 's' };

/* Whether a key is this lower-case letter, in either case. */
#define IS_KEY(key, letter) ((Input)((key) | 0x20) == (letter))

/* A key's name, for a message or the list of keys. A space follows it. */
#define KEY(name) INK_RED name INK_WHITE " "

/* A message is text for gfx_text: two lines of up to 19 characters, each ending in a newline. */

/* The program's standing message, or NULL. A question, a notice and the result come first. */
extern const char *screen_status;

/* A message that comes before all others, until the next screen_key; or NULL. */
extern const char *screen_alert;

/* Clears the screen and draws what never changes. `keys` ends the panel's list of keys, with up
 * to ten characters for one that only this program has. Call screen_draw next. */
void screen_open(const char *keys);

/* Brings the screen up to date, redrawing only the squares that changed. It sounds the victory
 * when it first sees that the game is over. */
void screen_draw(WITH(const View *view, TAKES(const Seat *seat)));

/* Plays the view's last move, with its battle and sounds. The screen must still show the position
 * before it. A key cuts it short. Call screen_draw next. */
void screen_move(TAKES(const View *view));

/* seat_key, with the mute key. For INTENT_HELP, see screen/help.h. */
Intent screen_key(WITH(Seat *seat, WITH(const View *view, Input key)));

#endif
