#include "tools/tune/tally.h"

#include <math.h>

void tally_add_result(Tally *tally, Archetype enemy, float result)
{
    ++tally->games[enemy];
    tally->points[enemy] += (1 + result) / 2;
}

void tally_add_formation(Tally *tally, const PieceType *formation)
{
    for (unsigned index = 0; index < ARMY_SIZE; ++index) {
        ++tally->placed[index][formation[index]];
    }
}

float tally_share(const Tally *tally, unsigned index, PieceType type)
{
    float total = 1;

    for (PieceType other = 0; other < TYPE_COUNT; ++other) {
        total += tally->placed[index][other];
    }
    return tally->placed[index][type] / total;
}

float tally_bits(const Tally *tally)
{
    float bits = 0;

    for (unsigned index = 0; index < ARMY_SIZE; ++index) {
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            float share = tally_share(tally, index, type);

            bits -= share > 0 ? share * log2f(share) / ARMY_SIZE : 0;
        }
    }
    return bits;
}
