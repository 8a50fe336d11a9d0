/* BLAKE2b over a label and some parts, and the random source. Each use has a label of its own. */
#ifndef JMC_PEER_HASH_H
#define JMC_PEER_HASH_H

#include <stddef.h>
#include <stdint.h>

enum { HASH_SIZE = 32 };

typedef struct {
    uint8_t bytes[HASH_SIZE];
} Hash;

typedef struct {
    const void *bytes;
    size_t size;
} HashPart;

/* Starts libsodium. It may be called again. */
void crypto_start(void);

/* From the system, and so fit for secrets. */
void random_fill(void *bytes, size_t size);

/* Fills `size` bytes, from 16 to 64. `key` may be NULL. The last part has no bytes. */
void hash_parts(void *out, size_t size, const Hash *key, const char *label, const HashPart *parts);

/* clang-format off */
#define WHOLE(object) {&(object), sizeof(object)}
#define HASH(out, key, label, ...) \
    hash_parts(&(out), sizeof(out), key, label, (const HashPart[]){__VA_ARGS__, {NULL, 0}})
/* clang-format on */

#endif
