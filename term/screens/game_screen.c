#include "term/screens/game_screen.h"

#include "term/device/terminal.h"
#include "term/screens/game_state.h"

#include <string.h>

Side game_screen_next_side(const GameScreen *screen)
{
    Side turn = screen->view.history.now.seen.turn;

    return screen->table->record->offers_draw[turn] ? OPPONENT(turn) : turn;
}

bool game_screen_may_peek(const GameScreen *screen)
{
    const PlayerKind *players = screen->table->record->player;

    return players[RED] != PLAYER_REMOTE && players[BLUE] != PLAYER_REMOTE;
}

Activity game_screen_activity(const GameScreen *screen)
{
    const Record *record = screen->table->record;
    Phase phase = screen->view.history.now.seen.phase;
    Side side = screen->viewer;

    if (screen->moving) {
        return ACTIVITY_MOVING;
    }
    if (phase == PHASE_OVER) {
        return ACTIVITY_OVER;
    }
    if (screen->table->hot_seat ? side >= SIDE_COUNT : screen->table->player >= SIDE_COUNT) {
        return screen->table->hot_seat ? ACTIVITY_HAND_OVER : ACTIVITY_WATCHING;
    }
    if (phase == PHASE_SETUP) {
        return record->ready[side] ? ACTIVITY_WAITING : ACTIVITY_ARRANGING;
    }
    return record->offers_draw[OPPONENT(side)] ? ACTIVITY_ASKED_TO_DRAW : ACTIVITY_PLAYING;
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
    Table *table = screen->table;
    const Record *record = table->record;

    if (screen->shown >= record->plies || !look.animation) {
        screen->shown = record->plies;
        screen->moving = false;
    } else if (!screen->moving) {
        screen->moving = true;
        screen->motion = (Motion){record->moves[screen->shown], 0};
        screen->next_frame = time_after(motion_milliseconds(screen->motion));
    }
    table->busy = screen->moving;
    table_look(table, screen->viewer, screen->shown, &screen->view);
    if (game_screen_activity(screen) == ACTIVITY_OVER) {
        table_look(table, VIEWER_ALL, screen->shown, &screen->view);
    }
    events_set_secret(table->hot_seat && screen->view.history.now.viewer < SIDE_COUNT);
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
        game_screen_change_viewer(screen, game_screen_next_side(screen));
        catch_up(screen);
    }
}

/* The seat decides what a seat key is; the gate, whether this press of it counts. */
static bool is_seat_key(const GameScreen *screen, Key key)
{
    View view = screen->view.history.now;
    Seat idle;

    seat_init(&idle);
    view.seen.turn = game_screen_next_side(screen);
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
        screen->shown = (uint16_t)(screen->table->record->plies - 1);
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
    if (!cuts_short || !screen->table->hot_seat) {
        game_screen_key(screen, event);
    }
}

static Time deadline(const GameScreen *screen)
{
    return screen->moving                                       ? screen->next_frame
           : game_screen_activity(screen) == ACTIVITY_HAND_OVER ? screen->gate.deadline
                                                                : NEVER;
}

static void sit_down(GameScreen *screen, Table *table)
{
    memset(screen, 0, sizeof *screen);
    screen->table = table;
    screen->shown = table->record->plies;
    seat_init(&screen->seat);
    setup_editor_init(&screen->editors[RED], table, RED);
    setup_editor_init(&screen->editors[BLUE], table, BLUE);
    game_screen_change_viewer(screen, table->player);
}

GameExit game_screen(Table *table)
{
    static GameScreen screen;

    sit_down(&screen, table);
    events_serve(table);
    while (!screen.leaving && !terminal_is_ending()) {
        game_screen_show(&screen);

        Event event = event_wait(deadline(&screen), -1);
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
    if (table->unsaved) {
        table_save(table);
    }
    return screen.exit;
}
