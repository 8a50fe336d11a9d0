#include "peer/hash.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

void crypto_start(void)
{
    if (sodium_init() < 0) {
        abort();
    }
}

void random_fill(void *bytes, size_t size)
{
    crypto_start();
    randombytes_buf(bytes, size);
}

void hash_parts(void *out, size_t size, const Hash *key, const char *label, const HashPart *parts)
{
    crypto_generichash_state state;

    crypto_generichash_init(&state, key ? key->bytes : NULL, key ? HASH_SIZE : 0, size);
    crypto_generichash_update(&state, (const uint8_t *)label, strlen(label) + 1);
    for (; parts->bytes; ++parts) {
        crypto_generichash_update(&state, parts->bytes, parts->size);
    }
    crypto_generichash_final(&state, out, size);
}
