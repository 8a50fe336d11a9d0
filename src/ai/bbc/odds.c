/* The chance that each enemy piece is of each type. A piece starts with the prior for its conduct,
 * less the types ruled out. Rows and columns are then scaled in turn (Sinkhorn's method), until
 * each piece is one piece and each type has about as many as an army does. */
#include "ai/bbc/parts.h"

#include <string.h>

enum { PASSES = 3, CERTAIN = 250 };

static void balance(TAKES(Bbc *bbc))
{
    Fraction scale[TYPE_COUNT];
    uint16_t total[TYPE_COUNT];
    uint8_t unplaced[TYPE_COUNT];
    uint8_t pass;
    uint8_t piece;
    PieceType type;

    memset(scale, 0xFF, TYPE_COUNT);
    for (pass = 0; pass < PASSES; ++pass) {
        memset(total, 0, sizeof total);
        memcpy(unplaced, army_count, TYPE_COUNT);
        for (piece = 0; piece < ARMY_SIZE; ++piece) {
            Fraction *row = bbc->odds[piece];
            uint16_t sum = 0;

            for (type = 0; type < TYPE_COUNT; ++type) {
                Fraction chance = row[type];

                if (chance) {
                    /* Rounding must not rule a type out. */
                    chance = bbc_share(chance, scale[type]) | 1;
                    row[type] = chance;
                    sum += chance;
                }
            }
            sum = 0xFFFFU / sum;
            for (type = 0; type < TYPE_COUNT; ++type) {
                Fraction chance = (Fraction)((uint16_t)(row[type] * sum) >> 8);

                row[type] = chance;
                if (chance < CERTAIN) {
                    total[type] += chance;
                } else if (unplaced[type]) {
                    --unplaced[type];
                }
            }
        }
        for (type = 0; type < TYPE_COUNT; ++type) {
            /* A type that is already as common as it should be is halved, to leave room above. */
            uint16_t wanted =
                (uint16_t)((uint16_t)unplaced[type] << 14) / (uint16_t)(total[type] / 2 + 1);

            scale[type] = wanted > 0xFF ? 0xFF : (Fraction)wanted;
        }
    }
}

static uint8_t conduct_of(WITH(const Bbc *bbc, WITH(const Dossier *dossier, uint8_t entry)))
{
    Square square = dossier->square[entry];

    if (dossier->record[entry] & RECORD_MOVED) {
        return HALF_OF(square) == dossier->owner ? HAS_CROSSED : HAS_MOVED;
    }
    return square == bbc->goal ? HOLDS_HQ : KEPT_STILL;
}

void bbc_estimate(TAKES(Bbc *bbc, const Dossier *dossier))
{
    uint8_t entry;
    PieceType type;

    for (entry = 0; entry < ARMY_SIZE; ++entry) {
        const uint8_t *prior = bbc_weights.prior[conduct_of(WITH(bbc, WITH(dossier, entry)))];
        Fraction *row = bbc->odds[entry];
        TypeSet can_be = dossier->can_be[entry];

        for (type = 0; type < TYPE_COUNT; ++type) {
            row[type] = can_be & 1 ? prior[type] : 0;
            can_be >>= 1;
        }
    }
    balance(ONLY(bbc));
}
