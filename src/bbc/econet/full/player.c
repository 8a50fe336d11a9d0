/* player.h, on the full edition's screen. */

#include "bbc/econet/player.h"
#include "bbc/econet/line.h"
#include "bbc/econet/offers.h"
#include "bbc/handover.h"
#include "bbc/keys.h"
#include "bbc/session.h"
#include "screen/full/screen.h"
#include "screen/machine.h"

#include <stddef.h>
#include <string.h>

Side player_side;

/* The view before a key or the game changed it. The lobby's note has been read, and is free. */
#define earlier ((View *)handover->note)

static bool interrupted;
static bool stale;

/* With no moves to learn from: at the start, or after a gap. */
static void open_dossier(void)
{
    Viewer viewer = view->viewer;

    view->viewer = player_side;
    dossier_open();
    view->viewer = viewer;
}

void player_sit(Side side)
{
    player_side = side;
    open_dossier();
}

void player_open(void)
{
    nfs_listen();
    interrupted = false;
    stale = true;
    full_open(player_side, FULL_SAVES);
}

static void keep_view(void)
{
    memcpy(earlier, view, sizeof(View));
}

static void exchange_views(void)
{
    uint8_t i;

    for (i = 0; i < sizeof(View); ++i) {
        uint8_t byte = ((uint8_t *)view)[i];

        ((uint8_t *)view)[i] = handover->note[i];
        handover->note[i] = byte;
    }
}

void player_interrupt(void)
{
    keep_view();
    interrupted = true;
    stale = true;
    screen_alert = NULL;
    seat_relax();
    if (full_page_is_open()) {
        full_repaint();
    }
}

void player_watch_move(void)
{
    interrupted = false;
    exchange_views();
    full_observe(earlier->seen.last.from, earlier->seen.last.to, earlier->seen.last.outcome);
    exchange_views();
    full_move();
}

void player_show_offer(Side offer)
{
    if (offer == full_offer) {
        return;
    }
    if (offer == NO_OFFER) {
        if (full_offer == player_side && !interrupted) {
            screen_alert = "Your offer is\ndeclined\n";
        }
    } else if (offer != player_side) {
        screen_alert = NULL;
        machine_sound(SOUND_MOVE);
    }
    full_offer = offer;
    stale = true;
}

static void refresh(const char *status)
{
    if (interrupted && view->seen.phase != PHASE_OVER) {
        open_dossier();
    }
    interrupted = false;
    status = line_status(status);
    if (stale || screen_status != status) {
        stale = false;
        screen_status = status;
        full_draw();
    }
}

static Intent take_key(Input key)
{
    Intent intent;

    /* With nothing to put back, ESCAPE is the way out. */
    if (key == INPUT_ESCAPE && seat->held == NO_SQUARE && seat->question == INTENT_NONE &&
        !full_page_is_open()) {
        key = 'q';
    }
    if (view->seen.phase == PHASE_SETUP) {
        nfs_close(); /* for the file of formations */
    }
    session_seed();
    intent = full_key(key);
    if (intent == INTENT_QUIT || (intent == INTENT_RESIGN && view->seen.phase == PHASE_SETUP)) {
        nfs_close();
        session_leave();
        full_repaint();
    } else if (intent == INTENT_SAVE) {
        nfs_close();
        screen_alert = player_save();
    } else if (intent == INTENT_DECLINE) {
        offers_decline();
    } else if (intent == INTENT_DRAW || intent == INTENT_REMATCH) {
        screen_alert =
            line_status(offers_make() ? NULL : "The other machine\ntakes no such offer\n");
    }
    nfs_listen();
    return intent > INTENT_RESIGN ? INTENT_NONE : intent;
}

static Intent poll(const char *status)
{
    Input key;

    refresh(status);
    key = key_poll();
    if (key == NO_KEY) {
        return INTENT_NONE;
    }
    stale = true;
    keep_view();
    return take_key(key);
}

Intent player_poll(const char *status)
{
    Intent intent = poll(status);

    if (intent == INTENT_SWAP) {
        exchange_views();
        screen_alert = "Your army has\nbeen handed in\n";
    }
    return intent;
}

bool player_arrange(const char *status)
{
    if (poll(status) != INTENT_READY) {
        return false;
    }
    seat_relax();
    return true;
}
