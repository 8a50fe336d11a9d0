#include "peer/transfer.h"

#include <sodium.h>
#include <stdlib.h>

typedef uint8_t WideScalar[crypto_core_ristretto255_NONREDUCEDSCALARBYTES];

bool point_is_valid(const GroupPoint *point)
{
    /* libsodium 1.0.18 ignores the top bit, which would let the identity in by another name. */
    return point->bytes[POINT_SIZE - 1] < 0x80 &&
           crypto_core_ristretto255_is_valid_point(point->bytes) &&
           !sodium_is_zero(point->bytes, POINT_SIZE);
}

/* Every point has been checked, so a product fails only if a hash has come out as zero. */
static GroupPoint times(const uint8_t *scalar, const GroupPoint *point)
{
    GroupPoint product;

    if (crypto_scalarmult_ristretto255(product.bytes, scalar, point->bytes) != 0) {
        abort();
    }
    return product;
}

static GroupPoint times_base(const uint8_t *scalar)
{
    GroupPoint product;

    crypto_scalarmult_ristretto255_base(product.bytes, scalar);
    return product;
}

void transfer_init(Transfer *transfer, const Hash *seed)
{
    WideScalar wide;

    transfer->seed = *seed;
    HASH(wide, NULL, "jmc y", WHOLE(*seed));
    crypto_core_ristretto255_scalar_reduce(transfer->y, wide);
    transfer->point = times_base(transfer->y);
    transfer->step = times(transfer->y, &transfer->point);
}

void transfer_meet(Transfer *transfer, const GroupPoint *theirs)
{
    transfer->multiple[0] = *theirs;
    for (PieceType type = 1; type < TYPE_COUNT; ++type) {
        crypto_core_ristretto255_add(transfer->multiple[type].bytes,
                                     transfer->multiple[type - 1].bytes, theirs->bytes);
    }
}

/* The opponent's point is hashed in. Otherwise two answers to one invitation would get keys with
 * the same x, and their difference would give every type away. */
static void derive_x(const Transfer *transfer, KeyId id, uint8_t *x)
{
    WideScalar wide;

    HASH(wide, NULL, "jmc x", WHOLE(transfer->seed), WHOLE(transfer->multiple[0]), WHOLE(id.piece),
         WHOLE(id.behind));
    crypto_core_ristretto255_scalar_reduce(x, wide);
}

GroupPoint transfer_key(const Transfer *transfer, KeyId id, PieceType defends_as)
{
    uint8_t x[POINT_SIZE];

    derive_x(transfer, id, x);

    GroupPoint key = times_base(x);
    crypto_core_ristretto255_add(key.bytes, key.bytes, transfer->multiple[defends_as].bytes);
    return key;
}

static uint8_t mask_of(const Battle *battle, PieceType type, const GroupPoint *shared)
{
    uint8_t j = (uint8_t)(type + 1);
    Hash hash;

    HASH(hash, NULL, "jmc mask", WHOLE(battle->chain), WHOLE(battle->from), WHOLE(battle->to),
         WHOLE(battle->key), WHOLE(j), WHOLE(*shared));
    return hash.bytes[0];
}

void transfer_mask(const Transfer *transfer, const Battle *battle, uint8_t *table)
{
    /* y(R - jS) is yR less j steps of yS, which takes one product in place of sixteen. */
    GroupPoint shared = times(transfer->y, &battle->key);

    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        crypto_core_ristretto255_sub(shared.bytes, shared.bytes, transfer->step.bytes);
        table[type] ^= mask_of(battle, type, &shared);
    }
}

uint8_t transfer_unmask(const Transfer *transfer, const Battle *battle, KeyId id,
                        PieceType defends_as, const uint8_t *table)
{
    uint8_t x[POINT_SIZE];

    derive_x(transfer, id, x);

    GroupPoint shared = times(x, &transfer->multiple[0]);
    return table[defends_as] ^ mask_of(battle, defends_as, &shared);
}
