#include "bbc/econet/line.h"

#include "bbc/econet/clock.h"
#include "bbc/handover.h"
#include "net/protocol/lobby.h"

#include <string.h>

enum { FRAMES_A_TICK = FRAMES_A_SECOND / NET_TICKS_A_SECOND, INSISTENT_TRIES = 6 };

/* The handover's note holds a state, less the signature that net_open writes, and then the peer. */
enum { SIGNATURE_SIZE = 3, NOTED_SIZE = NET_STATE_SIZE - SIGNATURE_SIZE };
#define NOTED_PEER (handover->note + NOTED_SIZE)

NfsStatus line_fault;

#define WAITING_FOR "WAITING FOR\n"

/* A message for the screen. Its second line also serves as a station's name. */
static char waiting[sizeof WAITING_FOR "STATION 255.255\n"] = WAITING_FOR "STATION ";

static char *append_number(char *end, uint8_t number)
{
    if (number >= 100) {
        *end++ = (char)('0' + number / 100);
    }
    if (number >= 10) {
        *end++ = (char)('0' + number / 10 % 10);
    }
    *end++ = (char)('0' + number % 10);
    return end;
}

/* Ends `waiting` with a station's number, and then `last`. */
static void write_station(Station station, char last)
{
    char *end = waiting + sizeof WAITING_FOR "STATION";

    if (station >> 8) {
        end = append_number(end, (uint8_t)(station >> 8));
        *end++ = '.';
    }
    end = append_number(end, (uint8_t)station);
    end[0] = last;
    end[1] = '\0';
}

const char *line_station_name(Station station)
{
    write_station(station, '\0');
    return waiting + sizeof WAITING_FOR - 1;
}

static void aim(NfsBlock *block, Station peer, void *packet, uint8_t size)
{
    block->control = NFS_AWAIT_PACKET;
    block->port = NET_ECONET_PORT;
    block->station = peer;
    block->start = packet;
    block->end = (uint8_t *)packet + size;
    block->start_top = NFS_OWN_MEMORY;
    block->end_top = NFS_OWN_MEMORY;
}

void line_connect(Station peer, bool hosting)
{
    nfs_close();
    aim(hosting ? &nfs_in : &nfs_out, peer, &net->guest, sizeof(GuestPacket));
    aim(hosting ? &nfs_out : &nfs_in, peer, &net->host, sizeof(HostPacket));
}

void line_suspend(void)
{
    nfs_close();
    memcpy(handover->note, (const uint8_t *)&net->host + SIGNATURE_SIZE, NOTED_SIZE);
    memcpy(NOTED_PEER, &nfs_out.station, sizeof(Station));
}

void line_resume(bool hosting)
{
    net_open();
    net->patience = NET_PATIENCE;
    memcpy((uint8_t *)&net->host + SIGNATURE_SIZE, handover->note, NOTED_SIZE);
    memcpy(&nfs_out.station, NOTED_PEER, sizeof(Station));
    line_connect(nfs_out.station, hosting);
    write_station(nfs_out.station, '\n');
}

uint8_t line_poll(void)
{
    static uint8_t frames;

    clock_await_frame();
    if (++frames == FRAMES_A_TICK) {
        frames = 0;
        net_tick();
    }
    return nfs_receive();
}

bool line_send(void)
{
    uint8_t size = line_due();

    if (size == 0) {
        return true;
    }
    line_fault = nfs_send(size);
    if (line_fault == NFS_OK) {
        return true;
    }
    if (!NET_IS_SILENT(net)) {
        net->countdown = 0;
    }
    return false;
}

void line_insist(void)
{
    uint8_t tries = INSISTENT_TRIES;

    while (!line_send() && --tries) {
        clock_await_frame();
    }
}

const char *line_status(const char *otherwise)
{
    if (!NET_IS_SILENT(net)) {
        return otherwise;
    }
    if (line_fault == NFS_NO_CLOCK) {
        return "WAITING FOR ECONET:\nNO CLOCK\n";
    }
    if (line_fault == NFS_LINE_JAMMED) {
        return "WAITING FOR ECONET:\nLINE JAMMED\n";
    }
    return waiting;
}
