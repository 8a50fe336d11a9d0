/* The state of the game screen, shared by its three parts: the loop (game_screen.c), what the
 * keys do (game_keys.c) and what it says (game_frame.c). */
#ifndef JMC_TERM_SCREENS_GAME_STATE_H
#define JMC_TERM_SCREENS_GAME_STATE_H

#include "term/board/frame.h"
#include "term/screens/game_screen.h"
#include "term/screens/gate.h"
#include "term/screens/setup_editor.h"

typedef struct {
    Session *session;
    const Status *status;
    Viewer viewer;   /* whose eyes the screen has while the game lasts */
    uint16_t shown;  /* how many of the game's moves have been shown */
    PlayerView view; /* the viewer's, after that many */
    Notebook notebook;
    View noted; /* the view that the notebook was read for */

    Seat seat;
    SetupEditor editors[SIDE_COUNT];
    bool offering_draw; /* `y` would confirm an offer */
    Square pressed;     /* where the mouse picked up a piece, or NO_SQUARE */
    Phrase remark;      /* shown until the next key */

    Gate gate;
    bool moving;
    Motion motion;
    Time next_frame;
    int dots; /* how often a thinking computer has been waited for */
    Time next_dot;
    Phrase note;
    Phrase status_line;

    bool has_rung; /* the bell, for this turn */
    bool leaving;
    bool wants_rematch;
} GameScreen;

/* What the screen is doing. */
typedef enum {
    ACTIVITY_MOVING,
    ACTIVITY_HAND_OVER,
    ACTIVITY_ARRANGING,
    ACTIVITY_WAITING, /* for the other side's set-up */
    ACTIVITY_PLAYING,
    ACTIVITY_ASKED_TO_DRAW,
    ACTIVITY_WATCHING,
    ACTIVITY_OVER
} Activity;

Activity game_screen_activity(const GameScreen *screen);

/* Catches up with the session, and draws a frame. */
void game_screen_show(GameScreen *screen);

/* Gives the screen another viewer's eyes. */
void game_screen_change_viewer(GameScreen *screen, Viewer viewer);

/* NULL if the viewer has none. */
const Notebook *game_screen_notebook(GameScreen *screen);

void game_screen_frame(GameScreen *screen, Frame *frame);

void game_screen_key(GameScreen *screen, Event event);

/* game_friend.c */

/* Rings the bell, and shows a new message or link. Returns true if that covered the board. */
bool game_friend_attend(GameScreen *screen);
void game_friend_show_mail(GameScreen *screen);
/* Takes in what was pasted, or leaves the screen if it is for another game. */
void game_friend_take_mail(GameScreen *screen);

#endif
