/* Who gets a seat, and the bytes that docs/protocol.md promises. */
#include "core/setup.h"
#include "net/protocol/lobby.h"
#include "net/steps.h"
#include "tests/net/wire.h"

#include <criterion/criterion.h>
#include <sodium.h>
#include <string.h>

/* The host's answer, or an empty datagram. */
static Datagram ask(Wire *wire, Address from, const void *packet, size_t size)
{
    Node *host = &wire->nodes[HOST];
    Datagram datagram;

    datagram_pack(&datagram, &from, packet, (uint8_t)size);
    if (!node_receive(host, &datagram) && !node_next(host, &datagram)) {
        datagram.size = 0;
    }
    return datagram;
}

#define ASK(wire, from, text) ask(wire, from, text, sizeof(text) - 1)

static NetKind kind_of(Datagram datagram)
{
    return datagram.size >= NET_HEADER_SIZE ? datagram.bytes[NET_HEADER_SIZE - 1] : NET_NOTHING;
}

static NetKind try_code(Wire *wire, Address from, const char *code)
{
    Net net;

    net_open(&net);
    net_lobby_join(&net, code);
    return kind_of(ask(wire, from, &net.guest, NET_JOIN_SIZE));
}

static Wire *open_door(NodeKind host)
{
    Wire *wire = wire_new(0, RULE_MINE_SURVIVES, 0);

    wire_add(wire, host, CODE)->idle = true;
    return wire;
}

Test(door, the_documented_bytes_play_a_move)
{
    Wire *wire = open_door(NODE_HOST);
    Node *host = &wire->nodes[HOST];
    Address guest = wire_address(9, 1);
    uint8_t packet[NET_READY_SIZE] = {0};
    uint8_t secret[COMMITMENT_SALT_SIZE + ARMY_SIZE];
    uint8_t commitment[32];

    Datagram answer = ASK(wire, guest, "JM\1\0\0\0\0\1");
    cr_assert_eq(answer.size, 8);
    cr_assert_arr_eq(answer.bytes, "JM\1\0\0\0\0\x81", 8);

    answer = ASK(wire, guest, "JM\1\0\0\0\0\2\0\0SESAME\0\0TICK");
    cr_assert_eq(answer.size, 85 + 68);
    cr_assert_arr_eq(answer.bytes + 7, "\x80\0\0\4", 4);
    cr_assert_arr_eq(answer.bytes + 11, "\x50\x50\x50\0\x50\x50\0\0", 8);
    cr_assert_arr_eq(answer.bytes + 75, "\2\0\0\0\xFF\xFF\0\0\0\1TICK", 14);

    node_do(host, (Action){.kind = ACTION_READY});
    memcpy(packet, answer.bytes, 7);
    packet[7] = 3;
    memcpy(packet + 10, stock_formations[1], ARMY_SIZE);
    answer = ask(wire, guest, packet, 33);
    cr_assert_arr_eq(answer.bytes + 8, "\0\1\7", 3);
    cr_assert_eq(answer.bytes[11 + 37], 0x80 | stock_formations[1][0]);
    memcpy(commitment, answer.bytes + 85 + 4, 32);

    node_do(host, (Action){.kind = ACTION_MOVE, .move = (Move){25, 33, NO_BATTLE}});
    memcpy(packet + 7, (const uint8_t[]){6, 0, 2}, 3);
    answer = ask(wire, guest, packet, 12);
    cr_assert_eq(answer.size, 108 + 68);
    cr_assert_arr_eq(answer.bytes + 76, "\2\1\0\x19\x21", 5);
    cr_assert_arr_eq(answer.bytes + 82, "\0\5\3", 3);
    cr_assert_arr_eq(answer.bytes + 85, stock_formations[0], ARMY_SIZE);

    uint8_t hash[32];
    memcpy(secret, answer.bytes + 108 + 36, 32);
    memcpy(secret + 32, answer.bytes + 85, ARMY_SIZE);
    crypto_generichash(hash, sizeof hash, secret, sizeof secret, NULL, 0);
    cr_assert_arr_eq(hash, commitment, 32);
}

