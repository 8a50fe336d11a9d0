#include "tests/net/wire.h"

#include "core/legal.h"
#include "core/setup.h"
#include "net/settings.h"

#include <criterion/criterion.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_DELAY = 20, MOST_TICKS = 200000 };

#define ON_NODE(call, ...)                                                                         \
    (node->kind == NODE_GUEST         ? joining_##call(&node->joining, ##__VA_ARGS__)              \
     : node->kind == NODE_PLAIN_HOST  ? plain_host_##call(&node->plain, ##__VA_ARGS__)             \
     : node->kind == NODE_PLAIN_GUEST ? plain_guest_##call(&node->plain, ##__VA_ARGS__)            \
                                      : hosting_##call(&node->hosting, ##__VA_ARGS__))

bool node_receive(Node *node, Datagram *datagram)
{
    return ON_NODE(receive, datagram);
}

bool node_next(Node *node, Datagram *datagram)
{
    return ON_NODE(next, datagram);
}

void node_tick(Node *node)
{
    ON_NODE(tick);
}

bool node_do(Node *node, Action action)
{
    action.side = node->endpoint.side;
    return ON_NODE(act, action);
}

Wire *wire_new(uint32_t seed, Rules rules, uint8_t fault_percent)
{
    static Wire wire;

    cr_assert_geq(sodium_init(), 0);
    for (size_t i = 0; i < wire.node_count; ++i) {
        free(wire.nodes[i].file);
    }
    wire.node_count = wire.flight_count = wire.now = 0;
    wire.rules = rules;
    wire.fault_percent = fault_percent;
    wire.tap = NULL;
    random_seed(&wire.random, seed);
    return &wire;
}

Address wire_address(uint8_t machine, uint16_t port)
{
    return (Address){.v4 = {.sin_family = AF_INET,
                            .sin_port = htons(port),
                            .sin_addr = {htonl((INADDR_LOOPBACK & ~0xFFU) | machine)}}};
}

void wire_restart(Wire *wire, Node *node, const char *code)
{
    const Address *host = &wire->nodes[HOST].address;
    Error error;

    record_init(&node->record, wire->rules);
    if (node->file != NULL) {
        cr_assert(record_parse(&node->record, "file", (const uint8_t *)node->file,
                               strlen(node->file), &error),
                  "%s", error.text);
    }
    if (node->kind == NODE_GUEST) {
        cr_assert(joining_open(&node->joining, &node->record, PLAYER_HUMAN, host, code));
    } else if (node->kind == NODE_PLAIN_HOST) {
        plain_host_open(&node->plain, &node->record, random_byte(&wire->random) | 1);
    } else if (node->kind == NODE_PLAIN_GUEST) {
        plain_guest_open(&node->plain, &node->record, host, code);
    } else {
        cr_assert(hosting_open(&node->hosting, &node->record, node->kind == NODE_REFEREE, code));
    }
}

Node *wire_add(Wire *wire, NodeKind kind, const char *code)
{
    Node *node = &wire->nodes[wire->node_count++];

    node->kind = kind;
    node->address = wire_address((uint8_t)wire->node_count, AUN_DEFAULT_PORT);
    node->idle = node->saves = false;
    node->file = NULL;
    node->random = wire->random;
    node->random.a ^= (uint8_t)wire->node_count;
    wire_restart(wire, node, code);
    return node;
}

Wire *wire_game(uint32_t seed, uint8_t fault_percent, NodeKind host, NodeKind guest)
{
    Wire *wire = wire_new(seed, (Rules)(seed & RULE_ALL), fault_percent);

    wire_add(wire, host, CODE);
    wire_add(wire, guest, CODE);
    if (host == NODE_REFEREE) {
        wire_add(wire, guest, CODE);
    }
    return wire;
}

static bool goes_wrong(Wire *wire)
{
    return random_below(&wire->random, 100) < wire->fault_percent;
}

static void post(Wire *wire, Node *sender, Datagram *datagram)
{
    if (wire->tap != NULL) {
        wire->tap(wire, (size_t)(sender - wire->nodes), datagram);
    }
    for (int copies = goes_wrong(wire) ? 0 : 1 + goes_wrong(wire); copies > 0; --copies) {
        if (wire->flight_count == MOST_FLIGHTS) {
            cr_assert_fail("the endpoints are flooding each other");
        }

        Flight *flight = &wire->flights[wire->flight_count++];
        *flight = (Flight){*datagram, datagram->peer, wire->now + 1};
        flight->datagram.peer = sender->address;
        if (goes_wrong(wire)) {
            flight->due += 1U + random_below(&wire->random, LONGEST_DELAY);
        }
    }
}

static char *text_of(const Record *record)
{
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);

    record_print(out, record);
    fclose(out);
    return text;
}

