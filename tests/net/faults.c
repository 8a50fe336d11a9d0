/* Whole games over a bad wire, and with ends that die. */
#include "net/protocol/guest.h"
#include "net/settings.h"
#include "net/steps.h"
#include "tests/net/wire.h"

#include <criterion/criterion.h>
#include <stdlib.h>

enum { FAULT_PERCENT = 30 };

static void expect_agreement(const Wire *wire, Audit audit)
{
    const Record *hosts = &wire->nodes[HOST].record;

    cr_assert_eq(hosts->now.truth.phase, PHASE_OVER);
    for (size_t i = GUEST; i < wire->node_count; ++i) {
        const Node *guest = &wire->nodes[i];

        cr_assert_eq(guest->endpoint.link, LINK_FINISHED, "%d", guest->endpoint.link);
        if (guest->kind == NODE_GUEST) {
            expect_same_game(hosts, &guest->record);
            cr_assert_eq(audit_of(&guest->record), audit);
        } else {
            cr_assert_arr_eq(&guest->plain.view.seen, &hosts->now.truth, sizeof(Position));
        }
    }
}

static void play_games(uint32_t count, NodeKind host, NodeKind guest, Audit audit)
{
    for (uint32_t seed = 0; seed < count; ++seed) {
        Wire *wire = wire_game(seed, FAULT_PERCENT, host, guest);

        wire_finish(wire);
        expect_agreement(wire, audit);
        if (host == NODE_PLAIN_HOST && guest == NODE_PLAIN_GUEST) {
            cr_assert_eq(wire->nodes[GUEST].plain.states, step_latest(&wire->nodes[HOST].record),
                         "the guest missed a move");
        }
    }
}

Test(faults, a_thousand_games_end_with_one_record)
{
    play_games(1000, NODE_HOST, NODE_GUEST, AUDIT_HONEST);
}

Test(faults, refereed_games_end_with_one_record)
{
    play_games(40, NODE_REFEREE, NODE_GUEST, AUDIT_HONEST);
}

Test(faults, a_bbc_can_be_either_end_or_both)
{
    play_games(40, NODE_PLAIN_HOST, NODE_GUEST, AUDIT_NONE);
    play_games(40, NODE_HOST, NODE_PLAIN_GUEST, AUDIT_NONE);
    play_games(40, NODE_PLAIN_HOST, NODE_PLAIN_GUEST, AUDIT_NONE);
    play_games(10, NODE_REFEREE, NODE_PLAIN_GUEST, AUDIT_NONE);
}

static bool any_is_over(const Wire *wire)
{
    return wire->nodes[HOST].record.now.truth.phase == PHASE_OVER;
}

/* From the first packet on, and a guest comes back on another port if its host can follow it. */
static void play_with_kills(uint32_t seed, NodeKind host, Audit audit)
{
    Wire *wire = wire_game(seed, FAULT_PERCENT, host, NODE_GUEST);
    size_t first_mortal = host == NODE_PLAIN_HOST ? GUEST : HOST;

    for (size_t i = first_mortal; i < wire->node_count; ++i) {
        wire->nodes[i].saves = true;
    }
    for (uint16_t kills = 0;
         wire_run(wire, 1U + random_below(&wire->random, kills < 8 ? 8 : 250)), !any_is_over(wire);
         ++kills) {
        Node *node =
            &wire->nodes[first_mortal +
                         random_below(&wire->random, (uint8_t)(wire->node_count - first_mortal))];

        if (node->kind == NODE_GUEST && host != NODE_PLAIN_HOST) {
            node->address.v4.sin_port = htons(kills + 1);
        }
        wire_restart(wire, node, CODE);
    }
    wire_finish(wire);
    expect_agreement(wire, audit);
}

Test(faults, any_terminal_can_be_killed_at_any_moment)
{
    for (uint32_t seed = 0; seed < 10; ++seed) {
        play_with_kills(seed, NODE_HOST, AUDIT_HONEST);
        play_with_kills(seed, NODE_REFEREE, AUDIT_HONEST);
        play_with_kills(seed, NODE_PLAIN_HOST, AUDIT_NONE);
    }
}

Test(faults, a_guest_killed_before_its_welcome_gets_the_seat_from_another_port)
{
    Wire *wire = wire_game(1, 0, NODE_HOST, NODE_GUEST);
    Node *guest = &wire->nodes[GUEST];

    while (!address_is_set(&wire->nodes[HOST].hosting.slots[0].guest)) {
        wire_tick(wire);
    }
    guest->address.v4.sin_port = htons(1);
    wire_restart(wire, guest, CODE);
    wire_finish(wire);
    expect_agreement(wire, AUDIT_HONEST);
}

