/* The top and the bottom of the panel: whose turn it is, a message, and a few keys. */
#include "screen/full/parts.h"

#include "screen/words.h"

#include <stddef.h>

enum { BANNER_Y = 0, MESSAGE_Y = 28, NOTHING_SHOWN = 0xFF };

static uint8_t shown_heading;
static Viewer shown_viewer;

void full_panel_at(uint8_t y)
{
    gfx_place(PANEL_LEFT + 1, PANEL_RIGHT - 1, y);
    gfx_text(PAPER_BLACK INK_WHITE);
}

void icon_draw(uint8_t left, uint8_t x, uint8_t y, Face face, Pen pen)
{
    y -= FACE_TOP;
    gfx_window((uint16_t)(left * PIXELS_PER_BYTE + x - FACE_LEFT), y);
    if (face != FACE_UNKNOWN) {
        gfx_stamp(face, pen);
        return;
    }
    gfx_grab();
    gfx_draw(art_fallen, pen);
    gfx_blit();
}

void full_panel_open(void)
{
    shown_heading = NOTHING_SHOWN;
}

void full_panel_strip(Winner side, uint8_t y)
{
    gfx_place(PANEL_LEFT, PANEL_RIGHT, y);
    gfx_text_from(PAPER_RED INK_WHITE "\n\0" PAPER_BLUE INK_WHITE "\n\0" PAPER_WHITE INK_BLACK "\n",
                  side);
}

static void draw_banner(Winner side)
{
    full_panel_strip(side, BANNER_Y);
    full_panel_strip(side, BANNER_Y + 15);
    gfx_place(PANEL_LEFT, PANEL_RIGHT, BANNER_Y + 4);
    gfx_text(LARGE " ");
    words_side(side);
    if (side != DRAW) {
        gfx_text_from(" sets up\0 to move\0 wins!", view->seen.phase);
    }
    gfx_char('\n');
}

static void draw_footer(void)
{
    full_panel_at(FOOTER_Y);
    gfx_text(KEY("?") "Help   ");
    gfx_text_from(KEY("SPACE") "Hide\n\0" KEY("L") "Log   " KEY("R") "Replay\n\0" KEY(
                      "N") "Again   " KEY("Q") "Quit\n",
                  view->seen.phase);
}

static void print_question(Intent question)
{
    if (question == INTENT_QUIT) {
        gfx_text("Quit");
    } else if (question == INTENT_DRAW && full_offer == OPPONENT(full_viewer)) {
        gfx_text("Accept the draw");
    } else {
        gfx_text_from("Ready\0\0Resign\0Save to disc\0Offer a draw\0Play again",
                      (uint8_t)(question - INTENT_READY));
    }
    gfx_text("?\n" KEY("Y") "Yes   " KEY("N") "No\n");
}

static void print_offer(const char *what)
{
    words_side(full_offer);
    gfx_text(what);
}

static void print_hand_over(void)
{
    Side side = view->viewer;

    if (side == VIEWER_PUBLIC) {
        side = view->seen.turn;
        words_side(OPPONENT(side));
        gfx_text(", look away");
    }
    gfx_char('\n');
    words_side(side);
    gfx_text_from(", press " KEY("Z") "\n\0, press " KEY("M") "\n", side);
}

static void print_news(void)
{
    if (view->seen.last.from != NO_SQUARE) {
        words_side(OPPONENT(view->seen.turn));
        gfx_text(" moved ");
        words_square(view->seen.last.from);
        gfx_char('-');
        words_square(view->seen.last.to);
    }
    gfx_char('\n');
    if (full_offer != NO_OFFER) {
        print_offer(" offers a draw: " KEY("O"));
    }
    gfx_char('\n');
}

static void draw_message(void)
{
    full_panel_at(MESSAGE_Y);
    if (screen_alert != NULL) {
        gfx_text(screen_alert);
    } else if (seat->question != INTENT_NONE) {
        print_question(seat->question);
    } else if (seat->notice != NOTICE_NONE) {
        words_notice(seat->notice);
    } else if (view->seen.phase == PHASE_OVER) {
        words_reason(view->seen.reason);
        if (full_offer != NO_OFFER) {
            print_offer(" wants a rematch");
        }
        gfx_char('\n');
    } else if (screen_status != NULL) {
        gfx_text(screen_status);
    } else if (full_viewer == VIEWER_PUBLIC) {
        print_hand_over();
    } else if (view->seen.phase == PHASE_SETUP) {
        gfx_text("Swap any two pieces\n\n");
    } else {
        print_news();
    }
}

void full_panel_draw(void)
{
    Phase phase = view->seen.phase;
    Winner side = view->seen.turn;
    uint8_t heading;
    bool afresh;

    if (phase == PHASE_OVER) {
        side = view->seen.winner;
    } else if (phase == PHASE_SETUP && view->viewer < SIDE_COUNT) {
        side = view->viewer;
    }
    heading = (uint8_t)(side << 2 | phase);
    afresh = (shown_heading & 3) != phase;
    if (afresh) {
        draw_footer();
    }
    if (heading != shown_heading) {
        shown_heading = heading;
        draw_banner(side);
    }
    if (full_viewer != shown_viewer) {
        shown_viewer = full_viewer;
        afresh = true;
    }
    draw_message();
    card_draw(afresh);
    ledger_draw(afresh);
}
