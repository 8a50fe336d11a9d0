#include "term/board/bbc_view.h"
#include "term/device/terminal.h"
#include "term/screens/export_page.h"
#include "term/screens/formations.h"
#include "term/screens/game_state.h"
#include "term/screens/help.h"
#include "term/screens/notebook_page.h"
#include "term/screens/replay_screen.h"
#include "term/screens/review_screen.h"

static const View *view_of(const GameScreen *screen)
{
    return &screen->view.history.now;
}

static Square cursor_of(const GameScreen *screen)
{
    return square_of(screen->seat.cursor[screen->viewer]);
}

static void remark(GameScreen *screen, const char *text)
{
    screen->remark = phrase("%s", text);
}

static void act(GameScreen *screen, ActionKind kind)
{
    Action action = {.kind = kind,
                     .side = screen->viewer,
                     .move = {screen->seat.from, screen->seat.to, NO_BATTLE}};

    seat_relax(&screen->seat);
    if (screen->status->hot_seat) {
        /* Before the move is saved, which can take a slow disk a while. */
        game_screen_change_viewer(screen, VIEWER_PUBLIC);
        game_screen_show(screen);
    }
    session_act(screen->session, action);
    gate_shut(&screen->gate, time_now());
}

static void carry_out(GameScreen *screen, Intent intent)
{
    switch (intent) {
    case INTENT_HELP:
        help_pages(view_of(screen)->seen.rules);
        gate_shut(&screen->gate, time_now());
        break;
    case INTENT_QUIT:
        screen->leaving = true;
        break;
    case INTENT_SWAP:
    case INTENT_STOCK:
    case INTENT_SHUFFLE:
        setup_editor_arrange(&screen->editors[screen->viewer], &screen->seat, intent);
        break;
    case INTENT_READY:
        act(screen, ACTION_READY);
        screen->leaving = screen->status->mode == MODE_DRAFT;
        break;
    case INTENT_MOVE:
        act(screen, ACTION_MOVE);
        break;
    case INTENT_RESIGN:
        act(screen, ACTION_RESIGN);
        break;
    default: /* The gate alone may seat a player. */
        break;
    }
}

static Input input_of(Key key)
{
    if (key >= PRESS_LEFT && key <= PRESS_UP) {
        /* Opposite arrows differ in their lowest bit. */
        return (Input)(INPUT_LEFT + ((key - PRESS_LEFT) ^ frame_is_flipped()));
    }
    return key <= '~' ? (Input)key : 0;
}

static void give_to_seat(GameScreen *screen, Key key)
{
    carry_out(screen, seat_key(&screen->seat, view_of(screen), input_of(key)));
}

/* A click is the cursor and RETURN, but where RETURN would only be refused it just looks. */
static void click(GameScreen *screen, Square cell)
{
    Seat *seat = &screen->seat;
    Square square = square_of(cell);
    bool own = BELONGS_TO(view_of(screen)->seen.board[square], screen->viewer) != 0;

    seat->cursor[screen->viewer] = cell;
    if (own && seat->held != square && game_screen_activity(screen) == ACTIVITY_PLAYING) {
        seat_relax(seat);
    }
    give_to_seat(screen, own || seat->held != NO_SQUARE ? PRESS_RETURN : PRESS_NOTHING);
}

static bool mouse_key(GameScreen *screen, Event event)
{
    Square cell = frame_cell_at(event.row, event.column);
    Square dragged = screen->pressed;

    screen->pressed = NO_SQUARE;
    if (event.key == PRESS_CLICK && cell != NO_SQUARE) {
        click(screen, cell);
        screen->pressed = screen->seat.held;
    } else if (event.key == PRESS_RELEASE && cell != NO_SQUARE && dragged == screen->seat.held &&
               square_of(cell) != dragged) {
        click(screen, cell);
    }
    return event.key == PRESS_CLICK || event.key == PRESS_RELEASE;
}

static bool arranging_key(GameScreen *screen, Key key)
{
    SetupEditor *editor = &screen->editors[screen->viewer];
    PieceType formation[ARMY_SIZE];

    if (key == 'u') {
        remark(screen, setup_editor_undo(editor) ? "" : _("There is nothing to undo."));
    } else if (key == 's') {
        setup_editor_read(editor, formation);
        formations_save(formation, "", &screen->remark);
    } else if (key != 'p') {
        return key == 'x' && screen->status->mode == MODE_DRAFT; /* nothing to resign */
    } else if (formations_load(formation, view_of(screen)->seen.rules, &screen->remark) &&
               screen->status->seen.phase == PHASE_SETUP) {
        setup_editor_replace(editor, formation);
    }
    seat_relax(&screen->seat);
    return true;
}