Test(faults, a_bbc_guest_that_was_reset_rejoins)
{
    for (uint32_t seed = 0; seed < 20; ++seed) {
        Wire *wire = wire_game(seed, FAULT_PERCENT, seed & 1 ? NODE_HOST : NODE_PLAIN_HOST,
                               NODE_PLAIN_GUEST);

        for (unsigned ticks = 3; wire_run(wire, ticks), !any_is_over(wire); ticks *= 2) {
            wire_restart(wire, &wire->nodes[GUEST], CODE);
        }
        wire_finish(wire);
        expect_agreement(wire, AUDIT_NONE);
    }
}

static Wire *lose_guests_file(NodeKind host)
{
    Wire *wire = wire_game(1, 0, host, NODE_GUEST);

    wire_run_to_ply(wire, 9);
    wire_restart(wire, &wire->nodes[GUEST], CODE);
    return wire;
}

Test(faults, a_terminal_host_repeats_the_game_for_a_guest_that_lost_its_file)
{
    Wire *wire = lose_guests_file(NODE_HOST);

    wire_finish(wire);
    expect_agreement(wire, AUDIT_HONEST);
}

Test(faults, a_game_begun_at_one_terminal_can_move_to_the_network)
{
    Wire *wire = wire_game(1, 0, NODE_HOST, NODE_GUEST);

    wire_run_to_ply(wire, 9);

    char *begun = game_text(&wire->nodes[HOST].record);
    wire = wire_game(2, FAULT_PERCENT, NODE_HOST, NODE_GUEST);
    wire->nodes[HOST].file = begun;
    wire_restart(wire, &wire->nodes[HOST], CODE);
    cr_assert_eq(wire->nodes[HOST].record.plies, 9);
    wire_finish(wire);
    expect_agreement(wire, AUDIT_HONEST);
}

Test(faults, a_guest_that_lost_its_file_is_told_that_a_bbc_cannot_repeat_the_game)
{
    Wire *wire = lose_guests_file(NODE_PLAIN_HOST);

    wire_run(wire, NET_PATIENCE);
    cr_assert_eq(wire->nodes[GUEST].endpoint.link, LINK_NO_HISTORY);
}

Test(faults, silence_shows_at_both_ends_and_then_clears)
{
    Wire *wire = wire_game(1, 0, NODE_HOST, NODE_GUEST);
    const Endpoint *host = &wire->nodes[HOST].endpoint;
    const Endpoint *guest = &wire->nodes[GUEST].endpoint;

    cr_assert_eq(host->link, LINK_SEAT_EMPTY);
    wire_run_to_ply(wire, 4);
    cr_assert(host->link == LINK_FINE && guest->link == LINK_FINE);
    wire->fault_percent = 100;
    wire_run(wire, NET_PATIENCE + 1);
    cr_assert(host->link == LINK_GUEST_SILENT && host->awaited == BLUE);
    cr_assert_eq(guest->link, LINK_HOST_SILENT);
    wire->fault_percent = 0;
    wire_run(wire, NET_TICKS_A_SECOND);
    cr_assert(host->link == LINK_FINE && guest->link == LINK_FINE);
}

Test(faults, a_host_restored_from_an_older_file_is_noticed)
{
    Wire *wire = wire_game(1, 0, NODE_HOST, NODE_GUEST);
    Node *host = &wire->nodes[HOST];

    host->saves = true;
    wire_run_to_ply(wire, 3);
    host->saves = false;
    wire_run_to_ply(wire, 9);
    wire_restart(wire, host, CODE);
    wire_run(wire, 10 * NET_TICKS_A_SECOND);
    cr_assert_eq(wire->nodes[GUEST].endpoint.link, LINK_HOST_BEHIND);
}

Test(faults, a_host_keeps_the_ending_for_a_guest_that_was_away)
{
    Wire *wire = wire_game(1, 0, NODE_HOST, NODE_GUEST);
    Node *host = &wire->nodes[HOST];

    host->saves = true;
    wire_run_to_ply(wire, 4);
    wire->fault_percent = 100;
    node_act(host, ACTION_RESIGN);
    wire_run(wire, 11 * NET_TICKS_A_SECOND);
    cr_assert_eq(host->endpoint.link, LINK_FINISHED);
    cr_assert_eq(settings_role(&host->record), ROLE_HOST);

    wire->fault_percent = 0;
    wire_restart(wire, host, CODE);
    wire_finish(wire);
    expect_agreement(wire, AUDIT_HONEST);
    cr_assert_eq(settings_role(&host->record), ROLE_NONE);
}

