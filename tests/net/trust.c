/* What a guest can learn, and what a dishonest host can get away with. */
#include "core/setup.h"
#include "net/settings.h"
#include "net/steps.h"
#include "record/formation.h"
#include "tests/net/wire.h"

#include <criterion/criterion.h>
#include <stddef.h>
#include <string.h>

enum { MOST_HEARD = 4096 };

static struct {
    Datagram datagrams[MOST_HEARD];
    size_t count;
} heard[2], *hearing;

/* Keeps what the host sends before the end, less the ids and the commitment. */
static void overhear(Wire *wire, size_t sender, Datagram *datagram)
{
    if (sender != HOST || wire->nodes[HOST].record.now.truth.phase == PHASE_OVER) {
        return;
    }
    cr_assert_lt(hearing->count, MOST_HEARD);

    Datagram *kept = &hearing->datagrams[hearing->count++];
    *kept = *datagram;
    memset(kept->bytes + offsetof(NetHeader, game), 0, NET_ID_SIZE);
    if (kept->size > NET_STATE_SIZE) {
        memset(kept->bytes + NET_STATE_SIZE, 0, offsetof(Commitment, salt));
    }
}

/* Whether the same moves are legal, and have the same verdicts, with this army for Red. */
static bool explains(const Record *record, const PieceType *formation)
{
    static Record partial;
    Error error;

    partial = *record;
    record_conceal(&partial, RED);
    for (uint16_t ply = 0; ply < record->plies; ++ply) {
        record_follow(&partial, record->moves[ply]);
    }
    return record_reveal(&partial, formation, &error);
}

/* Red's army, with as many swaps as a guest could not tell from the moves. */
static void disguise(const Record *record, Random *random, PieceType *formation)
{
    formation_of(record->start.truth.board, RED, formation);
    for (int tries = 0; tries < 200; ++tries) {
        PieceType other[ARMY_SIZE];
        uint8_t first = random_below(random, ARMY_SIZE);
        uint8_t second = random_below(random, ARMY_SIZE);

        memcpy(other, formation, ARMY_SIZE);
        other[first] = formation[second];
        other[second] = formation[first];
        if (explains(record, other)) {
            memcpy(formation, other, ARMY_SIZE);
        }
    }
}

/* The host plays the script's moves with this army. The guest's seed makes it play the rest. */
static void overhear_game(uint32_t seed, NodeKind host_kind, const Record *script,
                          const PieceType *formation)
{
    Wire *wire = wire_game(seed, 0, host_kind, NODE_GUEST);
    Node *host = &wire->nodes[HOST];

    hearing->count = 0;
    wire->tap = overhear;
    host->idle = true;
    record_deploy(&host->record, RED, formation, false);
    node_do(host, (Action){.kind = ACTION_READY});
    for (uint16_t ply = 0; ply < script->plies; ply += 2) {
        while (host->record.plies < ply || !host->record.ready[BLUE] || host->endpoint.busy) {
            wire_tick(wire);
        }
        node_do(host, (Action){.kind = ACTION_MOVE, .move = script->moves[ply]});
    }
    wire_run(wire, NET_TICKS_A_SECOND);
    cr_assert_arr_eq(host->record.moves, script->moves, script->plies * sizeof(Move));
    cr_assert(record_is_partial(&wire->nodes[GUEST].record));
}

Test(trust, a_guest_hears_the_same_bytes_whatever_the_hosts_hidden_pieces)
{
    static Record script;

    for (uint32_t seed = 0; seed < 12; ++seed) {
        NodeKind host = seed % 3 ? NODE_HOST : NODE_PLAIN_HOST;
        Wire *wire = wire_game(seed, 0, host, NODE_GUEST);
        PieceType armies[2][ARMY_SIZE];

        wire_finish(wire);
        script = wire->nodes[HOST].record;
        record_rewind(&script, (uint16_t)((script.plies - 2) & ~1U));
        formation_of(script.start.truth.board, RED, armies[0]);
        disguise(&script, &wire->random, armies[1]);
        cr_assert_arr_neq(armies[0], armies[1], ARMY_SIZE);

        for (size_t i = 0; i < 2; ++i) {
            hearing = &heard[i];
            overhear_game(seed, host, &script, armies[i]);
        }
        cr_assert_gt(heard[0].count, script.plies / 2U);
        cr_assert_eq(heard[0].count, heard[1].count);
        for (size_t i = 0; i < heard[0].count; ++i) {
            cr_assert_eq(heard[0].datagrams[i].size, heard[1].datagrams[i].size);
            cr_assert_arr_eq(heard[0].datagrams[i].bytes, heard[1].datagrams[i].bytes,
                             heard[0].datagrams[i].size);
        }
    }
}

Test(trust, one_army_gives_a_different_commitment_in_every_game)
{
    uint8_t first[COMMITMENT_HASH_SIZE];

    for (int game = 0; game < 2; ++game) {
        Wire *wire = wire_game(1, 0, NODE_HOST, NODE_GUEST);
        const Joining *guest = &wire->nodes[GUEST].joining;

        wire->nodes[HOST].idle = true;
        node_act(&wire->nodes[HOST], ACTION_READY);
        wire_run(wire, NET_TICKS_A_SECOND);
        cr_assert(guest->committed && guest->endpoint.record->plies == 0);
        if (game == 0) {
            memcpy(first, guest->hash, sizeof first);
        } else {
            cr_assert_arr_neq(first, guest->hash, sizeof first);
        }
    }
}

