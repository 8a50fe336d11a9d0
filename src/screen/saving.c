#include "screen/saving.h"

#include "screen/machine.h"
#include "screen/screen.h"

static const char question[] = "SAVE TO DISC?\n" KEY("Y") "YES\n";

const char *const saving_results[] = {
    "Game saved\n\n",
    "Not saved:\ndisc full\n",
    "Not saved: disc\nwrite-protected\n",
    "Not saved:\ndisc error\n",
};

bool saving_key(WITH(Seat *seat, Input key))
{
    if (screen_alert == question && IS_KEY(key, 'y')) {
        screen_alert = saving_results[machine_save()];
        return true;
    }
    if (!IS_KEY(key, KEY_SAVE)) {
        return false;
    }
    seat_relax(ONLY(seat));
    screen_alert = question;
    return true;
}
