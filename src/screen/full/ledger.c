/* The lower part of the panel: the latest battles, and each side's losses. In the set-up, which has
 * neither, it lists the keys. */
#include "screen/full/parts.h"

#include "screen/full/pages.h"
#include "screen/losses.h"
#include "screen/words.h"

#include <string.h>

enum { LOG_LINES = 3, LOG_PITCH = 12, LOG_HEIGHT = LOG_LINES * LOG_PITCH };
enum {
    CAPTION_HEIGHT = 10,
    TRAY_HEIGHT = 35,
    TRAY_ACROSS = 11,
    LEDGER_HEIGHT = FOOTER_Y - 2 - LEDGER_Y
};
enum { UPPER_TRAY_Y = LEDGER_Y + LOG_HEIGHT + 2, LOWER_TRAY_Y = UPPER_TRAY_Y + TRAY_HEIGHT + 2 };

static uint8_t shown_battles;
/* A move that is no battle can still settle what a fallen piece was. */
static uint8_t shown_unknown;

void ledger_battle(uint8_t number, uint8_t left, uint8_t y)
{
    uint8_t battle = dossier->battle[number];
    Winner winner = dossier->owner;

    icon_draw(left, FACE_LEFT, y, full_viewer == winner ? TYPE_OF(battle) : FACE_TARGET, PEN_WHITE);
    if (battle >= OUTCOME_BOTH << BATTLE_OUTCOME_SHIFT) {
        winner = DRAW;
    } else if (battle >= OUTCOME_LOST << BATTLE_OUTCOME_SHIFT) {
        winner = OPPONENT(winner);
    }
    full_page_at((uint8_t)(left + 5), (uint8_t)(y + 2));
    gfx_text_from("Red won at \0Blue won at \0Both fell at ", winner);
    words_square(dossier->battle_square[number]);
}

static void draw_log(void)
{
    uint8_t number = dossier->battles;
    uint8_t y;

    for (y = LEDGER_Y; y != LEDGER_Y + LOG_HEIGHT && number != 0; y += LOG_PITCH) {
        --number;
        ledger_battle(number, PANEL_LEFT - 1, y);
    }
}

/* Fills `losses` with the enemy's fallen, as far as the dossier knows them. */
static void count_enemys(void)
{
    uint8_t entry;

    memset(losses, 0, sizeof losses);
    for (entry = 0; entry < ARMY_SIZE; ++entry) {
        if (dossier->square[entry] == NO_SQUARE) {
            ++losses[dossier_certain(WITH(dossier, entry))];
        }
    }
}

static void print_fallen_count(Side side)
{
    uint8_t fallen = ARMY_SIZE;
    char tens = '0';

    fallen -= view_pieces(WITH(view, side));
    for (; fallen >= 10; fallen -= 10) {
        ++tens;
    }
    if (tens != '0') {
        gfx_char(tens);
    }
    gfx_char((char)(fallen | '0'));
}

static void draw_fallen(uint8_t y)
{
    uint8_t x = ICONS_X - PANEL_X;
    /* The last of a whole army has no room. */
    uint8_t room = 2 * TRAY_ACROSS;
    PieceType type;

    for (type = 0; type <= HIDDEN; ++type) {
        uint8_t count;

        for (count = losses[type]; count != 0 && room != 0; --count) {
            icon_draw(PANEL_LEFT, x, y, type == HIDDEN ? FACE_UNKNOWN : type, PEN_WHITE);
            x += ICON_PITCH;
            if (--room == TRAY_ACROSS) {
                x = ICONS_X - PANEL_X;
                y += LOG_PITCH;
            }
        }
    }
}

static void draw_tray(Side side, uint8_t top)
{
    full_panel_strip(side, top);
    full_panel_strip(side, (uint8_t)(top + 2));
    gfx_place(PANEL_LEFT + 1, PANEL_RIGHT, (uint8_t)(top + 1));
    words_side(side);
    gfx_text(" has lost ");
    print_fallen_count(side);
    losses[HIDDEN] = 0;
    if (full_viewer == OPPONENT(side)) {
        count_enemys();
    } else if (full_viewer == VIEWER_PUBLIC || losses_count(WITH(view, side)) == 0) {
        return;
    }
    draw_fallen((uint8_t)(top + CAPTION_HEIGHT + 1));
}

static void list_keys(void)
{
    full_panel_at(LEDGER_Y + 8);
    gfx_text(INK_RED "Arrows\v\vRETURN\v\vN\vR\vK\v\vG" INK_WHITE);
    gfx_place(PANEL_LEFT + 13, PANEL_RIGHT, LEDGER_Y + 8);
    gfx_text("Move, or type\va square: b4\vPick up, swap\v\v"
             "Next formation\vRandom\vKept on disc\v\vReady");
}

void ledger_draw(bool afresh)
{
    static const uint8_t everything[] = {
        BLOCK(PANEL_X, LEDGER_Y, PANEL_WIDTH, LEDGER_HEIGHT, PEN_BLACK), 0};
    bool playing = view->seen.phase != PHASE_SETUP;
    uint8_t unknown = 0;

    if (playing && full_seated) {
        count_enemys();
        unknown = losses[HIDDEN];
    }
    if (!afresh && dossier->battles == shown_battles && unknown == shown_unknown) {
        return;
    }
    shown_battles = dossier->battles;
    shown_unknown = unknown;
    gfx_fill(everything);
    if (playing) {
        draw_log();
        draw_tray(OPPONENT(board_flipped), UPPER_TRAY_Y);
        draw_tray(board_flipped, LOWER_TRAY_Y);
    } else {
        list_keys();
    }
}
