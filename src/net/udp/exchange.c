#include "net/udp/exchange.h"

#include "net/protocol/link.h"

#include <time.h>

enum {
    TICK_MILLISECONDS = 1000 / NET_TICKS_A_SECOND,
    /* A flood must not keep the keyboard waiting. */
    MOST_PACKETS_AT_ONCE = 256
};

static int64_t now_milliseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int session_timeout(const Session *session)
{
    int64_t left = session->next_tick - now_milliseconds();

    return left > 0 ? (int)left : 0;
}

void session_receive(Session *session)
{
    Party *party = session->party;
    Parcel parcel;

    /* One tick, however late: time in which this end was not listening is not the other's
     * silence. */
    if (session_timeout(session) == 0) {
        session->next_tick = now_milliseconds() + TICK_MILLISECONDS;
        party->methods->tick(party);
    }
    for (int i = 0; i < MOST_PACKETS_AT_ONCE && aun_receive(&session->aun, &parcel); ++i) {
        if (parcel.size > 0 && party->methods->receive(party, &parcel)) {
            aun_send(&session->aun, &parcel);
        }
    }
}

void session_send(Session *session)
{
    Parcel parcel;

    while (session->party->methods->next(session->party, &parcel)) {
        aun_send(&session->aun, &parcel);
    }
}
