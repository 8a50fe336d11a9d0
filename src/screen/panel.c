#include "screen/panel.h"

#include "screen/losses.h"
#include "screen/pieces.h"
#include "screen/screen.h"
#include "screen/words.h"

#include <stddef.h>

enum { NOTHING_SHOWN = 0xFF };

const char *screen_status;
const char *screen_alert;
Battle panel_battle;

/* The banner and the news change only when one of these does. */
static uint8_t shown_heading;
static Square shown_last;

void panel_at(uint8_t row)
{
    gfx_at(PANEL_COLUMN, row);
    gfx_text(PAPER_BLACK INK_WHITE);
}

void panel_open(const char *keys)
{
    panel_at(KEYS_ROW);
    /* clang-format off */
    gfx_text(KEY("ARROWS") "OR " KEY("A1-F8") "\n"
             KEY("RETURN") "PICK, PUT\n"
             KEY("X") "RESIGN " KEY("SPACE") "HIDE\n"
             KEY("?") "HELP   " KEY("V") "SOUND\n"
             KEY("Q") "QUIT   ");
    /* clang-format on */
    gfx_text(keys);
    shown_heading = NOTHING_SHOWN;
    losses_open();
}

static void draw_banner(WITH(const View *view, Winner side))
{
    panel_at(BANNER_ROW);
    gfx_text_from(PAPER_RED "\n RED\0" PAPER_BLUE "\n BLUE\0" PAPER_WHITE INK_BLACK "\n A DRAW",
                  side);
    if (side != DRAW) {
        gfx_text_from(" SETS UP\0 TO MOVE\0 WINS", view->seen.phase);
    }
    gfx_text("\n\n");
}

void panel_note(TAKES(const View *view))
{
    Outcome outcome = view->seen.last.outcome;

    if (outcome != NO_BATTLE) {
        panel_battle.fought = true;
        panel_battle.square = view->seen.last.to;
        /* The turn has passed to the defender. */
        panel_battle.winner = view->seen.turn;
        if (outcome == OUTCOME_WON) {
            panel_battle.winner ^= 1;
        } else if (outcome == OUTCOME_BOTH) {
            panel_battle.winner = DRAW;
        }
    }
}

static void draw_news(TAKES(const View *view))
{
    panel_at(NEWS_ROW);
    if (view->seen.phase == PHASE_SETUP) {
        gfx_text(KEY("N") "NEXT FORMATION\n" KEY("R") "RANDOM\n" KEY("G") "READY\n");
        return;
    }
    if (view->seen.last.from != NO_SQUARE) {
        gfx_text("LAST MOVE ");
        words_square(view->seen.last.from);
        gfx_char('-');
        words_square(view->seen.last.to);
    }
    gfx_char('\n');
    panel_note(ONLY(view));
    if (panel_battle.fought) {
        gfx_text("LAST BATTLE ");
        words_square(panel_battle.square);
        gfx_char('\n');
        gfx_text_from("RED WON\0BLUE WON\0BOTH FELL", panel_battle.winner);
    }
    gfx_text("\n\n");
}

static void print_question(Intent question)
{
    gfx_text(question == INTENT_QUIT ? "QUIT" : question == INTENT_READY ? "READY" : "RESIGN");
    gfx_text("?\n" KEY("Y") "YES\n");
}

static void draw_message(WITH(const View *view, TAKES(const Seat *seat)))
{
    panel_at(MESSAGE_ROW);
    if (screen_alert != NULL) {
        gfx_text(screen_alert);
    } else if (seat->question != INTENT_NONE) {
        print_question(seat->question);
    } else if (seat->notice != NOTICE_NONE) {
        words_notice(seat->notice);
    } else if (view->seen.phase == PHASE_OVER) {
        words_reason(view->seen.reason);
        gfx_char('\n');
    } else if (screen_status != NULL) {
        gfx_text(screen_status);
    } else {
        gfx_text("\n\n");
    }
}

static void draw_name(WITH(const View *view, TAKES(const Seat *seat)))
{
    panel_at(NAME_ROW);
    if (view->viewer < SIDE_COUNT && view->seen.phase != PHASE_OVER) {
        Piece piece = view->seen.board[square_of(seat->cursor[view->viewer])];

        if (piece != EMPTY) {
            piece_print_name(TYPE_OF(piece));
        }
    }
    gfx_char('\n');
}

void panel_draw(WITH(const View *view, TAKES(const Seat *seat)))
{
    Winner side = view->seen.turn;
    uint8_t heading;

    if (view->seen.phase == PHASE_OVER) {
        side = view->seen.winner;
        /* The first three lines of keys are for playing. */
        panel_at(KEYS_ROW);
        gfx_text("\n\n\n");
    } else if (view->seen.phase == PHASE_SETUP && view->viewer < SIDE_COUNT) {
        side = view->viewer;
    }
    draw_name(WITH(view, ONLY(seat)));
    draw_message(WITH(view, ONLY(seat)));
    heading = (uint8_t)(view->seen.phase << 2 | side);
    if (heading != shown_heading || view->seen.last.to != shown_last) {
        shown_heading = heading;
        shown_last = view->seen.last.to;
        draw_banner(WITH(view, side));
        draw_news(ONLY(view));
    }
    losses_draw(ONLY(view));
}
