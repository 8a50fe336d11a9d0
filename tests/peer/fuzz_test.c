/* Damage at each depth: to the text, to the bytes under a good checksum, and under a good tag. */
#include "tests/peer/pair.h"
#include "tests/support/mutate.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static Pair pair;

/* An end as it stood, which shares nothing that taking a message changes. */
static void clone(Peer *copy, const Peer *peer)
{
    *copy = *peer;
    copy->transcript = (Transcript){0};
    for (size_t i = 0; i < peer->transcript.count; ++i) {
        Encoded encoded;
        Message header;

        transcript_get(&peer->transcript, i, &encoded);
        message_decode_header(&encoded, &header);
        transcript_add(&copy->transcript, &header, &encoded, &peer->transcript.entries[i].chain);
    }
}

static void fuzz_text(const Peer *receiver, const Peer *sender, unsigned *seed)
{
    static Peer victim;
    char text[4096];
    char *letter = letter_write(sender);
    size_t size = (size_t)snprintf(text, sizeof text, "%s", letter);

    size = mutate((uint8_t *)text, size, sizeof text, seed);
    clone(&victim, receiver);
    letter_take(&victim, text, size);
    if (peer_stage(&victim) == PEER_CHEATED) {
        cr_assert_fail("damage passed for a cheat");
    }
    peer_free(&victim);
    free(letter);
}

static void retag(Encoded *encoded, const Peer *receiver, const Peer *sender)
{
    uint8_t tag[TAG_SIZE];

    HASH(tag, &sender->sending.tag, "jmc tag", WHOLE(receiver->state.chain),
         {encoded->bytes, encoded->size - TAG_SIZE});
    memcpy(encoded->bytes + encoded->size - TAG_SIZE, tag, TAG_SIZE);
}

/* Returns whether it was taken for a cheat. */
static bool fuzz_bytes(const Peer *receiver, const Peer *sender, bool is_authentic, unsigned *seed)
{
    static Peer victim;
    Encoded original = last_message(sender);
    Encoded encoded = original;

    if (*seed % 2) {
        encoded.size = mutate(encoded.bytes, encoded.size, MOST_MESSAGE_BYTES, seed);
    } else {
        /* Small values in the first fields, where kinds, squares and counts are. */
        encoded.bytes[rand_r(seed) % 20] = (uint8_t)(rand_r(seed) % (rand_r(seed) % 2 ? 6 : 64));
    }
    if (is_authentic && encoded.size >= TAG_SIZE) {
        retag(&encoded, receiver, sender);
    }
    clone(&victim, receiver);
    if (peer_take(&victim, &encoded) == ARRIVAL_DUE && !is_authentic &&
        !encoded_equal(&encoded, &original)) {
        cr_assert_fail("a changed message was taken in");
    }
    peer_reply(&victim);
    free(letter_write(&victim));

    bool cheated = peer_stage(&victim) == PEER_CHEATED;
    peer_free(&victim);
    return cheated;
}

Test(fuzz, every_message_of_a_game)
{
    unsigned seed = 1;
    unsigned cheats = 0;

    pair_init(&pair, 4, RULE_OFFICERS_NEEDED);
    pair_deploy(&pair);
    for (Side side = RED; peer_stage(&pair.end[OPPONENT(side)]) != PEER_AUDITED;
         side = OPPONENT(side)) {
        Peer *sender = &pair.end[side];
        const Peer *receiver = &pair.end[OPPONENT(side)];

        if (sender->state.plies == 12) {
            peer_call(sender, (Ending){OPPONENT(side), REASON_RESIGNATION});
        }
        if (!peer_introduce(sender, &pair.terms, "name") && peer_stage(sender) == PEER_TO_MOVE) {
            pair_move(&pair,
                      pair_choose(&pair, sender->state.plies % 3 ? STYLE_ATTACK : STYLE_QUIET));
        }
        for (unsigned round = 0; round < fuzz_rounds(200); ++round) {
            fuzz_text(receiver, sender, &seed);
            fuzz_bytes(receiver, sender, false, &seed);
            cheats += fuzz_bytes(receiver, sender, true, &seed);
        }
        pair_deliver(&pair, side);
    }
    cr_assert_gt(cheats, 100, "the damage must reach the checks behind the tag");
    pair_free(&pair);
}
