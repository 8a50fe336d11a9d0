#include "bbc/econet/adjourn.h"

#include "bbc/econet/line.h"
#include "bbc/econet/player.h"
#include "bbc/slots.h"
#include "net/protocol/lobby.h"
#include "play/recall.h"
#include "screen/saving.h"

#include <string.h>

const char *adjourn_status;

void adjourn_note_start(void)
{
    scoresheet_init(SAVE_NETWORK);
    scoresheet_start(true);
    memcpy(SAVED_LINK->game, net->host.header.game, NET_ID_SIZE);
    SAVED_LINK->guest = nfs_out.station;
    SAVED_LINK->side = player_side;
    memcpy(SAVED_LINK->army, net->host.army, ARMY_SIZE);
}

void adjourn_note_move(void)
{
    scoresheet_add();
}

const char *player_save(void)
{
    if (game->truth.phase == PHASE_SETUP) {
        return "Save once play\nhas begun\n";
    }
    SAVED_LINK->step[0] = net->host.step[0];
    SAVED_LINK->step[1] = net->host.step[1];
    memset(sheet->guesses, HIDDEN, SAVED_CELLS);
    keep_guesses();
    return saving_results[slot_save()];
}

void adjourn_resume(void)
{
    slot_stamp = SAVE_STAMP(&sheet->head);
    player_side = SAVED_LINK->side != RED;
    recall(player_side);

    net_open();
    memcpy(net->host.header.game, SAVED_LINK->game, NET_ID_SIZE);
    memcpy(net->host.step, SAVED_LINK->step, NET_STEP_SIZE);
    memcpy(net->host.army, SAVED_LINK->army, ARMY_SIZE);
    net->host.flags = NET_HAS_ARMY | NET_OPPONENT_READY | NET_HOST_ANSWERS_OFFERS;
    line_take_up(SAVED_LINK->guest, true);
}

void adjourn_hear(void)
{
    adjourn_status = NULL;
    if (NET_IS_LATER(net->guest.step, net->host.step)) {
        adjourn_status = "This save is old. Have\nthe guest join again\n";
    }
}
