/* A simulated network, with the endpoints on it and a seeded player at each. Time is in ticks. */
#ifndef JMC_TESTS_NET_WIRE_H
#define JMC_TESTS_NET_WIRE_H

#include "core/random.h"
#include "net/hosting.h"
#include "net/joining.h"
#include "tests/net/plain.h"

#define CODE "sesame"

enum { MOST_NODES = 4, MOST_FLIGHTS = 512, HOST = 0, GUEST = 1, SECOND_GUEST = 2 };

typedef enum { NODE_HOST, NODE_REFEREE, NODE_GUEST, NODE_PLAIN_HOST, NODE_PLAIN_GUEST } NodeKind;

typedef struct {
    NodeKind kind;
    union {
        Endpoint endpoint;
        Hosting hosting;
        Joining joining;
        Plain plain;
    };
    Address address;
    Record record;
    Random random;
    bool idle;  /* its player does nothing */
    bool saves; /* it keeps `file` as a real one would */
    char *file;
} Node;

typedef struct {
    Datagram datagram; /* with its sender's address */
    Address to;
    unsigned due;
} Flight;

typedef struct Wire Wire;

struct Wire {
    Node nodes[MOST_NODES];
    size_t node_count;
    Flight flights[MOST_FLIGHTS];
    size_t flight_count;
    unsigned now;
    Random random;
    Rules rules;
    uint8_t fault_percent; /* of packets lost; as many are repeated, and as many held back */
    /* Sees each packet as it leaves its sender, and may change it. May be NULL. */
    void (*tap)(Wire *wire, size_t sender, Datagram *datagram);
};

/* The one wire, emptied. The first node added to it is the host. */
Wire *wire_new(uint32_t seed, Rules rules, uint8_t fault_percent);
Node *wire_add(Wire *wire, NodeKind kind, const char *code);
/* A host of that kind, with as many guests of the other as it seats. */
Wire *wire_game(uint32_t seed, uint8_t fault_percent, NodeKind host, NodeKind guest);

Address wire_address(uint8_t machine, uint16_t port);

/* Starts a node again from its file, or from nothing if it has none. */
void wire_restart(Wire *wire, Node *node, const char *code);

void wire_tick(Wire *wire);
void wire_run(Wire *wire, unsigned ticks);
/* Each fails the test if it takes absurdly long. */
void wire_run_to_ply(Wire *wire, uint16_t ply);
void wire_finish(Wire *wire);

/* The calls of net/endpoint.h, for a node of any kind. */
bool node_receive(Node *node, Datagram *datagram);
bool node_next(Node *node, Datagram *datagram);
void node_tick(Node *node);
bool node_do(Node *node, Action action);

/* The node's player chooses the move or the formation. */
void node_act(Node *node, ActionKind kind);

/* The record as text, without what differs from end to end: seats and settings. To be freed. */
char *game_text(const Record *record);
void expect_same_game(const Record *first, const Record *second);

#endif
