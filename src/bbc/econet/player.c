#include "bbc/econet/player.h"

#include "bbc/econet/line.h"
#include "bbc/keys.h"
#include "bbc/session.h"
#include "play/arrange.h"
#include "screen/gfx.h"
#include "screen/help.h"
#include "screen/screen.h"

/* The link is served whatever is on the screen. */
typedef uint8_t Showing;
enum { SHOWING_BOARD, SHOWING_HELP, SHOWING_COVER, SHOWING_QUESTION };

enum { COVER_COLUMN = 9, COVER_ROW = 13 };

static Showing showing;
static bool stale;
static Input seat_letter;

static void show_board(void)
{
    showing = SHOWING_BOARD;
    screen_open("");
    screen_draw();
}

static void show_cover(void)
{
    showing = SHOWING_COVER;
    gfx_clear_screen();
    gfx_at(COVER_COLUMN, COVER_ROW);
    gfx_text(PAPER_BLACK INK_WHITE "PRESS ");
    gfx_char((char)seat_letter);
    gfx_text(" FOR THE BOARD\n\n");
}

static void hide(void)
{
    seat_letter = view->viewer == RED ? 'Z' : 'M';
    seat_relax();
    gfx_blank();
    show_cover();
    gfx_unblank();
}

/* Returns only if the menu cannot be loaded. */
static void leave(void)
{
    nfs_close();
    session_leave();
    nfs_listen();
}

/* Only the seat key lifts the cover, so ESCAPE asks its question here. */
static void take_covered_key(Input key)
{
    key &= ~('a' - 'A');
    if (key == seat_letter) {
        show_board();
        return;
    }
    if (showing == SHOWING_QUESTION && key == 'Y') {
        leave();
    }
    show_cover();
    if (key == INPUT_ESCAPE) {
        showing = SHOWING_QUESTION;
        gfx_text("QUIT? " KEY("Y") "YES");
    }
}

void player_open(void)
{
    nfs_listen();
    seat_init();
    show_board();
    gfx_unblank();
}

static Intent take_key(Input key)
{
    Intent intent;

    /* With nothing to put back, ESCAPE is the way out. */
    if (key == INPUT_ESCAPE && seat->held == NO_SQUARE && seat->question == INTENT_NONE) {
        key = 'q';
    }
    intent = screen_key(key);
    if (intent == INTENT_HELP) {
        showing = SHOWING_HELP;
        help_draw(view->seen.rules);
    } else if (intent == INTENT_HIDE) {
        hide();
    } else if (intent == INTENT_QUIT ||
               (intent == INTENT_RESIGN && view->seen.phase == PHASE_SETUP)) {
        leave();
        show_board();
    } else {
        return intent;
    }
    return INTENT_NONE;
}

Intent player_poll(const char *status)
{
    Input key;

    status = line_status(status);
    if (showing == SHOWING_BOARD && (stale || screen_status != status)) {
        stale = false;
        screen_status = status;
        screen_draw();
    }
    key = key_poll();
    if (key == NO_KEY) {
        return INTENT_NONE;
    }
    stale = true;
    if (showing == SHOWING_BOARD) {
        return take_key(key);
    }
    if (showing == SHOWING_HELP) {
        show_board();
    } else {
        take_covered_key(key);
    }
    return INTENT_NONE;
}

bool player_arrange(const char *status)
{
    Intent intent = player_poll(status);

    if (intent != INTENT_NONE) {
        session_seed();
        arrange(view->seen.board, view->seen.rules, view->viewer, intent);
    }
    return intent == INTENT_READY;
}

void player_interrupt(void)
{
    if (showing == SHOWING_HELP) {
        show_board();
    }
    seat_relax();
    stale = true;
}

void player_watch_move(void)
{
    if (showing == SHOWING_BOARD) {
        screen_move();
    }
}
