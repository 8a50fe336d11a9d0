/* Stepping through a game, which the replay screen does and the review screen builds on. */
#ifndef JMC_TERM_SCREENS_REPLAY_STATE_H
#define JMC_TERM_SCREENS_REPLAY_STATE_H

#include "term/board/frame.h"
#include "term/widgets/events.h"

typedef struct {
    const Session *session;
    const Status *status;
    Viewer viewer;
    int ply;
    PlayerView view;
    bool running; /* plays on by itself */
    bool moving;  /* the move that leads to `ply` is being shown */
    Motion motion;
    Time deadline;
    bool asking; /* whether to show a view that holds secrets */
    bool may_peek;
    Phrase remark;
} Replay;

void replay_start(Replay *replay, const Session *session, Viewer viewer, uint16_t ply);

/* Brings `view` up to date, and fills in everything but the frame's keys. */
void replay_frame(Replay *replay, Frame *frame);

/* Stops at either end of the game. */
void replay_go_to(Replay *replay, int ply);

/* Goes to the next move, counted from 1, that passes the test, and round to the start if need be.
 * Returns false if none does. */
bool replay_seek(Replay *replay, bool (*is_wanted)(const void *context, int move),
                 const void *context);

/* Call it once `deadline` has passed. */
void replay_pass_time(Replay *replay);

void replay_press(Replay *replay, Key key);

void replay_open_notebook(Replay *replay, Viewer viewer);

#endif