/* Plays until the host is to move and the guest knows it. */
static Wire *pause_at(uint32_t seed, uint16_t ply)
{
    Wire *wire = wire_game(seed, 0, NODE_HOST, NODE_GUEST);

    wire_run_to_ply(wire, (uint16_t)(ply - 1));
    wire->nodes[HOST].idle = true;
    wire_run(wire, NET_TICKS_A_SECOND);
    cr_assert_eq(wire->nodes[GUEST].record.plies, ply);
    return wire;
}

static void expect_failed_audit(Wire *wire, const char *cause)
{
    const Node *guest = &wire->nodes[GUEST];

    wire_finish(wire);
    cr_assert_eq(audit_of(&guest->record), AUDIT_FAILED);
    cr_assert_not_null(strstr(guest->joining.audit_failure.text, cause), "%s",
                       guest->joining.audit_failure.text);
    cr_assert(record_is_partial(&guest->record));
    cr_assert_not_null(record_net(&guest->record, "shown-army"));
}

Test(trust, one_false_verdict_is_caught)
{
    for (uint32_t seed = 0; seed < 30; ++seed) {
        Wire *wire = wire_game(seed, 0, NODE_HOST, NODE_GUEST);
        Node *host = &wire->nodes[HOST];
        Record *record = &host->record;
        char cause[32];
        Game before;

        host->idle = true;
        node_act(host, ACTION_READY);
        do {
            wire_run(wire, 5);
            before = record->now;
            node_act(host, ACTION_MOVE);
        } while (record->plies < seed || record->now.truth.last.outcome == NO_BATTLE);

        Move *lie = &record->moves[record->plies - 1];
        lie->outcome = (Outcome)(lie->outcome % OUTCOME_BOTH + 1);
        position_advance(&before.truth, lie->from, lie->to, lie->outcome);
        record->now = before;
        snprintf(cause, sizeof cause, "move %u, ", record->plies);
        wire_run(wire, 5);
        node_act(host, ACTION_RESIGN);
        expect_failed_audit(wire, cause);
    }
}

Test(trust, an_army_changed_after_the_commitment_is_caught_though_it_explains_the_game)
{
    Wire *wire = pause_at(1, 10);
    Record *record = &wire->nodes[HOST].record;
    PieceType formation[ARMY_SIZE];

    disguise(record, &wire->random, formation);
    setup_deploy(record->start.truth.board, RED, formation);
    record_rewind(record, record->plies);
    wire->nodes[HOST].idle = false;
    expect_failed_audit(wire, "committed");
}

static void drop_commitment(Wire *wire, size_t sender, Datagram *datagram)
{
    (void)wire;
    if (sender == HOST) {
        datagram->bytes[offsetof(HostPacket, flags)] &= (uint8_t)~NET_HAS_COMMITMENT;
        datagram->size = (uint8_t)(datagram->size - sizeof(Commitment));
    }
}

Test(trust, a_host_cannot_take_its_commitment_back)
{
    Wire *wire = pause_at(1, 4);

    wire->tap = drop_commitment;
    node_act(&wire->nodes[HOST], ACTION_RESIGN);
    expect_failed_audit(wire, "committed");
}

static void claim_a_win(Wire *wire, size_t sender, Datagram *datagram)
{
    (void)wire;
    if (sender == HOST) {
        datagram->bytes[offsetof(HostPacket, view.winner)] = RED;
        datagram->bytes[offsetof(HostPacket, view.reason)] = REASON_OFFICERS;
    }
}

Test(trust, a_false_result_is_caught)
{
    Wire *wire = wire_game(0, 0, NODE_HOST, NODE_GUEST);

    wire_run_to_ply(wire, 2);
    wire->tap = claim_a_win;
    expect_failed_audit(wire, "did not end");
}

static void expect_contradiction(Wire *wire, uint16_t plies)
{
    const Node *guest = &wire->nodes[GUEST];

    wire_run(wire, 5 * NET_TICKS_A_SECOND);
    cr_assert_eq(guest->endpoint.link, LINK_CONTRADICTED);
    cr_assert_eq(guest->record.plies, plies);
    cr_assert_neq(guest->record.now.truth.phase, PHASE_OVER);
}

Test(trust, a_host_cannot_resign_or_agree_a_draw_for_its_guest)
{
    Wire *wire = pause_at(1, 4);

    record_end(&wire->nodes[HOST].record, RED, REASON_RESIGNATION);
    expect_contradiction(wire, 4);
    wire = pause_at(1, 4);
    record_end(&wire->nodes[HOST].record, DRAW, REASON_AGREEMENT);
    expect_contradiction(wire, 4);
}

Test(trust, a_host_cannot_move_for_its_guest)
{
    Wire *wire = pause_at(1, 4);
    Node *host = &wire->nodes[HOST];

    wire->nodes[GUEST].idle = true;
    node_act(host, ACTION_MOVE);
    host->endpoint.side = BLUE;
    node_act(host, ACTION_MOVE);
    cr_assert_eq(host->record.plies, 6);
    expect_contradiction(wire, 5);
}

Test(trust, a_host_cannot_change_its_guests_army)
{
    Wire *wire = wire_game(1, 0, NODE_HOST, NODE_GUEST);
    Node *host = &wire->nodes[HOST];

    host->idle = true;
    wire_run(wire, NET_TICKS_A_SECOND);
    cr_assert(host->record.ready[BLUE]);
    record_deploy(&host->record, BLUE, stock_formations[1], true);
    host->idle = false;
    expect_contradiction(wire, 0);
}
