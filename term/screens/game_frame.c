#include "record/notation.h"
#include "term/device/terminal.h"
#include "term/screens/game_state.h"
#include "term/words/words.h"

/* clang-format off */
#define HINT_HELP {"?", N_("help"), '?'}
#define HINT_QUIT {"q", N_("quit"), 'q'}
/* clang-format on */

static const KeyHint yes_or_no[] = {{"y", N_("yes"), 'y'}, {"n", N_("no"), 'n'}, {0}};

static const KeyHint *playing_keys(const Table *table)
{
    static const struct {
        KeyHint hint;
        unsigned offer;
    } all[] = {
        {HINT_HELP, 0},
        {HINT_QUIT, 0},
        {{"p", N_("guess"), 'p'}, 0},
        {{"t", N_("notes"), 't'}, 0},
        {{"i", N_("hint"), 'i'}, OFFERS_HINTS},
        {{"u", N_("undo"), 'u'}, OFFERS_TAKE_BACK},
        {{N_("Space"), N_("hide"), ' '}, 0},
        {{"o", N_("draw"), 'o'}, OFFERS_DRAWS},
        {{"x", N_("resign"), 'x'}, 0},
        {{"v", "BBC", 'v'}, 0},
    };
    static KeyHint keys[sizeof all / sizeof all[0] + 1];
    size_t count = 0;

    for (size_t i = 0; i < sizeof all / sizeof all[0]; ++i) {
        Key key = all[i].hint.key;

        if ((table->offers & all[i].offer) == all[i].offer && (key != ' ' || table->hot_seat) &&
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
    static const KeyHint watching[] = {HINT_HELP, HINT_QUIT, {"Tab", N_("view"), PRESS_TAB}, {0}};
    static const KeyHint over[] = {HINT_HELP, HINT_QUIT, {"p", N_("play back"), 'p'}, {0}};
    static const KeyHint over_with_rematch[] = {
        HINT_HELP, HINT_QUIT, {"p", N_("play back"), 'p'}, {"r", N_("rematch"), 'r'}, {0}};
    const Table *table = screen->table;
    const KeyHint *between_turns = table->player < SIDE_COUNT ? playing_keys(table)
                                   : !table->hot_seat && game_screen_may_peek(screen) ? watching
                                                                                      : fewest;

    switch (game_screen_activity(screen)) {
    case ACTIVITY_ARRANGING:
        return arranging;
    case ACTIVITY_PLAYING:
        return playing_keys(table);
    case ACTIVITY_MOVING:
    case ACTIVITY_WATCHING:
        return between_turns;
    case ACTIVITY_OVER:
        return table->offers & OFFERS_REMATCH ? over_with_rematch : over;
    default:
        return fewest;
    }
}

static Phrase hand_over_prompt(const GameScreen *screen)
{
    Side side = game_screen_next_side(screen);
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
        return screen->table->unsaved ? _("Quit, although the game is not saved?") : _("Quit?");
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
        frame->prompt_style = STYLE_SIDE(game_screen_next_side(screen));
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
static void set_status(const GameScreen *screen, Frame *frame)
{
    const char *warnings[] = {notice_words(screen->seat.notice), screen->remark.text,
                              screen->table->trouble};

    frame->status = screen->table->status;
    frame->status_style = STYLE_TEXT;
    for (size_t i = sizeof warnings / sizeof warnings[0]; i-- > 0;) {
        if (*warnings[i] != '\0') {
            frame->status = warnings[i];
            frame->status_style = STYLE_WARNING;
        }
    }
}

void game_screen_frame(GameScreen *screen, Frame *frame)
{
    const Table *table = screen->table;
    Activity activity = game_screen_activity(screen);
    bool has_cursor = activity == ACTIVITY_ARRANGING || activity == ACTIVITY_PLAYING ||
                      (activity == ACTIVITY_MOVING && table->player < SIDE_COUNT);

    *frame = (Frame){
        .view = &screen->view,
        .notebook = has_cursor ? game_screen_notebook(screen) : NULL,
        .seat = has_cursor ? &screen->seat : NULL,
        .motion = screen->moving ? &screen->motion : NULL,
        .hint =
            activity == ACTIVITY_PLAYING ? table->hint : (Move){NO_SQUARE, NO_SQUARE, NO_BATTLE},
        .flipped = table->player == BLUE,
        .title = frame_title(table->record),
        .note = table->note,
        .keys = keys_of(screen),
    };
    set_prompt(screen, frame);
    set_status(screen, frame);
}
