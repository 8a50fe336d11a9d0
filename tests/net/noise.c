/* Packets that are not what they should be: short, foreign, old, or mutated at random. */
#include "net/steps.h"
#include "tests/net/wire.h"

#include <criterion/criterion.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_KEPT = 1024, PAIRINGS = 5 };

static const NodeKind pairings[PAIRINGS][2] = {{NODE_HOST, NODE_GUEST},
                                               {NODE_REFEREE, NODE_GUEST},
                                               {NODE_HOST, NODE_PLAIN_GUEST},
                                               {NODE_PLAIN_HOST, NODE_GUEST},
                                               {NODE_PLAIN_HOST, NODE_PLAIN_GUEST}};

static Wire *paired_game(uint32_t seed)
{
    return wire_game(seed, 0, pairings[seed % PAIRINGS][0], pairings[seed % PAIRINGS][1]);
}

/* Hands a packet straight to the node that it is addressed to. */
static void inject(Wire *wire, Address from, Datagram datagram)
{
    for (Node *node = wire->nodes; node < wire->nodes + wire->node_count; ++node) {
        if (address_equal(&node->address, &datagram.peer)) {
            datagram.peer = from;
            node_receive(node, &datagram);
            return;
        }
    }
}

/* The noise must leave the game exactly as it goes without any. */
static void expect_no_effect(void (*noise)(Wire *wire, size_t sender, Datagram *datagram),
                             void (*prepare)(uint32_t seed))
{
    static Record quiet;

    for (uint32_t seed = 0; seed < 2 * PAIRINGS; ++seed) {
        if (prepare != NULL) {
            prepare(seed);
        }

        Wire *wire = paired_game(seed);
        wire_finish(wire);
        quiet = wire->nodes[HOST].record;
        wire = paired_game(seed);
        wire->tap = noise;
        wire_finish(wire);
        expect_same_game(&wire->nodes[HOST].record, &quiet);
        cr_assert_eq(wire->nodes[GUEST].endpoint.link, LINK_FINISHED);
        cr_assert_arr_eq(&wire->nodes[GUEST].record.now, &quiet.now, sizeof(Game));
    }
}

/* What would wreck the game, if it were believed. */
static Datagram poisoned(size_t sender, Datagram datagram)
{
    if (sender != HOST && datagram.size == NET_TURN_SIZE) {
        datagram.bytes[offsetof(NetHeader, kind)] = NET_RESIGN;
    } else if (sender == HOST && datagram.size >= NET_STATE_SIZE) {
        datagram.bytes[offsetof(HostPacket, step)] = 0x10;
    }
    return datagram;
}

static void send_every_other_length(Wire *wire, size_t sender, Datagram *datagram)
{
    Datagram wrong = poisoned(sender, *datagram);

    for (wrong.size = 0; wrong.size <= datagram->size + 1 && wrong.size <= DATAGRAM_LONGEST;
         ++wrong.size) {
        if (wrong.size != datagram->size) {
            inject(wire, wire->nodes[sender].address, wrong);
        }
    }
}

Test(noise, a_packet_of_the_wrong_length_changes_nothing)
{
    expect_no_effect(send_every_other_length, NULL);
}

static void send_as_a_stranger(Wire *wire, size_t sender, Datagram *datagram)
{
    Address other_port = wire->nodes[sender].address;

    /* With the code, a stranger would be a guest. */
    if (datagram->size != NET_JOIN_SIZE) {
        other_port.v4.sin_port = htons(1);
        inject(wire, other_port, poisoned(sender, *datagram));
        inject(wire, wire_address(99, AUN_DEFAULT_PORT), poisoned(sender, *datagram));
    }
    if (sender != HOST && wire->node_count > SECOND_GUEST && datagram->size == NET_TURN_SIZE) {
        inject(wire, wire->nodes[GUEST + SECOND_GUEST - sender].address,
               poisoned(sender, *datagram));
    }
}

Test(noise, a_stranger_or_the_other_guest_changes_nothing_even_with_the_game_id)
{
    expect_no_effect(send_as_a_stranger, NULL);
}

static struct {
    Datagram datagram;
    size_t sender;
} kept[MOST_KEPT];
static size_t kept_count;

static void keep(Wire *wire, size_t sender, Datagram *datagram)
{
    (void)wire;
    kept[kept_count % MOST_KEPT].datagram = *datagram;
    kept[kept_count++ % MOST_KEPT].sender = sender;
}

static void keep_another_game(uint32_t seed)
{
    Wire *wire = paired_game(seed + 100 * PAIRINGS);

    kept_count = 0;
    wire->tap = keep;
    wire_finish(wire);
}