static void save_and_send(Wire *wire, Node *node)
{
    Datagram datagram;

    if (node->endpoint.changed && node->saves) {
        free(node->file);
        node->file = text_of(&node->record);
    }
    node->endpoint.changed = false;
    while (node_next(node, &datagram)) {
        post(wire, node, &datagram);
    }
}

static void deliver(Wire *wire, Flight flight)
{
    for (Node *node = wire->nodes; node < wire->nodes + wire->node_count; ++node) {
        if (address_equal(&node->address, &flight.to) && node_receive(node, &flight.datagram)) {
            post(wire, node, &flight.datagram);
        }
    }
}

/* The best of a few random moves, where forward is best, so that games are short. */
static Move choose_move(Node *node)
{
    enum { TRIES = 4 };
    Move moves[MAX_MOVES];
    uint8_t count = legal_moves(&node->record.now.truth, moves);
    int forward = node->endpoint.side == RED ? 1 : -1;
    int best_gain = -RANK_COUNT;
    Move best = {0};

    for (int i = 0; i < TRIES && count > 0; ++i) {
        Move move = moves[random_below(&node->random, count)];
        int gain = (RANK_OF(move.to) - RANK_OF(move.from)) * forward;

        if (gain > best_gain) {
            best_gain = gain;
            best = move;
        }
    }
    return best;
}

void node_act(Node *node, ActionKind kind)
{
    Record *record = &node->record;

    if (kind == ACTION_READY) {
        setup_shuffle(&node->random, record->start.truth.board, record->start.truth.rules,
                      node->endpoint.side);
    }
    node_do(node,
            (Action){.kind = kind, .move = kind == ACTION_MOVE ? choose_move(node) : NO_MOVE});
}

static void play(Node *node)
{
    const Position *now = &node->record.now.truth;
    Viewer side = node->endpoint.side;

    if (node->idle || side >= SIDE_COUNT || node->endpoint.busy) {
        return;
    }
    if (!node->record.ready[side]) {
        node_act(node, ACTION_READY);
    } else if (now->phase == PHASE_PLAY && now->turn == side) {
        node_act(node, ACTION_MOVE);
    }
}

void wire_tick(Wire *wire)
{
    if (++wire->now > MOST_TICKS) {
        cr_assert_fail("the game is stuck at ply %u", wire->nodes[HOST].record.plies);
    }
    for (size_t i = 0; i < wire->flight_count;) {
        Flight flight = wire->flights[i];

        if (flight.due > wire->now) {
            ++i;
            continue;
        }
        memmove(&wire->flights[i], &wire->flights[i + 1],
                (--wire->flight_count - i) * sizeof flight);
        deliver(wire, flight);
    }
    for (Node *node = wire->nodes; node < wire->nodes + wire->node_count; ++node) {
        node_tick(node);
        play(node);
        save_and_send(wire, node);
    }
}

void wire_run(Wire *wire, unsigned ticks)
{
    while (ticks-- > 0) {
        wire_tick(wire);
    }
}

void wire_run_to_ply(Wire *wire, uint16_t ply)
{
    while (wire->nodes[HOST].record.plies < ply) {
        wire_tick(wire);
    }
}

void wire_finish(Wire *wire)
{
    for (size_t i = 0; i < wire->node_count; ++i) {
        while (wire->nodes[i].endpoint.link < LINK_FINISHED) {
            wire_tick(wire);
        }
    }
}

char *game_text(const Record *record)
{
    static Record bare;

    bare = *record;
    settings_clear(&bare);
    bare.date[0] = '\0';
    bare.player[RED] = bare.player[BLUE] = PLAYER_HUMAN;
    return text_of(&bare);
}

void expect_same_game(const Record *first, const Record *second)
{
    char *first_text = game_text(first);
    char *second_text = game_text(second);

    cr_assert_str_eq(first_text, second_text);
    cr_assert_arr_eq(&first->now, &second->now, sizeof(Game));
    free(first_text);
    free(second_text);
}
