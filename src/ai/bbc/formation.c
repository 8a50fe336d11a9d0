/* A Metropolis walk among formations, which favours those whose pieces like their squares. */
#include "ai/bbc/parts.h"
#include "core/setup.h"

#include <string.h>

enum { ROUNDS = 30 };

uint8_t bbc_spot(uint8_t index)
{
    Square square = setup_square(RED, index);
    uint8_t file = FILE_OF(square);

    if (file >= WING_FILES) {
        file = FILE_COUNT - 1 - file;
    }
    return (uint8_t)(RANK_OF(square) * WING_FILES + file);
}

/* So low for a square that some rule forbids that no swap puts the piece there. */
static int liking(uint8_t index, PieceType type)
{
    if (setup_placement(RULE_ALL, type, setup_square(RED, index)) != PLACEMENT_OK) {
        return -1000;
    }
    return bbc_liking[bbc_spot(index)][type];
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
