#include "screen/screen.h"

#include "screen/machine.h"
#include "screen/panel.h"
#include "screen/squares.h"

#include <stddef.h>

void screen_open(const char *keys)
{
    gfx_clear_screen();
    squares_open();
    panel_open(keys);
}

void screen_draw(WITH(const View *view, TAKES(const Seat *seat)))
{
    static Phase heard_phase;

    if (view->seen.phase != heard_phase) {
        heard_phase = view->seen.phase;
        if (heard_phase == PHASE_OVER) {
            machine_sound(SOUND_VICTORY);
        }
    }
    squares_draw(WITH(view, ONLY(seat)));
    panel_draw(WITH(view, ONLY(seat)));
}

Intent screen_key(WITH(Seat *seat, WITH(const View *view, Input key)))
{
    screen_alert = NULL;
    if (IS_KEY(key, KEY_MUTE)) {
        screen_alert = machine_toggle_mute() ? "SOUND OFF\n\n" : "SOUND ON\n\n";
    }
    return seat_key(WITH(seat, WITH(view, key)));
}
