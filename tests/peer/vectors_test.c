/* The published game: tests/vectors/peer.txt must be what these secrets and moves make. */
#include "core/setup.h"
#include "record/notation.h"
#include "tests/peer/pair.h"
#include "tests/support/support.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static Pair pair;
static FILE *out;

static void print_hex(const char *owner, const char *name, const void *bytes, size_t size)
{
    fprintf(out, "%s %s ", owner, name);
    for (size_t i = 0; i < size; ++i) {
        fprintf(out, "%02x", ((const uint8_t *)bytes)[i]);
    }
    fputc('\n', out);
}

static void deploy(Side side)
{
    PeerSeeds seeds;

    memset(&seeds.seed, 1 + 2 * side, HASH_SIZE);
    memset(&seeds.exchange_seed, 2 + 2 * side, HASH_SIZE);
    peer_deploy(&pair.end[side], &seeds, stock_formations[side]);
    print_hex(side_word(side), "seed", &seeds.seed, HASH_SIZE);
    print_hex(side_word(side), "exchange-seed", &seeds.exchange_seed, HASH_SIZE);
    print_hex(side_word(side), "formation", stock_formations[side], ARMY_SIZE);
    print_hex(side_word(side), "y", pair.end[side].army.transfer.y, POINT_SIZE);
}

static void send(Side side)
{
    const Peer *end = &pair.end[side];
    Encoded encoded = last_message(end);

    fputc('\n', out);
    print_hex(side_word(side), "message", encoded.bytes, encoded.size);
    print_hex(side_word(side), "chain", &end->state.chain, HASH_SIZE);
    armour_print(out, &encoded);
    pair_deliver(&pair, side);
}

static void play(Side side, const char *text, uint32_t clock_ms)
{
    Move move;

    cr_assert(parse_move(text, &move) && peer_move(&pair.end[side], move.from, move.to, clock_ms),
              "%s", text);
    send(side);
}

Test(vectors, the_published_game_is_made_byte_for_byte)
{
    char *text = NULL;
    size_t size = 0;

    out = open_memstream(&text, &size);
    pair_init(&pair, 0, 0);
    deploy(RED);
    deploy(BLUE);
    peer_introduce(&pair.end[RED], &(Terms){RULE_MINE_SURVIVES, 300000, 2000}, "Red");
    send(RED);
    peer_introduce(&pair.end[BLUE], NULL, "青");
    print_hex("blue", "tag-key", &pair.end[BLUE].sending.tag, HASH_SIZE);
    print_hex("red", "tag-key", &pair.end[BLUE].receive_key, HASH_SIZE);
    send(BLUE);
    play(RED, "b4-b5", 301000);
    cr_assert(peer_tell_verdict(&pair.end[BLUE]));
    send(BLUE);
    play(BLUE, "e5-e4", 299000);
    cr_assert(peer_offer_draw(&pair.end[RED]));
    send(RED);
    play(RED, "b3-b4", 290000);
    cr_assert(peer_decline_draw(&pair.end[BLUE]));
    send(BLUE);
    cr_assert(peer_call(&pair.end[RED], (Ending){BLUE, REASON_RESIGNATION}));
    send(RED);
    send(BLUE);
    send(RED);
    cr_assert(peer_ask_rematch(&pair.end[BLUE]));
    send(BLUE);
    fclose(out);

    if (strcmp(text, slurp(source_path("tests/vectors/peer.txt"), NULL)) != 0) {
        fputs(text, stdout);
        fflush(stdout);
        cr_assert_fail("the wire format has changed");
    }
    free(text);
    pair_free(&pair);
}
