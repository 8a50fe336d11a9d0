#include "bbc/session.h"

#include "bbc/handover.h"
#include "bbc/programs.h"
#include "bbc/slots.h"
#include "play/hotseat.h"
#include "screen/screen.h"

#include <string.h>

void session_begin(void)
{
    if (handover->resuming) {
        position_from_save(&game->truth, &resumed->position);
        slot_stamp = SAVE_STAMP(resumed);
    } else {
        hotseat_deal(handover->rules);
    }
}

void session_seed(void)
{
    memcpy(rng, &handover->timing, sizeof(Random));
}

void session_leave(void)
{
    disc_chain(PROGRAM("MENU"));
    screen_alert = "The menu needs\nthe JMC disc\n";
}
