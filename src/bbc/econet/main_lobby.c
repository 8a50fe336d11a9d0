/* LOBBY: entry 3 of the disc's menu. It finds the other machine, then leaves the game to others. */

#include "bbc/econet/lobby.h"

#include "bbc/econet/line.h"
#include "bbc/econet/page.h"
#include "bbc/keys.h"
#include "bbc/programs.h"
#include "net/protocol/guest.h"
#include "net/protocol/host.h"
#include "screen/gfx.h"
#include "screen/screen.h"

enum { HIGHEST_NUMBER = 254 };

static bool is_host;

uint8_t line_due(void)
{
    return is_host ? net_host_due() : net_guest_due();
}

void lobby_show_fault(const char *otherwise)
{
    if (line_fault == NFS_OK) {
        net->patience = NET_TICKS_A_SECOND;
    }
    if (!NET_IS_SILENT(net)) {
        page_notice(otherwise);
    } else if (line_fault == NFS_NO_CLOCK) {
        page_notice("NO CLOCK.\nCHECK THE LEAD AND THE CLOCK BOX.\n");
    } else if (line_fault == NFS_LINE_JAMMED) {
        page_notice("LINE JAMMED.\nCHECK THE CABLE AND ITS TERMINATORS.\n");
    } else {
        page_notice("NOT LISTENING.\nIS THAT STATION HOSTING A GAME?\n");
    }
}

/* Reads "12" or "3.12". Anything else is ANY_STATION. */
static Station parse_station(const char *text)
{
    uint16_t number = 0;
    uint16_t network = 0;
    bool dotted = false;

    for (; *text; ++text) {
        if (*text == '.' && !dotted) {
            dotted = true;
            network = number;
            number = 0;
        } else if (*text >= '0' && *text <= '9') {
            number = number * 10 + (uint8_t)(*text - '0');
        } else {
            return ANY_STATION;
        }
        if (number > HIGHEST_NUMBER) {
            return ANY_STATION;
        }
    }
    return number ? network << 8 | number : ANY_STATION;
}

static void join_by_number(void)
{
    char text[sizeof "254.254"];

    page_open("TYPE THE HOST'S STATION NUMBER,\nTHEN PRESS RETURN.");
    while (page_input(PAGE_FIRST_ROW + 3, text, sizeof text - 1)) {
        Station host = parse_station(text);

        if (host == ANY_STATION) {
            page_notice("A STATION IS FROM 1 TO 254, OR\nNETWORK.STATION BEYOND A BRIDGE.\n");
        } else if (host == nfs_station) {
            page_notice("THAT IS THIS MACHINE'S OWN NUMBER.\n\n");
        } else {
            lobby_join(host);
            return;
        }
    }
}

static void offer_choices(void)
{
    for (;;) {
        Input key;

        nfs_close();
        /* clang-format off */
        page_open(KEY("1") " HOST A GAME\n\n"
                  KEY("2") " LOOK FOR A GAME TO JOIN\n\n"
                  KEY("3") " JOIN BY STATION NUMBER\n\n\n\n"
                  "THE HOST PLAYS RED AND REFEREES,\nUNDER ITS OWN HOUSE RULES.\n\n"
                  "AFTER A RESET, JOIN AGAIN TO GO ON\nWITH YOUR GAME.");
        /* clang-format on */
        do {
            key = key_wait();
        } while (key != INPUT_ESCAPE && (key < '1' || key > '3'));
        if (key == INPUT_ESCAPE) {
            return;
        }
        is_host = key == '1';
        if (is_host) {
            lobby_host();
        } else if (key == '2') {
            lobby_search();
        } else {
            join_by_number();
        }
    }
}

void main(void)
{
    NfsClaim claim = nfs_claim();

    gfx_unblank();
    for (;;) {
        if (claim == NFS_ABSENT) {
            page_refuse("NO ECONET IS FITTED.\n\n"
                        "THIS NEEDS AN ECONET INTERFACE AND\nTHE DNFS OR ANFS ROM.");
        } else if (claim == NFS_CLAIMED) {
            offer_choices();
        }
        page_chain(PROGRAM("MENU"));
    }
}
