/* What one end holds and is sent must not depend on what it has not seen. */
#include "core/legal.h"
#include "core/setup.h"
#include "record/formation.h"
#include "tests/peer/pair.h"

#include <criterion/criterion.h>
#include <sodium.h>
#include <string.h>

static Pair first;
static Pair twin;

/* All that can be read from a message without a secret. */
static Message facts_of(const Peer *peer, size_t index)
{
    Encoded encoded;
    Message message;

    transcript_get(&peer->transcript, index, &encoded);
    cr_assert(message_decode(&encoded, &message));
    memset(&message.game, 0, sizeof message.game);
    memset(&message.introduction, 0, offsetof(Introduction, name));
    memset(message.table, 0, sizeof message.table);
    memset(message.keys, 0, sizeof message.keys);
    return message;
}

static bool same_bytes(const void *one, const void *other, size_t size)
{
    return memcmp(one, other, size) == 0;
}

static bool holds_army(const Peer *peer, const PieceType *formation)
{
    bool found = memmem(peer, sizeof *peer, formation, ARMY_SIZE) != NULL;

    for (size_t i = 0; i < peer->transcript.count; ++i) {
        const TranscriptEntry *entry = &peer->transcript.entries[i];

        found = found || memmem(entry->bytes, entry->size, formation, ARMY_SIZE) != NULL;
    }
    return found;
}

/* The twin's army has its flag, and so one other piece, somewhere else. */
static void start_twins(uint32_t seed, Side hider)
{
    PieceType *formation = twin.formation[hider];
    Rules rules = (Rules)(seed % (RULE_ALL + 1));
    Error error;

    pair_start(&first, seed, rules);
    pair_init(&twin, seed, rules);
    do {
        uint8_t other = random_below(&first.rng, ARMY_SIZE);

        memcpy(formation, first.formation[hider], ARMY_SIZE);
        *(PieceType *)memchr(formation, FLAG, ARMY_SIZE) = formation[other];
        formation[other] = FLAG;
    } while (!formation_check(formation, rules, &error) ||
             same_bytes(formation, first.formation[hider], ARMY_SIZE));
    pair_deploy(&twin);
    pair_introduce(&twin);
}

/* Finds a move that looks the same in both games, and ends neither. */
static bool play_in_both(void)
{
    for (int tries = 0; tries < 20; ++tries) {
        Move move = pair_choose(&first, tries % 2 ? STYLE_ANY : STYLE_ADVANCE);
        Game one = first.referee;
        Game other = twin.referee;

        if (!is_legal(&other.truth, move.from, move.to)) {
            continue;
        }
        game_play(&one, move.from, move.to);
        game_play(&other, move.from, move.to);
        if (one.truth.last.outcome == other.truth.last.outcome && one.truth.phase == PHASE_PLAY &&
            other.truth.phase == PHASE_PLAY) {
            cr_assert(pair_move(&first, move) && pair_move(&twin, move));
            pair_settle(&first);
            pair_settle(&twin);
            return true;
        }
    }
    return false;
}

Test(secrecy, armies_that_have_looked_the_same_send_the_same_facts_and_change_the_same_keys)
{
    unsigned new_keys = 0;

    for (uint32_t seed = 0; seed < 32; ++seed) {
        Side hider = (Side)(seed / 16);
        const Peer *one = &first.end[OPPONENT(hider)];
        const Peer *other = &twin.end[OPPONENT(hider)];

        start_twins(seed, hider);
        while (one->state.plies < 100 && play_in_both()) {
            for (Square square = 0; square < BOARD_CELLS; ++square) {
                if (!same_bytes(&one->state.key[square].id, &other->state.key[square].id,
                                sizeof(KeyId))) {
                    cr_assert_fail("seed %u: the keys differ", seed);
                }
            }
        }
        cr_assert_geq(one->state.plies, 20);
        for (size_t i = 0; i < one->transcript.count; ++i) {
            Message facts[] = {facts_of(one, i), facts_of(other, i)};

            cr_assert_eq(one->transcript.entries[i].size, other->transcript.entries[i].size);
            cr_assert(same_bytes(&facts[0], &facts[1], sizeof(Message)), "seed %u, message %zu",
                      seed, i);
            new_keys += i > SIDE_COUNT ? facts[0].key_count : 0;
        }
        pair_free(&first);
        pair_free(&twin);
    }
    cr_assert_gt(new_keys, 100);
}

Test(secrecy, an_end_holds_the_enemy_army_only_once_the_game_is_over)
{
    pair_start(&first, 3, 0);
    for (unsigned plies = 1; first.referee.truth.phase == PHASE_PLAY; ++plies) {
        for (Side side = RED; side < SIDE_COUNT; ++side) {
            const Peer *end = &first.end[side];
            const Hash *seed = &first.end[OPPONENT(side)].seeds.seed;

            cr_assert_not(holds_army(end, first.formation[OPPONENT(side)]));
            cr_assert_null(memmem(end, sizeof *end, seed, sizeof *seed));
        }
        pair_play(&first, STYLE_ATTACK, plies);
    }
    cr_assert(holds_army(&first.end[RED], first.formation[BLUE]));
    pair_free(&first);
}

Test(secrecy, a_defender_can_read_no_entry_but_its_own)
{
    enum { BATTLES = 64 };
    Transfer attacker;
    Transfer defender;
    unsigned read[TYPE_COUNT] = {0};

    crypto_start();
    transfer_init(&attacker, &(Hash){{1}});
    transfer_init(&defender, &(Hash){{2}});
    transfer_meet(&defender, &attacker.point);
    for (uint8_t i = 0; i < BATTLES; ++i) {
        KeyId id = {8, 0};
        Battle battle = {{{i}}, 1, 8, transfer_key(&defender, id, TANK)};
        uint8_t table[TYPE_COUNT] = {0};

        transfer_mask(&attacker, &battle, table);
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            read[type] += transfer_unmask(&defender, &battle, id, type, table) == 0;
        }
    }
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        cr_expect(type == TANK ? read[type] == BATTLES : read[type] < 4, "type %u", type);
    }
}

Test(secrecy, no_key_is_sent_twice_for_different_friends_or_to_two_opponents)
{
    Transfer ours;
    Transfer theirs[2];
    GroupPoint keys[3];

    crypto_start();
    transfer_init(&ours, &(Hash){{1}});
    transfer_init(&theirs[0], &(Hash){{2}});
    transfer_init(&theirs[1], &(Hash){{3}});
    transfer_meet(&ours, &theirs[0].point);
    keys[0] = transfer_key(&ours, (KeyId){8, 0}, TANK);
    keys[1] = transfer_key(&ours, (KeyId){8, NO_SQUARE}, TANK);
    cr_expect_not(same_bytes(&keys[0], &keys[1], POINT_SIZE), "an unchanged key is not a flag's");

    /* With one x for both, R - cS' would be the same point. */
    crypto_core_ristretto255_sub(keys[0].bytes, keys[0].bytes, ours.multiple[TANK].bytes);
    transfer_meet(&ours, &theirs[1].point);
    keys[2] = transfer_key(&ours, (KeyId){8, 0}, TANK);
    crypto_core_ristretto255_sub(keys[2].bytes, keys[2].bytes, ours.multiple[TANK].bytes);
    cr_expect_not(same_bytes(&keys[0], &keys[2], POINT_SIZE));
}
