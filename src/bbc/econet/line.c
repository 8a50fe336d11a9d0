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

#define WAITING_FOR "Waiting for\n"

/* A message for the screen. Its second line also serves as a station's name. */
static char waiting[sizeof WAITING_FOR "Station 255.255\n"] = WAITING_FOR "Station ";

static uint8_t waiting_length;

static void append(char character)
{
    waiting[waiting_length] = character;
    ++waiting_length;
}

/* By subtraction, which spares the programs cc65's division. */
static void append_number(uint8_t number)
{
    static const uint8_t powers[] = {100, 10, 1};
    uint8_t rest = number;
    uint8_t place;

    for (place = 0; place < sizeof powers; ++place) {
        uint8_t power = powers[place];
        char digit = '0';

        for (; rest >= power; rest -= power) {
            ++digit;
        }
        if (number >= power) {
            append(digit);
        }
    }
}

/* Ends `waiting` with a station's number, and then `last`. */
static void write_station(Station station, char last)
{
    uint8_t network = (uint8_t)(station >> 8);

    waiting_length = sizeof WAITING_FOR "Station";
    if (network) {
        append_number(network);
        append('.');
    }
    append_number((uint8_t)station);
    append(last);
    append('\0');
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

void line_take_up(Station peer, bool hosting)
{
    line_connect(peer, hosting);
    write_station(peer, '\n');
}

void line_resume(bool hosting)
{
    net_open();
    net->patience = NET_PATIENCE;
    memcpy((uint8_t *)&net->host + SIGNATURE_SIZE, handover->note, NOTED_SIZE);
    memcpy(&nfs_out.station, NOTED_PEER, sizeof(Station));
    line_take_up(nfs_out.station, hosting);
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
        return "Waiting for Econet:\nno clock\n";
    }
    if (line_fault == NFS_LINE_JAMMED) {
        return "Waiting for Econet:\nline jammed\n";
    }
    return waiting;
}
