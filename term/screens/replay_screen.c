#include "term/screens/replay_screen.h"

#include "term/board/bbc_view.h"
#include "term/device/terminal.h"
#include "term/screens/export_page.h"
#include "term/screens/help.h"
#include "term/screens/notebook_page.h"
#include "term/screens/replay_state.h"
#include "term/words/status_words.h"
#include "term/words/words.h"

enum { PAUSE_MS = 500, LEAP = 10 };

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

void replay_frame(Replay *replay, Frame *frame)
{
    const Position *seen = &replay->view.history.now.seen;

    *frame = (Frame){
        .view = &replay->view,
        .motion = replay->moving ? &replay->motion : NULL,
        .hint = NO_MOVE,
        .flipped = replay->viewer == BLUE,
        .title = players_words(&replay->status->players),
        .status = replay->remark.text,
        .status_style = STYLE_WARNING,
    };
    session_view(replay->session, replay->viewer, (uint16_t)(replay->ply - replay->moving),
                 &replay->view);
    if (seen->phase == PHASE_OVER && *replay->remark.text == '\0') {
        replay->remark = result_words(seen);
    }
    set_prompt(replay, frame);
}

void replay_go_to(Replay *replay, int ply)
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

void replay_pass_time(Replay *replay)
{
    if (!replay->moving) {
        replay_go_to(replay, replay->ply + 1);
        return;
    }
    ++replay->motion.frame;
    replay->deadline = time_after(motion_milliseconds(replay->motion));
    if (motion_part(replay->motion) == MOTION_DONE) {
        replay_go_to(replay, replay->ply);
    }
}

static int step_of(Key key)
{
    switch (key) {
    case PRESS_RIGHT:
    case PRESS_DOWN:
    case PRESS_WHEEL_DOWN:
    case PRESS_RETURN:
    case '.':
        return 1;
    case PRESS_LEFT:
    case PRESS_UP:
    case PRESS_WHEEL_UP:
    case PRESS_BACKSPACE:
    case ',':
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

bool replay_seek(Replay *replay, bool (*is_wanted)(const void *context, int move),
                 const void *context)
{
    int plies = replay->status->plies;

    for (int step = 0; step < plies; ++step) {
        int move = (replay->ply + step) % plies + 1;

        if (is_wanted(context, move)) {
            replay_go_to(replay, move);
            return true;
        }
    }
    return false;
}

static bool is_battle(const void *session, int move)
{
    return session_move(session, (uint16_t)(move - 1)).outcome != NO_BATTLE;
}

void replay_open_notebook(Replay *replay, Viewer viewer)
{
    Notebook notebook;
    PlayerView view;

    session_view(replay->session, viewer, (uint16_t)replay->ply, &view);
    if (history_knows_own_army(&view.history) && look.notebook) {
        notebook_read(&notebook, &view.history);
        notebook_page(&notebook, &view, NO_SQUARE);
    } else {
        replay->remark = phrase("%s", _("Only a player's own view has a notebook."));
    }
}

void replay_press(Replay *replay, Key key)
{
    bool confirmed = replay->asking && key == 'y';

    replay->may_peek = replay->may_peek || confirmed;
    replay->asking = key == PRESS_TAB && !replay->may_peek;
    replay->running = key == ' ' && !replay->running;
    replay_go_to(replay, replay->ply + step_of(key) + replay->running);
    if (confirmed || (key == PRESS_TAB && replay->may_peek)) {
        replay->viewer = viewer_after(replay->viewer);
        terminal_forget();
    } else if (key == 'v') {
        replay->remark = bbc_view_toggle();
    } else if (key == 't') {
        replay_open_notebook(replay, replay->viewer);
    } else if (key == 'b' && !replay_seek(replay, is_battle, replay->session)) {
        replay->remark = phrase("%s", _("This game has had no battles."));
    } else if (key == 'w') {
        replay->remark = export_page(replay->session, replay->viewer, (uint16_t)replay->ply);
    } else if (key == '?') {
        help_pages(replay->view.history.now.seen.rules);
    }
}

void replay_start(Replay *replay, const Session *session, Viewer viewer, uint16_t ply)
{
    *replay = (Replay){.session = session,
                       .status = session_status(session),
                       .viewer = viewer,
                       .ply = ply,
                       .deadline = NEVER,
                       .may_peek = session_status(session)->seen.phase == PHASE_OVER};
}

void replay_screen(const Session *session, Viewer viewer, uint16_t ply)
{
    static const KeyHint keys[] = {
        {"q", N_("quit"), 'q'},
        {N_("Left"), N_("back"), PRESS_LEFT},
        {N_("Right"), N_("forward"), PRESS_RIGHT},
        {N_("Space"), N_("run"), ' '},
        {"Tab", N_("view"), PRESS_TAB},
        {"t", N_("notes"), 't'},
        {"v", "BBC", 'v'},
        {"b", N_("battle"), 'b'},
        {"w", N_("picture"), 'w'},
        {"End", N_("end"), PRESS_END},
        {"Home", N_("start"), PRESS_HOME},
        {0},
    };
    Replay replay;
    Frame frame;

    replay_start(&replay, session, viewer, ply);
    for (;;) {
        replay_frame(&replay, &frame);
        frame.keys = keys;
        frame_show(&frame);

        Event event = event_wait(replay.deadline);
        if (event.kind == EVENT_LEAVE || event.key == 'q') {
            return;
        }
        if (event.kind == EVENT_TIME) {
            replay_pass_time(&replay);
        } else if (event.kind == EVENT_PRESS && event.key != PRESS_RELEASE) {
            replay_press(&replay, event.key);
        }
    }
}
