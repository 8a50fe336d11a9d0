#include "term/screens/review_screen.h"

#include "session/retry.h"
#include "term/device/terminal.h"
#include "term/screens/game_screen.h"
#include "term/screens/help.h"
#include "term/screens/review_panel.h"
#include "term/widgets/dialog.h"
#include "term/words/review_words.h"
#include "term/words/words.h"

enum { PROGRESS_MS = 100 };

typedef struct {
    Replay replay;
    const ReviewRequest *request;
    Side side;
    Review *reviews[SIDE_COUNT]; /* a side's is begun when it is first looked at */
    bool inspecting;
    Square cursor; /* a cell */
} ReviewScreen;

static const Review *review_of(const ReviewScreen *screen)
{
    return screen->reviews[screen->side];
}

static void remark(ReviewScreen *screen, const char *text)
{
    screen->replay.remark = phrase("%s", text);
}

static bool take_side(ReviewScreen *screen, Side side)
{
    PlayerView game;

    session_view(screen->replay.session, side, MAX_PLIES, &game);
    if (screen->reviews[side] == NULL && history_knows_own_army(&game.history)) {
        screen->reviews[side] =
            review_open(&game.history, screen->request->seed, &screen->request->limits);
    }
    if (screen->reviews[side] != NULL) {
        screen->side = side;
    }
    return screen->side == side && screen->reviews[side] != NULL;
}

static Side first_side(const Status *status, Viewer wanted)
{
    bool red_is_person = status->players.kind[RED] == PLAYER_HUMAN;
    bool blue_is_person = status->players.kind[BLUE] == PLAYER_HUMAN;

    if (wanted < SIDE_COUNT) {
        return wanted;
    }
    if (red_is_person != blue_is_person) {
        return red_is_person ? RED : BLUE;
    }
    return status->seen.winner == RED ? BLUE : RED;
}

static Phrase summary_words(const ReviewScreen *screen)
{
    int counts[GRADE_BLUNDER + 1] = {0};

    for (int move = 1; move <= screen->replay.status->plies; ++move) {
        const Judgement *judgement = review_judgement(review_of(screen), move);

        if (judgement != NULL) {
            ++counts[judgement->grade];
        }
    }
    return phrase(_("%s's moves: best %d, sound %d, inaccurate %d, mistakes %d, blunders %d.\n"
                    "The arrows step through the game. 1, 2 and 3 go to its turning points."),
                  side_name(screen->side), counts[GRADE_BEST], counts[GRADE_SOUND],
                  counts[GRADE_INACCURACY], counts[GRADE_MISTAKE], counts[GRADE_BLUNDER]);
}

static Phrase comment_words(const ReviewScreen *screen, int move)
{
    const Judgement *judgement = review_judgement(review_of(screen), move);
    Points before = review_chance(review_of(screen), move - 1);
    Points after = review_chance(review_of(screen), move);

    if (move == 0) {
        return summary_words(screen);
    }
    if (judgement != NULL) {
        return judgement_words(judgement);
    }
    if (before == CHANCE_UNKNOWN || after == CHANCE_UNKNOWN ||
        (after - before < INACCURACY_POINTS && before - after < INACCURACY_POINTS)) {
        return NO_WORDS;
    }
    return phrase(_("That took %s's chances from %d%% to %d%%."), side_name(screen->side), before,
                  after);
}

static void show(ReviewScreen *screen)
{
    static const KeyHint keys[] = {
        {"?", N_("help"), '?'},         {"q", N_("quit"), 'q'},    {"m", N_("mistake"), 'm'},
        {"b", N_("battle"), 'b'},       {"i", N_("inspect"), 'i'}, {"r", N_("try again"), 'r'},
        {"w", N_("picture"), 'w'},      {"s", N_("side"), 's'},    {"t", N_("notes"), 't'},
        {"Tab", N_("view"), PRESS_TAB}, {"v", "BBC", 'v'},         {0},
    };
    static const KeyHint inspecting_keys[] = {
        {N_("Esc"), N_("back"), PRESS_ESCAPE},
        {N_("arrows"), N_("cursor"), PRESS_NOTHING},
        {",", N_("earlier"), ','},
        {".", N_("later"), '.'},
        {0},
    };
    ReviewPanel panel = {&screen->replay, review_of(screen), screen->side, screen->request->seed,
                         screen->inspecting ? square_of(screen->cursor) : NO_SQUARE};
    Frame frame;

    replay_frame(&screen->replay, &frame);

    int move = frame.view->history.plies;
    const Judgement *judgement = review_judgement(review_of(screen), move);
    Phrase comment = comment_words(screen, move);

    if (judgement != NULL && judgement->grade >= GRADE_INACCURACY) {
        frame.hint = judgement->best;
    }
    frame.flipped = screen->side == BLUE;
    frame.title = phrase(_("Review: %s"), frame.title.text);
    frame.keys = screen->inspecting ? inspecting_keys : keys;
    frame.comment = comment.text;
    frame.pointer = screen->inspecting ? &panel.square : NULL;
    frame.paint_panel = review_panel_paint;
    frame.panel = &panel;
    frame_show(&frame);
}

