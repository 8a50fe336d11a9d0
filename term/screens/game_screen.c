#include "term/screens/game_screen.h"

#include "term/device/terminal.h"
#include "term/preferences.h"
#include "term/screens/game_state.h"
#include "term/widgets/dialog.h"
#include "term/widgets/paste.h"

#include <string.h>

enum { DOT_MS = 300 };

Activity game_screen_activity(const GameScreen *screen)
{
    const Status *status = screen->status;
    Phase phase = screen->view.history.now.seen.phase;
    Side side = screen->viewer;

    if (screen->moving) {
        return ACTIVITY_MOVING;
    }
    if (phase == PHASE_OVER) {
        return ACTIVITY_OVER;
    }
    if (status->hot_seat ? side >= SIDE_COUNT : status->player >= SIDE_COUNT) {
        return status->hot_seat ? ACTIVITY_HAND_OVER : ACTIVITY_WATCHING;
    }
    if (phase == PHASE_SETUP) {
        return status->ready[side] ? ACTIVITY_WAITING : ACTIVITY_ARRANGING;
    }
    return status->offers_draw[OPPONENT(side)] ? ACTIVITY_ASKED_TO_DRAW : ACTIVITY_PLAYING;
}

void game_screen_change_viewer(GameScreen *screen, Viewer viewer)
{
    screen->viewer = viewer;
    screen->offering_draw = false;
    screen->pressed = NO_SQUARE;
    screen->remark.text[0] = '\0';
    seat_relax(&screen->seat);
    gate_shut(&screen->gate, time_now());
    terminal_forget();
}

const Notebook *game_screen_notebook(GameScreen *screen)
{
    const History *history = &screen->view.history;

    if (!look.notebook || history->now.viewer >= SIDE_COUNT ||
        history->now.seen.phase != PHASE_PLAY) {
        return NULL;
    }
    if (memcmp(&screen->noted, &history->now, sizeof(View)) != 0) {
        notebook_read(&screen->notebook, history);
        screen->noted = history->now;
    }
    return &screen->notebook;
}

static void finish_move(GameScreen *screen)
{
    screen->moving = false;
    ++screen->shown;
    gate_shut(&screen->gate, time_now());
}

static void catch_up(GameScreen *screen)
{
    const Status *status = screen->status;

    if (status->hot_seat && status->has_clocks) {
        session_sit(screen->session, screen->viewer);
    }
    if (screen->shown >= status->plies || !look.animation) {
        screen->shown = status->plies;
        screen->moving = false;
    } else if (!screen->moving) {
        screen->moving = true;
        screen->motion = (Motion){session_move(screen->session, screen->shown), 0};
        screen->next_frame = time_after(motion_milliseconds(screen->motion));
    }
    if (status->thinking == TASK_NONE || screen->moving) {
        screen->dots = 0;
        screen->next_dot = NEVER;
    } else if (screen->next_dot == NEVER) {
        screen->next_dot = time_after(DOT_MS);
    }
    session_hold(screen->session, screen->moving);
    session_view(screen->session, screen->viewer, screen->shown, &screen->view);
    if (game_screen_activity(screen) == ACTIVITY_OVER) {
        session_view(screen->session, VIEWER_ALL, screen->shown, &screen->view);
    }
    events_set_secret(status->hot_seat && screen->view.history.now.viewer < SIDE_COUNT);
}

void game_screen_show(GameScreen *screen)
{
    Frame frame;

    catch_up(screen);
    game_screen_frame(screen, &frame);
    frame_show(&frame);
}

static void pass_time(GameScreen *screen)
{
    if (time_now() >= screen->next_dot) {
        ++screen->dots;
        screen->next_dot = time_after(DOT_MS);
    }
    if (!screen->moving) {
        gate_time(&screen->gate, time_now());
        return;
    }
    ++screen->motion.frame;
    screen->next_frame = time_after(motion_milliseconds(screen->motion));
    if (motion_part(screen->motion) == MOTION_DONE) {
        finish_move(screen);
    }
}