Test(faults, a_resignation_gets_through_whoever_is_to_move)
{
    for (uint32_t seed = 0; seed < 40; ++seed) {
        NodeKind host = seed & 1 ? NODE_HOST : NODE_PLAIN_HOST;
        Wire *wire = wire_game(seed, FAULT_PERCENT, host, NODE_GUEST);

        wire_run_to_ply(wire, (uint16_t)(2 + seed % 5));
        node_act(&wire->nodes[GUEST], ACTION_RESIGN);
        wire_finish(wire);
        expect_agreement(wire, host == NODE_HOST ? AUDIT_HONEST : AUDIT_NONE);
        cr_assert_eq(wire->nodes[HOST].record.now.truth.reason, REASON_RESIGNATION);
        cr_assert_eq(wire->nodes[HOST].record.now.truth.winner, RED);
    }
}

Test(faults, a_guests_forfeit_survives_a_kill_and_is_a_resignation_only_to_a_bbc)
{
    for (uint32_t seed = 0; seed < 4; ++seed) {
        bool bbc = seed & 1;
        Wire *wire = wire_game(seed, 0, bbc ? NODE_PLAIN_HOST : NODE_HOST, NODE_GUEST);
        Node *guest = &wire->nodes[GUEST];

        guest->saves = true;
        wire_run_to_ply(wire, 2);
        guest->idle = true;
        wire_run(wire, NET_TICKS_A_SECOND);
        wire->fault_percent = 100;
        node_act(guest, ACTION_FORFEIT);
        wire_tick(wire);
        wire_restart(wire, guest, CODE);
        wire->fault_percent = FAULT_PERCENT;
        wire_finish(wire);
        expect_agreement(wire, bbc ? AUDIT_NONE : AUDIT_HONEST);
        cr_assert_eq(guest->record.now.truth.reason, bbc ? REASON_RESIGNATION : REASON_FORFEIT);
    }
}

Test(faults, a_host_offers_draws_only_to_a_plain_guest_that_answers_them)
{
    Wire *wire = wire_game(1, 0, NODE_HOST, NODE_PLAIN_GUEST);
    Node *host = &wire->nodes[HOST];
    Node *guest = &wire->nodes[GUEST];

    wire_run_to_ply(wire, 4);
    host->idle = guest->idle = true;
    wire_run(wire, NET_PATIENCE);
    cr_assert_not(host->endpoint.can_draw);
    net_guest_take_flags(&guest->plain.net, true);
    wire_run(wire, NET_PATIENCE);
    cr_assert(host->endpoint.can_draw);
}

Test(faults, a_guest_offers_draws_only_to_a_plain_host_that_answers_them)
{
    Wire *wire = wire_game(1, 0, NODE_PLAIN_HOST, NODE_GUEST);
    Net *host = &wire->nodes[HOST].plain.net;
    Node *guest = &wire->nodes[GUEST];

    wire_run_to_ply(wire, 4);
    wire->nodes[HOST].idle = guest->idle = true;
    wire_run(wire, NET_PATIENCE);
    cr_assert_not(guest->endpoint.can_draw);
    cr_assert_neq(host->guest.body.move.from, NET_GUEST_ANSWERS_OFFERS);
    host->host.flags |= NET_HOST_ANSWERS_OFFERS;
    wire_run(wire, NET_PATIENCE);
    cr_assert(guest->endpoint.can_draw);
    cr_assert_eq(host->guest.body.move.from, NET_GUEST_ANSWERS_OFFERS);
}

Test(faults, a_draw_can_be_offered_declined_and_agreed_from_either_end)
{
    enum { SETTLE = 20 * NET_TICKS_A_SECOND };

    for (uint32_t seed = 0; seed < 24; ++seed) {
        Wire *wire =
            wire_game(seed, FAULT_PERCENT, seed & 4 ? NODE_REFEREE : NODE_HOST, NODE_GUEST);
        Node *asker = &wire->nodes[wire->node_count - 1 - (seed & 1)];
        Node *asked = &wire->nodes[wire->node_count - 2 + (seed & 1)];

        wire_run_to_ply(wire, seed & 2 ? 4 : 5);
        asker->idle = asked->idle = true;
        wire_run(wire, SETTLE);
        for (int offers = 0; offers < 2; ++offers) {
            node_act(asker, ACTION_DRAW);
            wire_run(wire, SETTLE);
            cr_assert(asked->record.offers_draw[asker->endpoint.side]);
            node_act(asked, offers == 0 ? ACTION_DECLINE_DRAW : ACTION_DRAW);
            wire_run(wire, SETTLE);
            cr_assert_not(asked->record.offers_draw[asker->endpoint.side]);
            cr_assert_not(asker->record.offers_draw[asker->endpoint.side]);
            cr_assert_eq(any_is_over(wire), offers == 1);
        }
        expect_agreement(wire, AUDIT_HONEST);
        cr_assert_eq(asker->record.now.truth.reason, REASON_AGREEMENT);
    }
}