static void speak_version_two(Wire *wire, size_t sender, Datagram *datagram)
{
    (void)wire;
    (void)sender;
    datagram->bytes[2] = 2;
}

Test(door, another_version_is_refused_and_both_ends_know_why)
{
    Wire *wire = wire_game(0, 0, NODE_HOST, NODE_GUEST);

    cr_assert_arr_eq(ASK(wire, wire_address(9, 1), "JM\7abcd\x55 and more").bytes, "JM\1abcd\x82",
                     8);
    cr_assert_eq(ASK(wire, wire_address(9, 1), "JM\7abcd\x82").size, 0);
    wire->tap = speak_version_two;
    wire_run(wire, 5);
    cr_assert_eq(wire->nodes[GUEST].endpoint.link, LINK_WRONG_VERSION);
    cr_assert_eq(wire->nodes[GUEST].endpoint.other_version, 2);
    cr_assert_eq(wire->nodes[HOST].endpoint.other_version, 2);
    cr_assert_eq(wire->nodes[HOST].endpoint.link, LINK_SEAT_EMPTY);
}

Test(door, every_character_of_a_code_counts_but_not_its_case)
{
    Wire *wire = wire_new(0, 0, 0);

    wire_add(wire, NODE_HOST, "correct horse battery");
    cr_assert_eq(try_code(wire, wire_address(2, 1), "correct "), NET_WRONG_CODE);
    cr_assert_eq(try_code(wire, wire_address(3, 1), "correct horse batterz"), NET_WRONG_CODE);
    cr_assert_eq(try_code(wire, wire_address(4, 1), "borrect horse battery"), NET_WRONG_CODE);
    cr_assert_eq(try_code(wire, wire_address(5, 1), ""), NET_WRONG_CODE);
    cr_assert_eq(try_code(wire, wire_address(6, 1), "Correct HORSE battery"), NET_STATE);
}

Test(door, wrong_guesses_are_rationed_and_a_right_one_then_waits_too)
{
    enum { MINUTE = 60 * NET_TICKS_A_SECOND };
    Wire *wire = open_door(NODE_HOST);
    unsigned judged = 0;

    for (uint16_t tick = 0; tick < MINUTE; ++tick) {
        for (uint16_t port = 1; port < 10; ++port) {
            judged += try_code(wire, wire_address(7, port), "guess") == NET_WRONG_CODE;
        }
        wire_tick(wire);
    }
    cr_assert_eq(judged, 3 + 59 / 5);
    cr_assert_eq(try_code(wire, wire_address(7, 1), "guess"), NET_WRONG_CODE);
    cr_assert_eq(try_code(wire, wire_address(7, 1), CODE), NET_TRY_LATER);
    cr_assert_eq(try_code(wire, wire_address(8, 1), CODE), NET_STATE);
}

Test(door, guessing_game_ids_is_rationed_too)
{
    Wire *wire = open_door(NODE_HOST);

    for (int guess = 0; guess < 5; ++guess) {
        cr_assert_eq(kind_of(ASK(wire, wire_address(7, 1), "JM\1abcd\2\0\0SESAME\0\0TICK")),
                     guess < 3 ? NET_WRONG_GAME : NET_TRY_LATER);
    }
}

Test(door, a_guest_that_is_told_to_wait_gets_in_later)
{
    Wire *wire = open_door(NODE_HOST);
    const Node *guest = wire_add(wire, NODE_GUEST, CODE);

    while (try_code(wire, guest->address, "guess") != NET_TRY_LATER) {
    }
    wire_run(wire, NET_TICKS_A_SECOND);
    cr_assert_eq(guest->endpoint.link, LINK_TRY_LATER);
    wire_run(wire, 6 * NET_TICKS_A_SECOND);
    cr_assert_eq(guest->endpoint.link, LINK_FINE);
}