static void show_keys(void)
{
    static const KeyRow rows[] = {
        {N_("Left, Right"), N_("one move back or forward; Page Up and Page Down go ten")},
        {"Home, End", N_("the start, the end")},
        {N_("Space"), N_("let the game run")},
        {"1  2  3", N_("go to a turning point; or click on the graph")},
        {"m  b", N_("the next mistake, the next battle")},
        {N_("i, or a click"), N_("what was known of a piece, and what it was")},
        {"r", N_("try again from here, against the computer")},
        {"s", N_("review the other side")},
        {"Tab", N_("see the board as either side saw it")},
        {"t", N_("the whole notebook, with captured pieces")},
        {"w", N_("export a screenshot or an animation")},
        {"v", N_("the BBC Micro's screen, and back")},
        {0},
    };

    help_keys_page(rows, _("Moves are judged on what their player knew at the time. ?! is an "
                           "inaccuracy, ? a mistake and ?? a blunder. On the board, ! marks the "
                           "better move."));
}

static bool choose_level(const ReviewScreen *screen, uint16_t ply, PlayerKind *level)
{
    static const PlayerKind levels[] = {PLAYER_EASY, PLAYER_BBC, PLAYER_NORMAL, PLAYER_HARD};
    enum { LEVEL_COUNT = sizeof levels / sizeof levels[0] };
    PlayerKind opponent = screen->replay.status->players.kind[OPPONENT(screen->side)];
    const char *names[LEVEL_COUNT];
    int chosen = LEVEL_COUNT - 1;

    for (int i = 0; i < LEVEL_COUNT; ++i) {
        names[i] = player_kind_name(levels[i]);
        chosen = levels[i] == opponent ? i : chosen;
    }
    chosen =
        dialog_choose(_("Try again from here"),
                      phrase(_("You play %s from move %d, in a new saved game. Each side knows "
                               "only what it knew then. Against which level?"),
                             side_name(screen->side), ply + 1)
                          .text,
                      names, LEVEL_COUNT, chosen);
    if (chosen != DIALOG_CANCELLED) {
        *level = levels[chosen];
    }
    return chosen != DIALOG_CANCELLED;
}

static void try_again(ReviewScreen *screen)
{
    const Session *game = screen->replay.session;
    uint16_t ply = (uint16_t)screen->replay.ply;
    PlayerKind level = PLAYER_HARD;
    Error error;

    if (!retry_point(game, screen->side, &ply)) {
        remark(screen, _("This game cannot be played on."));
    } else if (choose_level(screen, ply, &level)) {
        Session *retry = retry_open(game, screen->side, ply, level, &error);
        Session *served = events_serve(NULL);

        terminal_forget();
        if (retry == NULL || !game_screen(retry, &error)) {
            dialog_tell(_("Try again from here"), error.text);
        } else if (*session_status(retry)->path != '\0') {
            remark(screen, _("That game is among your saved games."));
        }
        session_close(retry);
        events_serve(served);
    }
}

static bool is_mistake(const void *review, int move)
{
    const Judgement *judgement = review_judgement(review, move);

    return judgement != NULL && judgement->grade >= GRADE_INACCURACY;
}

static void go_to_mistake(ReviewScreen *screen)
{
    bool is_complete = review_progress(review_of(screen)) == 100;

    if (!replay_seek(&screen->replay, is_mistake, review_of(screen))) {
        remark(screen, is_complete ? _("This side made no mistakes.") : _("No mistakes so far."));
    }
}

