/* A guest that keeps a record, and audits the host at the end. */
#ifndef JMC_NET_JOINING_H
#define JMC_NET_JOINING_H

#include "net/endpoint.h"
#include "net/follow.h"
#include "net/protocol/link.h"

typedef struct {
    Endpoint endpoint;
    Net net;
    PlayerKind player;
    Address host;
    NetJoin join;
    Requests requests;
    bool audited;   /* the host commits to its army, so the game will be audited */
    bool committed; /* and this is the commitment */
    uint8_t hash[COMMITMENT_HASH_SIZE];
    uint8_t candidate_game[NET_ID_SIZE]; /* the game of the last welcome with no commitment */
    unsigned candidate_ticks;            /* ticks until that welcome can be believed */
    bool in_past;                        /* the host has later states */
    unsigned stale_states;               /* in a row */
    unsigned contradictions;             /* in a row */
    unsigned linger;     /* ticks left in which to tell the host of the end, or a dispute */
    unsigned unanswered; /* ticks left before a host that was never heard is reported */
    bool heard;
    bool host_answers_offers; /* though it makes no commitment */
    bool may_be_old;          /* the file was resumed, and has yet to be found up to date */
    bool adopted_moves;       /* it was not, and the host supplied some of this side's moves */
    bool rewinding;     /* set it after joining_open to give up any moves that the host lacks */
    LinkStatus dispute; /* what the link will end with, once the host has been told */
    Error audit_failure;
} Joining;

/* Resumes a guest's unfinished record, or fails if its settings are damaged. Any other record is
 * replaced once the host gives a seat. */
bool joining_open(Joining *joining, Record *record, PlayerKind player, const Address *host,
                  const char *code);

/* The side that a guest's record plays. */
Side joining_side(const Record *record);

/* The move that the host has yet to answer, or NO_MOVE. */
Move joining_pending_move(const Joining *joining);

/* See net/endpoint.h. */
bool joining_receive(Joining *joining, Datagram *datagram);
bool joining_next(Joining *joining, Datagram *datagram);
void joining_tick(Joining *joining);
bool joining_act(Joining *joining, Action action);

#endif