static void send_old_packets(Wire *wire, size_t sender, Datagram *datagram)
{
    const Node *guest = &wire->nodes[GUEST];
    NodeKind host = wire->nodes[HOST].kind;
    /* With no seat, a BBC cannot tell which game is live, and a BBC's guest waits for a lull. */
    bool can_tell =
        guest->endpoint.side < SIDE_COUNT ||
        (guest->kind == NODE_GUEST &&
         (host == NODE_HOST || (host == NODE_PLAIN_HOST && wire->now < 2 * NET_PATIENCE)));

    (void)datagram;
    if (sender != GUEST || !can_tell) {
        return;
    }
    for (size_t i = wire->now % 7; i < kept_count && i < MOST_KEPT; i += 7) {
        inject(wire, wire->nodes[kept[i].sender].address, kept[i].datagram);
    }
}

Test(noise, an_old_game_between_the_same_machines_changes_nothing)
{
    expect_no_effect(send_old_packets, keep_another_game);
}

Test(noise, a_bbc_guest_that_was_welcomed_to_an_old_game_can_join_again)
{
    enum { TERMINAL_AND_BBC = 2 };
    size_t state = 0;

    keep_another_game(TERMINAL_AND_BBC);
    while (kept[state].datagram.size != NET_STATE_SIZE) {
        ++state;
    }

    Wire *wire = paired_game(TERMINAL_AND_BBC);
    inject(wire, wire->nodes[HOST].address, kept[state].datagram);
    wire_run(wire, 2 * NET_PATIENCE);
    cr_assert(NET_IS_SILENT(&wire->nodes[GUEST].plain.net));
    cr_assert_not(wire->nodes[HOST].record.ready[BLUE]);
    wire_restart(wire, &wire->nodes[GUEST], CODE);
    wire_finish(wire);
    cr_assert_arr_eq(&wire->nodes[GUEST].record.now, &wire->nodes[HOST].record.now, sizeof(Game));
}

static void mutate(Datagram *datagram, Random *random)
{
    for (int changes = 1 + random_below(random, 3); changes > 0; --changes) {
        /* Most of a packet's meaning is in its first bytes and in those after the board. */
        uint8_t spots[] = {random_below(random, 12), random_below(random, DATAGRAM_LONGEST),
                           (uint8_t)(NET_STATE_SIZE - 1 - random_below(random, 10))};
        uint8_t *byte = &datagram->bytes[spots[random_below(random, sizeof spots)]];
        uint8_t values[] = {random_byte(random), random_below(random, 9), 0xFF,
                            (uint8_t)(*byte ^ 1U << random_below(random, 8)), (uint8_t)(*byte + 1)};

        *byte = values[random_below(random, sizeof values)];
    }
    if (random_below(random, 8) == 0) {
        datagram->size = random_below(random, DATAGRAM_LONGEST + 1);
    }
}

static void expect_readable(const Record *record)
{
    static Record read;
    char *text = game_text(record);
    Error error;

    cr_assert(record_parse(&read, "record", (const uint8_t *)text, strlen(text), &error), "%s\n%s",
              error.text, text);
    cr_assert_eq(read.plies, record->plies);
    free(text);
}

static unsigned long mutants;

/* Each mutant meets a endpoint in the state that the real packet was meant for. Most are then
 * undone, so that the game goes on into every state. */
static void fuzz(Wire *wire, size_t sender, Datagram *datagram)
{
    static Node before;
    Node *target = &wire->nodes[sender == HOST ? GUEST : HOST];
    Datagram answer;

    if (!address_equal(&target->address, &datagram->peer)) {
        return;
    }
    before = *target;
    for (int i = 0; i < 24; ++i, ++mutants) {
        Datagram mutant = *datagram;

        memset(mutant.bytes + mutant.size, 0, (size_t)DATAGRAM_LONGEST - mutant.size);
        mutate(&mutant, &wire->random);
        inject(wire, wire->nodes[sender].address, mutant);
        while (node_next(target, &answer)) {
        }
    }
    if (target->kind != NODE_PLAIN_GUEST &&
        (step_latest(&target->record) != step_latest(&before.record) ||
         target->record.plies == 0)) {
        expect_readable(&target->record);
    }
    *target = before;
}

/* Its worth is in the build with the sanitizers. */
Test(noise, mutated_packets_crash_nothing_and_leave_a_valid_record)
{
    for (uint32_t seed = 0; mutants < 400000; ++seed) {
        Wire *wire = paired_game(seed);

        wire->tap = fuzz;
        wire_run_to_ply(wire, 1);
        /* Short games, so that beginnings and endings get their share. */
        wire_run(wire, seed % 7 == 0 ? 1000 : 20);
        if (wire->nodes[GUEST].record.now.truth.phase == PHASE_PLAY) {
            node_act(&wire->nodes[GUEST], ACTION_RESIGN);
        }
        wire_finish(wire);
    }
}