Test(door, the_code_does_not_open_a_seat_that_has_an_army_in_it)
{
    Wire *wire = wire_game(1, 0, NODE_REFEREE, NODE_GUEST);

    wire_run_to_ply(wire, 2);
    wire->fault_percent = 100;
    wire_run(wire, 2 * NET_PATIENCE);
    cr_assert_eq(try_code(wire, wire_address(2, 1), CODE), NET_NO_SEAT);
}

Test(door, a_seat_that_was_left_empty_handed_goes_to_the_next_guest)
{
    Wire *wire = open_door(NODE_HOST);
    Node *first = wire_add(wire, NODE_GUEST, CODE);

    first->idle = true;
    wire_run(wire, 5);
    cr_assert_eq(try_code(wire, wire_address(9, 1), CODE), NET_NO_SEAT);
    wire->fault_percent = 100;
    wire_run(wire, NET_PATIENCE + 1);
    cr_assert_eq(try_code(wire, wire_address(9, 1), CODE), NET_STATE);
    wire->fault_percent = 0;
    wire_run(wire, NET_TICKS_A_SECOND);
    cr_assert_eq(first->endpoint.link, LINK_WRONG_GAME);
}

Test(door, a_host_that_restarts_keeps_a_seat_for_the_guest_who_is_still_setting_up)
{
    Wire *wire = open_door(NODE_HOST);
    Node *guest = wire_add(wire, NODE_GUEST, CODE);

    wire->nodes[HOST].saves = guest->idle = true;
    wire_run(wire, 5);
    wire_restart(wire, &wire->nodes[HOST], CODE);
    cr_assert_eq(try_code(wire, wire_address(9, 1), CODE), NET_NOTHING);
    wire_run(wire, 2 * NET_PATIENCE);
    cr_assert_eq(try_code(wire, wire_address(9, 1), CODE), NET_NO_SEAT);
    cr_assert_eq(guest->endpoint.link, LINK_FINE);
}

Test(door, a_bbc_host_seats_one_guest_of_its_own_game)
{
    Wire *wire = open_door(NODE_PLAIN_HOST);

    cr_assert_eq(kind_of(ASK(wire, wire_address(7, 1), "JM\1abcd\2\0\0SESAME\0\0TICK")),
                 NET_WRONG_GAME);
    cr_assert_eq(try_code(wire, wire_address(7, 1), ""), NET_STATE);
    cr_assert_eq(try_code(wire, wire_address(8, 1), ""), NET_NO_SEAT);
    cr_assert_eq(try_code(wire, wire_address(7, 1), "any"), NET_STATE);
}

Test(door, a_formation_that_breaks_the_rules_is_not_taken)
{
    static const struct {
        uint8_t index;
        PieceType type;
        bool swap;
    } faults[] = {{0, HIDDEN, false}, {1, FLAG, true},  {4, MINE, true},
                  {22, FLAG, true},   {1, MINE, false}, {0, 0xFF, false}};
    PieceType *army = NULL;
    Net net;

    net_open(&net);
    net.host.view.rules = RULE_NO_BACK_FLAG;
    army = net.guest.body.army;
    for (size_t i = 0; i < sizeof faults / sizeof *faults; ++i) {
        memcpy(army, stock_formations[0], ARMY_SIZE);
        if (faults[i].swap) {
            *(PieceType *)memchr(army, faults[i].type, ARMY_SIZE) = army[faults[i].index];
        }
        army[faults[i].index] = faults[i].type;
        cr_assert_not(net_lobby_take_army(&net), "fault %zu", i);
    }
    memcpy(army, stock_formations[0], ARMY_SIZE);
    *(PieceType *)memchr(army, SPY, ARMY_SIZE) = GENERAL;
    cr_assert_not(net_lobby_take_army(&net));
    memcpy(army, stock_formations[0], ARMY_SIZE);
    cr_assert(net_lobby_take_army(&net));
    cr_assert_not(net_lobby_take_army(&net), "only the first counts");
}
