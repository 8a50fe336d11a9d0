/* The chance that each enemy piece is of each type. A piece starts with the prior for its conduct,
 * less the types ruled out. Rows and columns are then scaled in turn (Sinkhorn's method), until
 * each piece is one piece and each type has about as many as an army does. */
#include "ai/bbc/parts.h"

#include <string.h>

enum { PASSES = 2, CERTAIN = 250 };

static void balance(TAKES(Bbc *bbc))
{
    Fraction *row;
    uint8_t pass;
    uint8_t piece;
    PieceType type;

    memset(bbc->scale, 0xFF, TYPE_COUNT);
    for (pass = 0; pass < PASSES; ++pass) {
        memset(bbc->total, 0, sizeof bbc->total);
        memcpy(bbc->unplaced, army_count, TYPE_COUNT);
        row = bbc->odds;
        for (piece = 0; piece < ARMY_SIZE; ++piece, row += TYPE_COUNT) {
            uint16_t sum = 0;

            for (type = 0; type < TYPE_COUNT; ++type) {
                Fraction chance = row[type];

                if (chance) {
                    /* Rounding must not rule a type out. */
                    chance = bbc_share(chance, bbc->scale[type]) | 1;
                    row[type] = chance;
                    sum += chance;
                }
            }
            sum = 0xFFFFU / sum;
            for (type = 0; type < TYPE_COUNT; ++type) {
                Fraction chance = (Fraction)((uint16_t)(row[type] * sum) >> 8);

                row[type] = chance;
                if (chance < CERTAIN) {
                    bbc->total[type] += chance;
                } else if (bbc->unplaced[type]) {
                    --bbc->unplaced[type];
                }
            }
        }
        for (type = 0; type < TYPE_COUNT; ++type) {
            /* A type that is already as common as it should be is halved, to leave room above. */
            uint16_t wanted = (uint16_t)((uint16_t)bbc->unplaced[type] << 14) /
                              (uint16_t)(bbc->total[type] / 2 + 1);

            bbc->scale[type] = wanted > 0xFF ? 0xFF : (Fraction)wanted;
        }
    }
}

uint8_t bbc_spot(Square square)
{
    uint8_t file = FILE_OF(square);
    uint8_t rank = RANK_OF(square);

    if (file >= WING_FILES) {
        file = FILE_COUNT - 1 - file;
    }
    if (rank >= RANK_COUNT / 2) {
        rank = RANK_COUNT - 1 - rank;
    }
    return (uint8_t)(rank * WING_FILES + file);
}

uint8_t bbc_conduct(WITH(const Dossier *dossier, uint8_t entry))
{
    Square square = dossier->square[entry];

    if (square == NO_SQUARE) {
        return HAS_FALLEN;
    }
    if (dossier->record[entry] & RECORD_MOVED) {
        return HALF_OF(square) == dossier->owner ? HAS_CROSSED : HAS_MOVED;
    }
    return bbc_spot(square);
}

void bbc_estimate(TAKES(Bbc *bbc, const Dossier *dossier))
{
    Fraction *row = bbc->odds;
    uint8_t entry;
    PieceType type;

    for (entry = 0; entry < ARMY_SIZE; ++entry, row += TYPE_COUNT) {
        const uint8_t *prior = bbc_prior[bbc_conduct(WITH(dossier, entry))];
        TypeSet can_be = dossier->can_be[entry];

        for (type = 0; type < TYPE_COUNT; ++type) {
            row[type] = can_be & 1 ? prior[type] : 0;
            can_be >>= 1;
        }
    }
    balance(ONLY(bbc));
}
