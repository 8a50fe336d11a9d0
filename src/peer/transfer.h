/* One-of-sixteen oblivious transfer: Chou and Orlandi's, on ristretto255, with the defender's half
 * sent ahead of time. docs/peer-protocol.md has the algebra, in the same letters. */
#ifndef JMC_PEER_TRANSFER_H
#define JMC_PEER_TRANSFER_H

#include "core/position.h"
#include "peer/hash.h"

enum { POINT_SIZE = 32 };

typedef struct {
    uint8_t bytes[POINT_SIZE];
} GroupPoint;

/* What a key stands for: the starting squares of a piece and of the friend behind it. */
typedef struct {
    Square piece;
    Square behind; /* NO_SQUARE if no friend is there */
} KeyId;

/* What makes one battle's masks unlike any other's. */
typedef struct {
    Hash chain;
    Square from;
    Square to;
    GroupPoint key;
} Battle;

typedef struct {
    Hash seed;
    uint8_t y[POINT_SIZE];
    GroupPoint point;                /* S = yG */
    GroupPoint step;                 /* yS */
    GroupPoint multiple[TYPE_COUNT]; /* S', 2S' and so on, of the opponent's point */
} Transfer;

/* Whether the bytes encode a point, other than the identity. */
bool point_is_valid(const GroupPoint *point);

void transfer_init(Transfer *transfer, const Hash *seed);
/* Takes the opponent's point, which must be valid. The calls below need it. */
void transfer_meet(Transfer *transfer, const GroupPoint *theirs);

GroupPoint transfer_key(const Transfer *transfer, KeyId id, PieceType defends_as);
/* The attacker masks an entry for every type. */
void transfer_mask(const Transfer *transfer, const Battle *battle, uint8_t *table);
/* The defender can unmask only the one that its key was made for. */
uint8_t transfer_unmask(const Transfer *transfer, const Battle *battle, KeyId id,
                        PieceType defends_as, const uint8_t *table);

#endif
