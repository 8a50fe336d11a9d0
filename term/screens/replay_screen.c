#include "term/screens/replay_screen.h"

#include "term/board/bbc_view.h"
#include "term/board/frame.h"
#include "term/device/terminal.h"
#include "term/screens/help.h"
#include "term/screens/notebook_page.h"
#include "term/widgets/events.h"
#include "term/words/status_words.h"
#include "term/words/words.h"

enum { PAUSE_MS = 500, LEAP = 10 };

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

Viewer viewer_after(Viewer viewer)
{
    static const Viewer after[] = {
        [VIEWER_ALL] = RED, [RED] = BLUE, [BLUE] = VIEWER_PUBLIC, [VIEWER_PUBLIC] = VIEWER_ALL};

    return after[viewer];
}

static void set_prompt(const Replay *replay, Frame *frame)
{
    static const KeyHint answers[] = {{"y", N_("yes"), 'y'}, {"n", N_("no"), 'n'}, {0}};
    static const char *const views[] = {N_("Red's view"), N_("Blue's view"), N_("the public view"),
                                        N_("both armies")};

    frame->prompt_style = STYLE_HEADING;
    frame->prompt = phrase(_("Move %d of %d, showing %s."), replay->ply, replay->status->plies,
                           _(views[replay->viewer]));
    if (replay->asking) {
        frame->prompt = phrase("%s", _("This game is not over. Show its hidden pieces?"));
        frame->answers = answers;
    }
}

static void show(Replay *replay)
{
    static const KeyHint keys[] = {
        {"q", N_("quit"), 'q'},
        {N_("Left"), N_("back"), PRESS_LEFT},
        {N_("Right"), N_("forward"), PRESS_RIGHT},
        {N_("Space"), N_("run"), ' '},
        {"Tab", N_("view"), PRESS_TAB},
        {"t", N_("notes"), 't'},
        {"v", "BBC", 'v'},
        {"End", N_("end"), PRESS_END},
        {"Home", N_("start"), PRESS_HOME},
        {0},
    };
    const Position *seen = &replay->view.history.now.seen;
    Frame frame = {
        .view = &replay->view,
        .motion = replay->moving ? &replay->motion : NULL,
        .hint = NO_MOVE,
        .flipped = replay->viewer == BLUE,
        .title = players_words(&replay->status->players),
        .status = replay->remark.text,
        .status_style = STYLE_WARNING,
        .keys = keys,
    };

    session_view(replay->session, replay->viewer, (uint16_t)(replay->ply - replay->moving),
                 &replay->view);
    if (seen->phase == PHASE_OVER && *replay->remark.text == '\0') {
        replay->remark = result_words(seen);
    }
    set_prompt(replay, &frame);
    frame_show(&frame);
}

static void go_to(Replay *replay, int ply)
{
    int plies = replay->status->plies;

    ply = ply < 0 ? 0 : ply > plies ? plies : ply;
    replay->moving = look.animation && ply == replay->ply + 1;
    replay->running = replay->running && ply < plies;
    replay->ply = ply;
    replay->remark.text[0] = '\0';
    replay->deadline = replay->running ? time_after(PAUSE_MS) : NEVER;
    if (replay->moving) {
        replay->motion = (Motion){session_move(replay->session, (uint16_t)(ply - 1)), 0};
        replay->deadline = time_after(motion_milliseconds(replay->motion));
    }
}

static void pass_time(Replay *replay)
{
    if (!replay->moving) {
        go_to(replay, replay->ply + 1);
        return;
    }
    ++replay->motion.frame;
    replay->deadline = time_after(motion_milliseconds(replay->motion));
    if (motion_part(replay->motion) == MOTION_DONE) {
        go_to(replay, replay->ply);
    }
}

static int step_of(Key key)
{
    switch (key) {
    case PRESS_RIGHT:
    case PRESS_DOWN:
    case PRESS_WHEEL_DOWN:
    case PRESS_RETURN:
        return 1;
    case PRESS_LEFT:
    case PRESS_UP:
    case PRESS_WHEEL_UP:
    case PRESS_BACKSPACE:
        return -1;
    case PRESS_PAGE_DOWN:
        return LEAP;
    case PRESS_PAGE_UP:
        return -LEAP;
    case PRESS_END:
        return MAX_PLIES;
    case PRESS_HOME:
        return -MAX_PLIES;
    default:
        return 0;
    }
}

static void open_notebook(Replay *replay)
{
    static Notebook notebook;
    const History *history = &replay->view.history;
    bool knows_own_army = replay->viewer < SIDE_COUNT;

    session_view(replay->session, replay->viewer, (uint16_t)replay->ply, &replay->view);
    for (Square square = 0; knows_own_army && square < BOARD_CELLS; ++square) {
        knows_own_army = history->start.seen.board[square] != PIECE(replay->viewer, HIDDEN);
    }
    if (knows_own_army && look.notebook) {
        notebook_read(&notebook, history);
        notebook_page(&notebook, &replay->view, NO_SQUARE);
    } else {
        replay->remark = phrase("%s", _("Only a player's own view has a notebook."));
    }
}

static void press(Replay *replay, Key key)
{
    bool confirmed = replay->asking && key == 'y';

    replay->may_peek = replay->may_peek || confirmed;
    replay->asking = key == PRESS_TAB && !replay->may_peek;
    replay->running = key == ' ' && !replay->running;
    go_to(replay, replay->ply + step_of(key) + replay->running);
    if (confirmed || (key == PRESS_TAB && replay->may_peek)) {
        replay->viewer = viewer_after(replay->viewer);
        terminal_forget();
    } else if (key == 'v') {
        replay->remark = bbc_view_toggle();
    } else if (key == 't') {
        open_notebook(replay);
    } else if (key == '?') {
        help_pages(replay->view.history.now.seen.rules);
    }
}

void replay_screen(const Session *session, Viewer viewer, uint16_t ply)
{
    static Replay replay;

    replay = (Replay){.session = session,
                      .status = session_status(session),
                      .viewer = viewer,
                      .ply = ply,
                      .deadline = NEVER,
                      .may_peek = session_status(session)->seen.phase == PHASE_OVER};
    for (;;) {
        show(&replay);

        Event event = event_wait(replay.deadline);
        if (event.kind == EVENT_LEAVE || event.key == 'q') {
            return;
        }
        if (event.kind == EVENT_TIME) {
            pass_time(&replay);
        } else if (event.kind == EVENT_PRESS && event.key != PRESS_RELEASE) {
            press(&replay, event.key);
        }
    }
}
