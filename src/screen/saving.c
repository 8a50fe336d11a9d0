#include "screen/saving.h"

#include "screen/machine.h"
#include "screen/screen.h"

static const char question[] = "SAVE TO DISC?\n" KEY("Y") "YES\n";

static const char *const results[] = {
    "GAME SAVED\n\n",
    "NOT SAVED:\nDISC FULL\n",
    "NOT SAVED: DISC\nWRITE-PROTECTED\n",
    "NOT SAVED:\nDISC ERROR\n",
};

bool saving_key(WITH(Seat *seat, Input key))
{
    if (screen_alert == question && IS_KEY(key, 'y')) {
        screen_alert = results[machine_save()];
        return true;
    }
    if (!IS_KEY(key, KEY_SAVE)) {
        return false;
    }
    seat_relax(ONLY(seat));
    screen_alert = question;
    return true;
}
