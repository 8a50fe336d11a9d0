#include "net/commitment.h"

#include <sodium.h>
#include <string.h>

void commitment_make(uint8_t *hash, const uint8_t *salt, const PieceType *formation)
{
    uint8_t message[COMMITMENT_SALT_SIZE + ARMY_SIZE];

    memcpy(message, salt, COMMITMENT_SALT_SIZE);
    memcpy(message + COMMITMENT_SALT_SIZE, formation, ARMY_SIZE);
    crypto_generichash_blake2b(hash, COMMITMENT_HASH_SIZE, message, sizeof message, NULL, 0);
}

bool commitment_opens(const uint8_t *hash, const uint8_t *salt, const PieceType *formation)
{
    uint8_t expected[COMMITMENT_HASH_SIZE];

    commitment_make(expected, salt, formation);
    return sodium_memcmp(expected, hash, COMMITMENT_HASH_SIZE) == 0;
}
