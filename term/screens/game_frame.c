#include "record/notation.h"
#include "term/device/terminal.h"
#include "term/screens/game_state.h"
#include "term/words/status_words.h"
#include "term/words/words.h"

/* clang-format off */
#define HINT_HELP {"?", N_("help"), '?'}
#define HINT_QUIT {"q", N_("quit"), 'q'}
#define HINTS_OVER {"i", N_("review"), 'i'}, {"p", N_("play back"), 'p'}, {"w", N_("picture"), 'w'}
/* clang-format on */

static const KeyHint yes_or_no[] = {{"y", N_("yes"), 'y'}, {"n", N_("no"), 'n'}, {0}};

static const KeyHint *playing_keys(const Status *status)
{
    static const struct {
        KeyHint hint;
        unsigned needs;
    } all[] = {
        {HINT_HELP, 0},
        {HINT_QUIT, 0},
        {{"p", N_("guess"), 'p'}, 0},
        {{"t", N_("notes"), 't'}, 0},
        {{"i", N_("hint"), 'i'}, ALLOWS_HINTS},
        {{"u", N_("undo"), 'u'}, ALLOWS_TAKE_BACK},
        {{N_("Space"), N_("hide"), ' '}, 0},
        {{"o", N_("draw"), 'o'}, ALLOWS_DRAWS},
        {{"x", N_("resign"), 'x'}, 0},
        {{"m", N_("message"), 'm'}, ALLOWS_MESSAGES},
        {{"v", "BBC", 'v'}, 0},
    };
    static KeyHint keys[sizeof all / sizeof all[0] + 1];
    size_t count = 0;

    for (size_t i = 0; i < sizeof all / sizeof all[0]; ++i) {
        Key key = all[i].hint.key;

        if ((status->allows & all[i].needs) == all[i].needs && (key != ' ' || status->hot_seat) &&
            (key != 't' || look.notebook)) {
            keys[count++] = all[i].hint;
        }
    }
    keys[count] = (KeyHint){0};
    return keys;
}

static const KeyHint *keys_of(const GameScreen *screen)
{
    static const KeyHint fewest[] = {HINT_HELP, HINT_QUIT, {0}};
    static const KeyHint arranging[] = {
        HINT_HELP,
        HINT_QUIT,
        {"n", N_("next"), 'n'},
        {"r", N_("random"), 'r'},
        {"u", N_("undo"), 'u'},
        {"s", N_("save"), 's'},
        {"p", N_("load"), 'p'},
        {"g", N_("ready"), 'g'},
        {0},
    };
    static const KeyHint drafting[] = {
        HINT_HELP,
        HINT_QUIT,
        {"n", N_("next"), 'n'},
        {"r", N_("random"), 'r'},
        {"u", N_("undo"), 'u'},
        {"g", N_("save"), 'g'},
        {0},
    };
    static const KeyHint watching[] = {HINT_HELP, HINT_QUIT, {"Tab", N_("view"), PRESS_TAB}, {0}};
    static const KeyHint over[] = {HINT_HELP, HINT_QUIT, HINTS_OVER, {0}};
    static const KeyHint over_with_rematch[] = {
        HINT_HELP, HINT_QUIT, HINTS_OVER, {"r", N_("rematch"), 'r'}, {0}};
    const Status *status = screen->status;
    const KeyHint *between_turns =
        status->player < SIDE_COUNT                                         ? playing_keys(status)
        : !status->hot_seat && session_may_see(screen->session, VIEWER_ALL) ? watching
                                                                            : fewest;

    switch (game_screen_activity(screen)) {
    case ACTIVITY_ARRANGING:
        return status->mode == MODE_DRAFT ? drafting : arranging;
    case ACTIVITY_PLAYING:
        return playing_keys(status);
    case ACTIVITY_MOVING:
    case ACTIVITY_WATCHING:
        return between_turns;
    case ACTIVITY_OVER:
        return status->allows & ALLOWS_REMATCH ? over_with_rematch : over;
    default:
        return fewest;
    }
}

static Phrase hand_over_prompt(const GameScreen *screen)
{
    Side side = screen->status->awaited;
    const Position *seen = &screen->view.history.now.seen;
    const char *name = side_name(side);
    char key = side == RED ? 'z' : 'm';

    if (screen->gate.state == GATE_SHUT) {
        return phrase("%s", "");
    }
    if (screen->gate.state == GATE_PRESSED) {
        return phrase("%s%.*s", name, screen->gate.ticks + 1, "...");
    }
    if (side != seen->turn) {
        return phrase(_("%s offers a draw. %s: press %c to answer."), side_name(seen->turn), name,
                      key);
    }
    return seen->phase == PHASE_SETUP
               ? phrase(_("%s to set up: press %c when only you can see the screen."), name, key)
               : phrase(_("%s to move: press %c when only you can see the screen."), name, key);
}

