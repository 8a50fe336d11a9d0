/* A host that keeps a record. It plays one side against a guest, or referees two guests. */
#ifndef JMC_NET_HOSTING_H
#define JMC_NET_HOSTING_H

#include "net/endpoint.h"
#include "net/protocol/link.h"
#include "net/throttle.h"

/* A guest's place. Each has a game id of its own, so one guest cannot speak for the other. */
typedef struct {
    Net net;
    Side side;
    Address guest; /* unset while the seat is empty */
    uint8_t ticket[NET_TICKET_SIZE];
    uint8_t salt[COMMITMENT_SALT_SIZE];
    uint16_t step;  /* what the guest last said that it has */
    unsigned doubt; /* grows while that is a step which this record lacks */
    bool saw_end;
    bool answers_offers; /* though it keeps no record */
} GuestSlot;

typedef struct {
    Endpoint endpoint;
    GuestSlot slots[SIDE_COUNT];
    size_t slot_count;
    uint8_t code[NET_CODE_SIZE];
    Throttle throttle;
    unsigned grace;  /* ticks left for guests to notice that this host is back */
    unsigned linger; /* ticks left for an absent guest to come and see the end */
} Hosting;

enum { MADE_UP_CODE_SIZE = 7 };

void hosting_make_up_code(char *code);

/* Hosts a whole record that starts from formations, or resumes it if it has been hosted before.
 * Red is the host's side. An empty code lets anybody in. Fails if its settings are damaged. */
bool hosting_open(Hosting *hosting, Record *record, bool takes_no_side, const char *code);

/* See net/endpoint.h. */
bool hosting_receive(Hosting *hosting, Datagram *datagram);
bool hosting_next(Hosting *hosting, Datagram *datagram);
void hosting_tick(Hosting *hosting);
bool hosting_act(Hosting *hosting, Action action);

#endif
