/* LOBBY: entry 3 of the disc's menu. It finds the other machine, then leaves the game to others. */

#include "bbc/econet/lobby.h"

#include "bbc/econet/adjourn.h"
#include "bbc/econet/line.h"
#include "bbc/econet/page.h"
#include "bbc/handover.h"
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
        page_notice("No clock.\nCheck the lead and the clock box.\n");
    } else if (line_fault == NFS_LINE_JAMMED) {
        page_notice("Line jammed.\nCheck the cable and its terminators.\n");
    } else {
        page_notice("Not listening.\nIs that station hosting a game?\n");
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

    page_open("Type the host's station number,\nthen press RETURN.");
    while (page_input(PAGE_FIRST_ROW + 3, text, sizeof text - 1)) {
        Station host = parse_station(text);

        if (host == ANY_STATION) {
            page_notice("A station is from 1 to 254, or\nnetwork.station beyond a bridge.\n");
        } else if (host == nfs_station) {
            page_notice("That is this machine's own number.\n\n");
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
        page_open(KEY("1") " Host a game\n\n"
                  KEY("2") " Look for a game to join\n\n"
                  KEY("3") " Join by station number\n\n\n\n"
                  "The host plays Red and referees,\nunder its own house rules.\n\n"
                  "After a reset, join again to go on\nwith your game.");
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

#ifdef FULL_EDITION
/* On a file server both players see the host's save, which must not show the guest its army. */
static void resume(void)
{
    if (SAVED_LINK->guest == nfs_station) {
        page_refuse("You are the guest in this game.\n\n"
                    "Let the host load it. Then choose\nEconet, and look for a game to join.");
    } else {
        page_chain(PROGRAM("HOST"));
    }
}
#endif

void main(void)
{
    NfsClaim claim = nfs_claim();

    gfx_unblank();
    for (;;) {
        if (claim == NFS_ABSENT) {
            page_refuse("No Econet is fitted.\n\n"
                        "This needs an Econet interface and\nthe DNFS or ANFS ROM.");
#ifdef FULL_EDITION
        } else if (handover->resuming) {
            resume();
#endif
        } else if (claim == NFS_CLAIMED) {
            offer_choices();
        }
        page_chain(PROGRAM("MENU"));
    }
}
