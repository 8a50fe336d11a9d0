/* A guest that keeps a record, and audits the host at the end. */
#ifndef JMC_NET_JOINING_H
#define JMC_NET_JOINING_H

#include "net/follow.h"
#include "net/party.h"
#include "net/protocol/link.h"

typedef struct {
    Party party;
    Net net;
    PlayerKind player;
    Address host;
    NetJoin join;
    Requests requests;
    bool sealed;    /* the host commits to its army, so the game will be audited */
    bool committed; /* and this is the commitment */
    uint8_t commitment[SEAL_HASH_SIZE];
    uint8_t suitor[NET_ID_SIZE]; /* the game of the last unsealed welcome */
    unsigned probation;          /* ticks until that welcome can be believed */
    bool in_past;                /* the host has later states */
    unsigned stale_states;       /* in a row */
    unsigned contradictions;     /* in a row */
    unsigned linger;             /* ticks left in which to tell the host that the end was seen */
    Error audit_failure;
} Joining;

/* Resumes a guest's unfinished record, or fails if its settings are damaged. Any other record is
 * replaced once the host gives a seat. */
bool joining_open(Joining *joining, Record *record, PlayerKind player, const Address *host,
                  const char *code);

/* The side that a guest's record plays. */
Side joining_side(const Record *record);

#endif
