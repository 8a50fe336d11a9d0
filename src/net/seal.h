/* A host's commitment to the army that a guest cannot see. */
#ifndef JMC_NET_SEAL_H
#define JMC_NET_SEAL_H

#include "net/protocol/packet.h"

enum { SEAL_HASH_SIZE = 32, SEAL_SALT_SIZE = 32 };

/* It follows a state whose flags have NET_SEALED. */
typedef struct {
    uint8_t ticket[NET_TICKET_SIZE];
    uint8_t commitment[SEAL_HASH_SIZE]; /* zeros in the set-up */
    uint8_t salt[SEAL_SALT_SIZE];       /* zeros until the game is over */
} Seal;

void seal_commit(uint8_t *commitment, const uint8_t *salt, const PieceType *formation);

/* Whether this is the salt and the formation that the commitment was made from. */
bool seal_opens(const uint8_t *commitment, const uint8_t *salt, const PieceType *formation);

#endif