static Phrase own_prompt(const GameScreen *screen)
{
    const Position *seen = &screen->view.history.now.seen;
    const char *name = side_name(screen->viewer);
    Square held = screen->seat.held;

    if (held != NO_SQUARE) {
        const char *piece = type_name(TYPE_OF(seen->board[held]));

        return seen->phase == PHASE_SETUP
                   ? phrase(_("Swap the %s with which piece? Esc puts it back."), piece)
                   : phrase(_("Move the %s to which square? Esc puts it back."), piece);
    }
    if (seen->phase == PHASE_SETUP) {
        return phrase(_("%s, arrange your army: Enter on two pieces swaps them, g finishes."),
                      name);
    }
    if (screen->status->pending.from != NO_SQUARE) {
        return phrase(_("You have played %s."), move_text(screen->status->pending).text);
    }
    return seen->turn == screen->viewer
               ? phrase(_("Your move, %s: pick up a piece with Enter or a click."), name)
               : phrase(_("%s to move."), side_name(seen->turn));
}

static const char *question_of(const GameScreen *screen)
{
    if (screen->offering_draw) {
        return _("Offer a draw?");
    }
    switch (screen->seat.question) {
    case INTENT_READY:
        return _("Is your army ready?");
    case INTENT_RESIGN:
        return _("Resign this game?");
    case INTENT_QUIT:
        return screen->status->mode == MODE_DRAFT ? _("Leave without saving?")
               : screen->status->storage == STORAGE_FAILED
                   ? _("Quit, although the game is not saved?")
                   : _("Quit?");
    default:
        return NULL;
    }
}

static void set_prompt(const GameScreen *screen, Frame *frame)
{
    const Position *seen = &screen->view.history.now.seen;

    frame->prompt_style = STYLE_SIDE(seen->turn);
    switch (game_screen_activity(screen)) {
    case ACTIVITY_MOVING:
        break;
    case ACTIVITY_HAND_OVER:
        frame->prompt = hand_over_prompt(screen);
        frame->prompt_style = STYLE_SIDE(screen->status->awaited);
        break;
    case ACTIVITY_ARRANGING:
        frame->prompt = own_prompt(screen);
        frame->prompt_style = STYLE_SIDE(screen->viewer);
        break;
    case ACTIVITY_PLAYING:
        frame->prompt = own_prompt(screen);
        break;
    case ACTIVITY_WAITING:
        frame->prompt = phrase(_("%s is still setting up."), side_name(OPPONENT(screen->viewer)));
        break;
    case ACTIVITY_ASKED_TO_DRAW:
        frame->prompt =
            phrase(_("%s offers a draw. Do you accept?"), side_name(OPPONENT(screen->viewer)));
        frame->prompt_style = STYLE_HEADING;
        frame->answers = yes_or_no;
        break;
    case ACTIVITY_WATCHING:
        frame->prompt = seen->phase == PHASE_SETUP
                            ? phrase("%s", _("The players are setting up."))
                            : phrase(_("%s to move."), side_name(seen->turn));
        break;
    case ACTIVITY_OVER:
        frame->prompt = phrase(" %s ", result_words(seen).text);
        frame->prompt_style = STYLE_CHOSEN;
        break;
    }
    if (question_of(screen) != NULL) {
        frame->prompt = phrase("%s", question_of(screen));
        frame->prompt_style = STYLE_HEADING;
        frame->answers = yes_or_no;
    }
}

/* The newest news wins the line. */
static void set_status(GameScreen *screen, Frame *frame)
{
    Phrase trouble = warning_words(screen->status);
    const char *warnings[] = {notice_words(screen->seat.notice), screen->remark.text, trouble.text};

    screen->status_line = screen->dots == 0 ? status_words(screen->status)
                                            : phrase("%s%.*s", thinking_words(screen->status).text,
                                                     1 + (screen->dots - 1) % 3, "...");
    frame->status = screen->status_line.text;
    frame->status_style = STYLE_TEXT;
    for (size_t i = sizeof warnings / sizeof warnings[0]; i-- > 0;) {
        if (*warnings[i] != '\0') {
            screen->status_line = phrase("%s", warnings[i]);
            frame->status_style = STYLE_WARNING;
        }
    }
}

void game_screen_frame(GameScreen *screen, Frame *frame)
{
    const Status *status = screen->status;
    Activity activity = game_screen_activity(screen);
    bool has_cursor = activity == ACTIVITY_ARRANGING || activity == ACTIVITY_PLAYING ||
                      (activity == ACTIVITY_MOVING && status->player < SIDE_COUNT);
    Move marked = status->pending.from != NO_SQUARE ? status->pending : status->hint;

    screen->note = note_words(status);
    *frame = (Frame){
        .view = &screen->view,
        .notebook = has_cursor ? game_screen_notebook(screen) : NULL,
        .seat = has_cursor ? &screen->seat : NULL,
        .motion = screen->moving ? &screen->motion : NULL,
        .hint = activity == ACTIVITY_PLAYING ? marked : NO_MOVE,
        .flipped = status->player == BLUE,
        .title = title_words(status),
        .clocks = status->has_clocks ? status : NULL,
        .note = screen->note.text,
        .keys = keys_of(screen),
    };
    set_prompt(screen, frame);
    set_status(screen, frame);
}
