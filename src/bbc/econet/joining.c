/* Finding a host, and asking it for a seat. */

#include "bbc/econet/line.h"
#include "bbc/econet/lobby.h"
#include "bbc/econet/page.h"
#include "bbc/keys.h"
#include "bbc/programs.h"
#include "net/protocol/guest.h"
#include "net/protocol/lobby.h"
#include "screen/gfx.h"

#include <string.h>

enum { MOST_HOSTS = 9, LIST_ROW = PAGE_FIRST_ROW + 3, LONGEST_CODE = 35 };

static Station hosts[MOST_HOSTS];
static uint8_t host_count;

static NetKind hear(void)
{
    uint8_t size;

    nfs_listen();
    size = line_poll();
    return size ? net_lobby_hear(size) : NET_NOTHING;
}

/* Returns the host's last word, or NET_NOTHING for ESCAPE. */
static NetKind ask_for_seat(Station host, const char *code)
{
    const char *notice = NULL;

    net_open();
    net_lobby_join(code);
    line_connect(host, false);
    page_open("Waiting for ");
    gfx_text(line_station_name(host));
    gfx_char('.');
    net->patience = NET_TICKS_A_SECOND;
    while (key_poll() != INPUT_ESCAPE) {
        NetKind kind = hear();

        if (kind == NET_TRY_LATER) {
            notice = "Too many wrong codes. The host will\nlook at this one in a while.\n";
        } else if (kind != NET_NOTHING && kind != NET_OFFER) {
            return kind;
        }
        nfs_listen();
        line_send();
        lobby_show_fault(notice);
    }
    return NET_NOTHING;
}

void lobby_join(Station host)
{
    char code[LONGEST_CODE + 1];
    NetKind answer;

    code[0] = '\0';
    while ((answer = ask_for_seat(host, code)) == NET_WRONG_CODE) {
        page_open("Type the join code that the host\nshows, then press RETURN.");
        if (code[0]) {
            page_notice("That code was wrong.\n\n");
        }
        if (!page_input(PAGE_FIRST_ROW + 3, code, LONGEST_CODE)) {
            return;
        }
    }
    if (answer == NET_STATE) {
        line_suspend();
        page_chain(PROGRAM("GUEST"));
    } else if (answer == NET_WRONG_VERSION) {
        page_refuse("The host has another version of JMC.\n\nBoth machines need the same one.");
    } else if (answer != NET_NOTHING) {
        page_refuse("That game has no seat free.");
    }
}

static void list_host(NetKind heard)
{
    uint8_t i;

    for (i = 0; i < host_count; ++i) {
        if (hosts[i] == nfs_arrival.station) {
            return;
        }
    }
    if (host_count == MOST_HOSTS) {
        return;
    }
    hosts[host_count] = nfs_arrival.station;
    page_at(LIST_ROW + host_count);
    gfx_text(INK_RED);
    gfx_char((char)('1' + host_count++));
    gfx_text(INK_WHITE "  ");
    gfx_text(line_station_name(nfs_arrival.station));
    if (heard == NET_STATE) {
        gfx_text("  Your game");
    } else if (heard == NET_WRONG_VERSION) {
        gfx_text("  Another version");
    }
}

void lobby_search(void)
{
    Input key;

    host_count = 0;
    net_open();
    line_connect(ANY_STATION, false);
    nfs_out.station = EVERY_STATION;
    memcpy(&nfs_out.start, &net->guest.header, NET_HEADER_SIZE);
    page_open("Looking for games.\nPress the number beside one to join.");
    net->patience = NET_TICKS_A_SECOND;
    while ((key = key_poll()) != INPUT_ESCAPE) {
        NetKind heard;

        if ((uint8_t)(key - '1') < host_count) {
            lobby_join(hosts[key - '1']);
            return;
        }
        heard = hear();
        if (heard != NET_NOTHING) {
            list_host(heard);
        }
        nfs_listen();
        if (net_guest_due()) {
            line_fault = nfs_transmit();
        }
        lobby_show_fault(NULL);
    }
}