static void pin_guess(GameScreen *screen)
{
    Square square = cursor_of(screen);
    const Notebook *notebook = game_screen_notebook(screen);

    if (TYPE_OF(view_of(screen)->seen.board[square]) != HIDDEN) {
        remark(screen, _("Put the cursor on an enemy piece to pin a guess on it."));
        return;
    }
    Square origin = history_origin(&screen->view.history, square);
    Action action = {.kind = ACTION_GUESS,
                     .side = screen->viewer,
                     .origin = origin,
                     .guess = screen->view.guess[origin]};

    if (guess_page(notebook != NULL ? notebook_at(notebook, square) : NULL, square,
                   &action.guess)) {
        session_act(screen->session, action);
    }
}

static bool is_allowed(GameScreen *screen, unsigned feature)
{
    if (!(screen->status->allows & feature)) {
        remark(screen, _("That is not possible in this game."));
    }
    return screen->status->allows & feature;
}

static bool playing_key(GameScreen *screen, Key key)
{
    if (key == 'p') {
        pin_guess(screen);
    } else if (key == 't' && game_screen_notebook(screen) != NULL) {
        notebook_page(game_screen_notebook(screen), &screen->view, cursor_of(screen));
    } else if (key == 'o' && is_allowed(screen, ALLOWS_DRAWS)) {
        seat_relax(&screen->seat);
        screen->offering_draw = true;
    } else if (key == 'i' && is_allowed(screen, ALLOWS_HINTS)) {
        seat_relax(&screen->seat);
        session_ask_hint(screen->session);
    } else if (key == 'u' && is_allowed(screen, ALLOWS_TAKE_BACK)) {
        act(screen, ACTION_TAKE_BACK);
        screen->noted.viewer = VIEWER_PUBLIC; /* the same view may come by another road */
    } else {
        return false;
    }
    return true;
}

/* None is a file's letter, since a move may be half typed when the other side ends the game. */
static bool over_key(GameScreen *screen, Key key)
{
    if (key == 'r' && screen->status->allows & ALLOWS_REMATCH) {
        screen->wants_rematch = true;
        screen->leaving = true;
    } else if (key == 'p') {
        replay_screen(screen->session, VIEWER_ALL, 0);
    } else if (key == 'i') {
        review_screen(screen->session, &(ReviewRequest){.side = screen->status->player});
    } else if (key == 'w') {
        screen->remark = export_page(screen->session, VIEWER_ALL, screen->shown);
    } else {
        return false;
    }
    return true;
}

static bool is_for_everyone(Key key)
{
    return key == '?' || key == 'q';
}

/* The keys that only the terminal has. Returns false for one that the seat should get. */
static bool activity_key_taken(GameScreen *screen, Event event)
{
    switch (game_screen_activity(screen)) {
    case ACTIVITY_ARRANGING:
        return mouse_key(screen, event) || arranging_key(screen, event.key);
    case ACTIVITY_PLAYING:
        return mouse_key(screen, event) || playing_key(screen, event.key);
    case ACTIVITY_ASKED_TO_DRAW:
        if (event.key == 'y' || event.key == 'n' || event.key == PRESS_ESCAPE) {
            act(screen, event.key == 'y' ? ACTION_DRAW : ACTION_DECLINE_DRAW);
        }
        return !is_for_everyone(event.key);
    case ACTIVITY_WATCHING:
        if (event.key == PRESS_TAB && session_may_see(screen->session, VIEWER_ALL)) {
            game_screen_change_viewer(screen, viewer_after(screen->viewer));
        }
        return !is_for_everyone(event.key);
    case ACTIVITY_WAITING:
        return !is_for_everyone(event.key) && event.key != 'x';
    case ACTIVITY_OVER:
        return over_key(screen, event.key);
    default:
        return false;
    }
}

void game_screen_key(GameScreen *screen, Event event)
{
    bool was_offering = screen->offering_draw;
    bool is_asked = screen->seat.question != INTENT_NONE;

    screen->offering_draw = false;
    screen->remark.text[0] = '\0';
    session_hold(screen->session, true);
    if (game_screen_activity(screen) == ACTIVITY_OVER && screen->seat.question != INTENT_QUIT) {
        seat_relax(&screen->seat); /* the other side may have ended it during a question */
        is_asked = was_offering = false;
    }
    if (event.key == ' ' && screen->status->hot_seat && view_of(screen)->viewer < SIDE_COUNT) {
        game_screen_change_viewer(screen, VIEWER_PUBLIC);
    } else if (was_offering) {
        if (event.key == 'y') {
            act(screen, ACTION_DRAW);
        }
    } else if (!is_asked && event.key == 'm' && screen->status->allows & ALLOWS_MESSAGES) {
        game_friend_show_mail(screen);
    } else if (!is_asked && event.key == 'v') {
        remark(screen, bbc_view_toggle().text);
    } else if (is_asked || !activity_key_taken(screen, event)) {
        give_to_seat(screen, event.key);
    }
}