static void pass_gate(GameScreen *screen)
{
    if (game_screen_activity(screen) == ACTIVITY_HAND_OVER && screen->gate.state == GATE_PASSED) {
        game_screen_change_viewer(screen, screen->status->awaited);
        catch_up(screen);
    }
}

/* The seat decides what a seat key is; the gate, whether this press of it counts. */
static bool is_seat_key(const GameScreen *screen, Key key)
{
    View view = screen->view.history.now;
    Seat idle;

    seat_init(&idle);
    view.seen.turn = screen->status->awaited;
    return key <= '~' && seat_key(&idle, &view, (Input)key) == INTENT_SIT;
}

static void guard(GameScreen *screen, Event event)
{
    if (game_screen_activity(screen) == ACTIVITY_HAND_OVER) {
        gate_key(&screen->gate, is_seat_key(screen, event.key), event.pasted, time_now());
        pass_gate(screen);
    }
}

static void press(GameScreen *screen, Event event)
{
    bool cuts_short = screen->moving;

    /* The button that made a move comes up while the move is being shown. */
    if (event.key == PRESS_RELEASE && screen->pressed == NO_SQUARE) {
        return;
    }
    if (cuts_short) {
        screen->shown = (uint16_t)(screen->status->plies - 1);
        finish_move(screen);
        catch_up(screen);
    }
    if (!page_is_showing()) {
        /* Nothing is done blind, but the way out stays open. */
        screen->leaving = event.key == 'q';
        return;
    }
    if (screen->seat.question != INTENT_NONE &&
        game_screen_activity(screen) == ACTIVITY_HAND_OVER) {
        gate_shut(&screen->gate, time_now());
    }
    guard(screen, event);
    if (!cuts_short || !screen->status->hot_seat) {
        game_screen_key(screen, event);
    }
}

static Time deadline(const GameScreen *screen)
{
    return screen->moving                                       ? screen->next_frame
           : game_screen_activity(screen) == ACTIVITY_HAND_OVER ? screen->gate.deadline
                                                                : screen->next_dot;
}

static void sit_down(GameScreen *screen, Session *session)
{
    session_name_player(session, preferences.name);
    session_hold(session, false);
    session_work(session);
    *screen =
        (GameScreen){.session = session, .status = session_status(session), .next_dot = NEVER};
    screen->shown = screen->status->plies;
    seat_init(&screen->seat);
    setup_editor_init(&screen->editors[RED], session, RED);
    setup_editor_init(&screen->editors[BLUE], session, BLUE);
    game_screen_change_viewer(screen, screen->status->player);
}

/* Returns true for a rematch. */
static bool play(Session *session)
{
    GameScreen screen; /* not static: a review can start a game within a game */

    sit_down(&screen, session);
    events_serve(session);
    while (!screen.leaving && !terminal_is_ending()) {
        game_screen_show(&screen);
        if (paste_mail() != NULL) {
            game_friend_take_mail(&screen);
            continue;
        }
        if (game_friend_attend(&screen)) {
            continue;
        }

        Event event = event_wait(deadline(&screen));
        if (event.kind == EVENT_PRESS) {
            press(&screen, event);
        } else if (event.kind == EVENT_TIME) {
            pass_time(&screen);
            pass_gate(&screen);
        } else if (screen.gate.state == GATE_PRESSED) {
            gate_shut(&screen.gate, time_now()); /* a press must not outlast Ctrl-Z */
        }
        if (events_must_hide()) {
            game_screen_change_viewer(&screen, VIEWER_PUBLIC);
        }
    }
    events_serve(NULL);
    events_set_secret(false);
    terminal_forget();
    return screen.wants_rematch && !terminal_is_ending();
}

/* A player who leaves straight after the last move must not leave the other end in the dark. */
static void see_out(Session *session)
{
    events_serve(session);
    while (session_status(session)->owes_peer &&
           dialog_wait(_("Network game"), _("Waiting for the other side to hear..."))) {
    }
    events_serve(NULL);
}

bool game_screen(Session *session, Error *error)
{
    while (play(session)) {
        if (!session_rematch(session, error)) {
            return false;
        }
    }
    see_out(session);
    return session_leave(session, error);
}
