/* Waiting for a guest. */

#include "bbc/econet/clock.h"
#include "bbc/econet/line.h"
#include "bbc/econet/lobby.h"
#include "bbc/econet/page.h"
#include "bbc/handover.h"
#include "bbc/keys.h"
#include "bbc/programs.h"
#include "core/game.h"
#include "net/protocol/lobby.h"
#include "play/hotseat.h"
#include "screen/gfx.h"

#include <string.h>

/* The id comes from the clock, since the random generator's bytes would give away a shuffle. */
static void open_game(void)
{
    uint8_t time[CLOCK_SIZE];

    net_open();
    clock_read(time);
    memcpy(net->host.header.game, time, NET_ID_SIZE);
    net->host.header.game[NET_ID_SIZE - 1] = nfs_station;
    hotseat_deal(handover->rules);
    game_view(BLUE);
    net_state_write();
}

/* Other hosts answer the same broadcast at the same moment. Each pauses by the bits of its own
 * number, so that no two go on colliding. */
static void send_answer(void)
{
    uint8_t bit;

    nfs_out.station = nfs_arrival.station;
    nfs_out.start = &net->guest.header;
    for (bit = 1; nfs_send(NET_HEADER_SIZE) != NFS_OK && bit; bit <<= 1) {
        clock_await_frame();
        if (nfs_station & bit) {
            clock_await_frame();
        }
    }
}

/* From here on the ROM takes packets from the guest's station alone. */
static void seat_guest(void)
{
    line_connect(nfs_arrival.station, true);
    line_insist();
    line_suspend();
    page_chain(PROGRAM("HOST"));
}

void lobby_host(void)
{
    const char *notice = NULL;

    open_game();
    line_connect(ANY_STATION, true);
    page_open("Waiting for a guest.\n\nThe other player can look for this\ngame, or join ");
    gfx_text(line_station_name(nfs_station));
    gfx_char('.');
    net->patience = NET_TICKS_A_SECOND;
    while (key_poll() != INPUT_ESCAPE) {
        uint8_t size;
        NetKind kind;

        nfs_listen();
        line_fault = nfs_line();
        lobby_show_fault(notice);
        size = line_poll();
        kind = size ? net_lobby_knock(size) : NET_NOTHING;
        if (kind == NET_JOIN) {
            kind = net_lobby_admit(true);
        }
        if (kind == NET_STATE) {
            seat_guest();
            return;
        }
        if (kind == NET_WRONG_VERSION) {
            notice = "A station with another version of\nJMC was turned away.\n";
        }
        if (kind != NET_NOTHING) {
            send_answer();
        }
    }
}
