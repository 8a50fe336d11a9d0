#include "screen/full/parts.h"

#include "play/arrange.h"
#include "screen/full/pages.h"
#include "screen/machine.h"
#include "screen/pieces.h"

#include <stddef.h>

SINGLE_STORAGE(View, view);
SINGLE_STORAGE(Seat, seat);
SINGLE_STORAGE(Dossier, dossier);
SINGLE_STORAGE(Random, rng);

enum { KEY_FORMATIONS = 'k', KEY_LOG = 'l', KEY_REMATCH = 'n', KEY_OFFER = 'o' };
enum { KEY_PIN = 'p', KEY_REPLAY = 'r' };

typedef uint8_t Showing;
enum {
    SHOWING_NOTHING,
    SHOWING_BOARD,
    SHOWING_BATTLE_RULES,
    SHOWING_LAST_PAGE,
    SHOWING_FORMATIONS
};

Side full_offer;
FullOptions full_options;
Viewer full_viewer;
bool full_seated;
Square full_cursor;

static Showing showing;
static bool covered;
static Phase shown_phase;

void full_repaint(void)
{
    showing = SHOWING_NOTHING;
}

bool full_page_is_open(void)
{
    return showing > SHOWING_BOARD;
}

void full_open(Side bottom, FullOptions options)
{
    board_flipped = bottom == BLUE;
    pieces_face(bottom);
    full_options = options;
    full_offer = NO_OFFER;
    screen_status = NULL;
    screen_alert = NULL;
    covered = false;
    seat_init(ONLY(seat));
    full_repaint();
}

static void take_stock(void)
{
    bool over = view->seen.phase == PHASE_OVER;

    if (over) {
        covered = false;
    }
    full_viewer = covered ? VIEWER_PUBLIC : view->viewer;
    full_seated = full_viewer < SIDE_COUNT && !over;
    if (full_seated) {
        full_cursor = square_of(seat->cursor[full_viewer]);
    }
}

static void celebrate(void)
{
    full_viewer = VIEWER_PUBLIC;
    board_draw();
    take_stock();
    card_salutes = true;
    full_panel_draw();
    card_salutes = false;
    machine_sound(SOUND_VICTORY);
    board_turn_over();
}

void full_draw(void)
{
    take_stock();
    if (showing == SHOWING_NOTHING) {
        showing = SHOWING_BOARD;
        gfx_blank();
        gfx_clear_screen();
        board_open();
        full_panel_open();
        board_draw();
        full_panel_draw();
        gfx_unblank();
    } else if (showing != SHOWING_BOARD) {
        return;
    } else if (view->seen.phase == PHASE_OVER && shown_phase != PHASE_OVER) {
        celebrate();
    } else {
        board_draw();
        full_panel_draw();
    }
    shown_phase = view->seen.phase;
}

void full_observe(Square from, Square to, Outcome outcome)
{
    if (showing != SHOWING_BOARD) {
        full_repaint();
    }
    seat_relax(ONLY(seat));
    full_draw();
    dossier_observe(WITH(dossier, WITH(view, from, to, outcome)));
}

static void pin_guess(void)
{
    uint8_t entry = board_entry(full_cursor);

    if (entry == NO_ENTRY) {
        screen_alert = "A guess goes on\nan enemy piece\n";
    } else {
        dossier_next_guess(WITH(dossier, entry));
    }
}

/* The keys that the 32K edition lacks, which mean nothing to a seat. */
static void take_own_key(Input key)
{
    Phase phase = view->seen.phase;

    if (key == KEY_MUTE) {
        screen_alert = machine_toggle_mute() ? "Sound off\n\n" : "Sound on\n\n";
    } else if (key == KEY_SAVE && (full_options & FULL_SAVES)) {
        seat_relax(ONLY(seat));
        seat->question = INTENT_SAVE;
    } else if (phase == PHASE_SETUP) {
        return;
    } else if (key == KEY_LOG) {
        showing = SHOWING_LAST_PAGE;
        full_page_log();
    } else if (key == KEY_REPLAY && view->seen.last.from != NO_SQUARE) {
        seat_relax(ONLY(seat));
        full_draw();
        full_move();
    } else if (key == KEY_REMATCH && phase == PHASE_OVER) {
        seat->question = INTENT_REMATCH;
    } else if (key == KEY_OFFER && full_seated) {
        seat->question = INTENT_DRAW;
    } else if (key == KEY_PIN && full_seated) {
        pin_guess();
    }
}

static void cover(void)
{
    gfx_blank();
    covered = true;
    seat_relax(ONLY(seat));
    full_draw();
    gfx_unblank();
}

static Intent take_board_key(Input key)
{
    Intent question = seat->question;
    Intent intent;

    if (key >= 'A' && key <= 'Z') {
        key += 'a' - 'A';
    }
    if (board_flipped && key >= INPUT_LEFT) {
        key ^= INPUT_LEFT ^ INPUT_RIGHT;
    }
    if (question == INTENT_NONE) {
        /* A seat does not know that it is covered, so it gets only the keys that anyone may use. */
        if (covered && key == seat_keys[view->viewer]) {
            covered = false;
        }
        intent = seat_key(WITH(seat, WITH(view, covered && key != 'q' && key != '?' ? 0 : key)));
        take_own_key(key);
        return intent;
    }
    intent = seat_key(WITH(seat, WITH(view, key)));
    if (key == 'n' && full_offer == OPPONENT(view->viewer) && question >= INTENT_DRAW) {
        return INTENT_DECLINE;
    }
    return intent;
}

Intent full_play_key(Input key)
{
    Intent intent;

    screen_alert = NULL;
    take_stock();
    if (showing == SHOWING_BATTLE_RULES && PAGE_TURNS(key)) {
        showing = SHOWING_LAST_PAGE;
        full_page_moves_and_keys();
        return INTENT_NONE;
    }
    if (showing > SHOWING_BOARD) {
        full_repaint();
        /* SPACE must not bring back the view that it hides. */
        if (key != ' ') {
            return INTENT_NONE;
        }
    }
    intent = take_board_key(key);
    if (intent == INTENT_HELP) {
        showing = SHOWING_BATTLE_RULES;
        full_page_battle_rules(view->seen.rules);
    } else if (intent == INTENT_HIDE && !(full_options & FULL_SHARED)) {
        cover();
    } else {
        return intent;
    }
    return INTENT_NONE;
}

Intent full_key(Input key)
{
    bool listening = showing <= SHOWING_BOARD && seat->question == INTENT_NONE;
    Intent intent;

    if (showing == SHOWING_FORMATIONS) {
        intent = formations_key(key);
        if (intent != INTENT_QUIT) {
            if (intent == INTENT_SWAP) {
                full_repaint();
            }
            return intent;
        }
    }
    intent = full_play_key(key);
    if (intent >= INTENT_SWAP && intent <= INTENT_SHUFFLE) {
        arrange(WITH(seat, WITH(rng, view->seen.board, view->seen.rules, view->viewer, intent)));
        return INTENT_SWAP;
    }
    if (listening && IS_KEY(key, KEY_FORMATIONS) && full_seated &&
        view->seen.phase == PHASE_SETUP) {
        seat_relax(ONLY(seat));
        showing = SHOWING_FORMATIONS;
        formations_open();
    }
    return intent;
}
