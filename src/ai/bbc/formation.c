/* A Metropolis walk among formations, which favours those whose pieces like their squares. */
#include "ai/bbc/parts.h"
#include "core/setup.h"

#include <string.h>

enum { ROUNDS = 30 };

/* So low for a square that some rule forbids that no swap puts the piece there. */
static int liking(uint8_t index, PieceType type)
{
    Square square = setup_square(RED, index);

    if (setup_placement(RULE_ALL, type, square) != PLACEMENT_OK) {
        return -1000;
    }
    return bbc_liking[bbc_spot(square)][type];
}

void bbc_formation(WITH(Random *rng, PieceType *formation))
{
    uint8_t round;
    uint8_t first;

    memcpy(formation, stock_formations[0], ARMY_SIZE);
    for (round = 0; round < ROUNDS; ++round) {
        for (first = 0; first < ARMY_SIZE; ++first) {
            uint8_t second = random_below(WITH(rng, ARMY_SIZE));
            PieceType from_first = formation[first];
            PieceType from_second = formation[second];
            /* The product of two draws is usually small, and now and then large. */
            uint8_t slack = random_byte(ONLY(rng));

            slack = bbc_share(slack, random_byte(ONLY(rng))) >> 1;
            /* Without the cast, cc65 compares as unsigned. */
            if (liking(first, from_second) + liking(second, from_first) + (int)slack >=
                liking(first, from_first) + liking(second, from_second)) {
                formation[first] = from_second;
                formation[second] = from_first;
            }
        }
    }
}
