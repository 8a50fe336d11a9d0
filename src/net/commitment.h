/* A host's commitment to the army that a guest cannot see. */
#ifndef JMC_NET_COMMITMENT_H
#define JMC_NET_COMMITMENT_H

#include "net/protocol/packet.h"

enum { COMMITMENT_HASH_SIZE = 32, COMMITMENT_SALT_SIZE = 32 };

/* It follows a state whose flags have NET_HAS_COMMITMENT. */
typedef struct {
    uint8_t ticket[NET_TICKET_SIZE];
    uint8_t hash[COMMITMENT_HASH_SIZE]; /* zeros in the set-up */
    uint8_t salt[COMMITMENT_SALT_SIZE]; /* zeros until the game is over */
} Commitment;

void commitment_make(uint8_t *hash, const uint8_t *salt, const PieceType *formation);

/* Whether this is the salt and the formation that the commitment was made from. */
bool commitment_opens(const uint8_t *hash, const uint8_t *salt, const PieceType *formation);

#endif