static void go_to_turning_point(ReviewScreen *screen, int index)
{
    TurningPoint points[MOST_TURNING_POINTS];

    if (index < review_turning_points(review_of(screen), points)) {
        replay_go_to(&screen->replay, points[index].move);
    }
}

static void inspect(ReviewScreen *screen, Square cell)
{
    screen->inspecting = true;
    screen->cursor = cell;
    look.bbc_screen = false; /* it has no panel */
}

static void move_cursor(ReviewScreen *screen, Key arrow)
{
    static const Direction directions[] = {WEST, EAST, SOUTH, NORTH};
    /* Opposite arrows differ in their lowest bit. */
    Direction direction = directions[(arrow - PRESS_LEFT) ^ frame_is_flipped()];
    Square next = cell_beside(screen->cursor, direction);

    if (next != NO_SQUARE && square_of(next) == square_of(screen->cursor)) {
        next = cell_beside(next, direction);
    }
    screen->cursor = next != NO_SQUARE ? next : screen->cursor;
}

static bool inspecting_key(ReviewScreen *screen, Event event)
{
    Square clicked = event.key == PRESS_CLICK ? frame_cell_at(event.row, event.column) : NO_SQUARE;
    Square last = screen->replay.view.history.now.seen.last.to;

    if (clicked != NO_SQUARE) {
        inspect(screen, clicked);
    } else if (!screen->inspecting && event.key == 'i') {
        inspect(screen, last != NO_SQUARE ? last : HQ_OF(OPPONENT(screen->side)));
    } else if (screen->inspecting && event.key >= PRESS_LEFT && event.key <= PRESS_UP) {
        move_cursor(screen, event.key);
    } else if (screen->inspecting && (event.key == PRESS_ESCAPE || event.key == 'i')) {
        screen->inspecting = false;
    } else {
        return false;
    }
    return true;
}

static bool review_key(ReviewScreen *screen, Key key)
{
    if (key >= PRESS_ITEM) {
        replay_go_to(&screen->replay, (int)(key - PRESS_ITEM));
    } else if (key >= '1' && key < '1' + MOST_TURNING_POINTS) {
        go_to_turning_point(screen, (int)(key - '1'));
    } else if (key == 'm') {
        go_to_mistake(screen);
    } else if (key == 'r') {
        try_again(screen);
    } else if (key == 's') {
        remark(screen,
               take_side(screen, OPPONENT(screen->side)) ? "" : _("The other army is unknown."));
    } else if (key == 't') {
        replay_open_notebook(&screen->replay, screen->side);
    } else if (key == '?') {
        show_keys();
    } else {
        return false;
    }
    return true;
}

static void press(ReviewScreen *screen, Event event)
{
    Replay *replay = &screen->replay;
    bool was_running = replay->running;

    replay->running = false;
    replay_go_to(replay, replay->ply);
    if (!inspecting_key(screen, event) && !review_key(screen, event.key)) {
        replay->running = was_running;
        replay_press(replay, event.key);
        screen->inspecting = screen->inspecting && !look.bbc_screen;
    }
}

static void run(ReviewScreen *screen)
{
    Replay *replay = &screen->replay;

    for (;;) {
        /* Read before the frame is drawn, so that the last frame is of the whole review. */
        Time tick = review_progress(review_of(screen)) < 100 ? time_after(PROGRESS_MS) : NEVER;

        show(screen);

        Event event = event_wait(tick < replay->deadline ? tick : replay->deadline);
        if (event.kind == EVENT_LEAVE || event.key == 'q') {
            return;
        }
        if (event.kind == EVENT_TIME && time_now() >= replay->deadline) {
            replay_pass_time(replay);
        } else if (event.kind == EVENT_PRESS && event.key != PRESS_RELEASE && page_is_showing()) {
            press(screen, event);
        }
    }
}

void review_screen(const Session *session, const ReviewRequest *request)
{
    ReviewScreen screen = {.request = request};
    Side side = first_side(session_status(session), request->side);

    replay_start(&screen.replay, session, VIEWER_ALL, 0);
    if (take_side(&screen, side) || take_side(&screen, OPPONENT(side))) {
        run(&screen);
    } else {
        dialog_tell(_("Review"), _("This game cannot be reviewed."));
    }
    review_close(screen.reviews[RED]);
    review_close(screen.reviews[BLUE]);
}
