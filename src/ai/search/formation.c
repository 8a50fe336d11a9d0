#include "ai/search/formation.h"

#include "ai/search/curves.h"
#include "ai/search/hot.h"
#include "core/setup.h"

#include <pthread.h>
#include <string.h>

static uint8_t ties[ARMY_SIZE][ARMY_SIZE];

static Tie tie_between(Square first, Square second)
{
    if (geometry.distance[first][second] == 1) {
        return RANK_OF(first) == RANK_OF(second) ? TIE_BESIDE
               : second > first                  ? TIE_AHEAD
                                                 : TIE_BEHIND;
    }
    return first != second && !IS_HQ(first) && !IS_HQ(second) && flank_of(first) == flank_of(second)
               ? TIE_FLANK
               : TIE_NONE;
}

static void build_ties(void)
{
    geometry_init();
    for (uint8_t first = 0; first < ARMY_SIZE; ++first) {
        for (uint8_t second = 0; second < ARMY_SIZE; ++second) {
            ties[first][second] =
                (uint8_t)tie_between(setup_square(RED, first), setup_square(RED, second));
        }
    }
}

unsigned formation_spot(unsigned index)
{
    geometry_init();
    return geometry.spot[RED][setup_square(RED, (uint8_t)index)];
}

Tie formation_tie(unsigned first, unsigned second)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, build_ties);
    return ties[first][second];
}

/* A formation, and how well each type would suit each entry with the others as they are. */
typedef struct {
    Lanes suits[ARMY_SIZE];
    TypeSet allowed[ARMY_SIZE];
    const SetupWeights *weights;
    PieceType *types;
} Draft;

static inline void replace(Draft *draft, unsigned index, PieceType type)
{
    for (unsigned other = 0; other < ARMY_SIZE; ++other) {
        const Lanes *by_type = draft->weights->by_tie[ties[index][other]];

        draft->suits[other] += by_type[type] - by_type[draft->types[index]];
    }
    draft->types[index] = type;
}

static inline float swap_gain(const Draft *draft, unsigned first, unsigned second)
{
    const Lanes *pair = draft->weights->by_tie[ties[first][second]];
    PieceType one = draft->types[first];
    PieceType two = draft->types[second];

    /* Each new suit counts the pair as two of a type, and each old one counts the pair as it is. */
    return weight_value((uint16_t)(draft->suits[first][two] - draft->suits[first][one] +
                                   draft->suits[second][one] - draft->suits[second][two] +
                                   pair[one][two] + pair[two][one] - pair[one][one] -
                                   pair[two][two]));
}

/* Metropolis: a swap that lowers the odds is made only as often as it leaves them. */
HOT void formation_draw(const SetupWeights *weights, Rules rules, Rng *rng, PieceType *formation)
{
    enum { SWAPS = 30 * ARMY_SIZE };
    Draft draft = {.weights = weights, .types = formation};

    memcpy(formation, stock_formations[rng_below(rng, STOCK_COUNT)], ARMY_SIZE);
    for (uint8_t index = 0; index < ARMY_SIZE; ++index) {
        Square square = setup_square(RED, index);

        draft.suits[index] = weights->by_spot[formation_spot(index)];
        for (unsigned other = 0; other < ARMY_SIZE; ++other) {
            draft.suits[index] += weights->by_tie[formation_tie(other, index)][formation[other]];
        }
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            if (setup_placement(rules, type, square) == PLACEMENT_OK) {
                draft.allowed[index] |= TYPE_SET(type);
            }
        }
    }
    for (unsigned swap = 0; swap < SWAPS; ++swap) {
        unsigned first = swap % ARMY_SIZE;
        unsigned second = rng_below(rng, ARMY_SIZE);
        PieceType one = formation[first];
        PieceType two = formation[second];

        if (draft.allowed[first] & TYPE_SET(two) && draft.allowed[second] & TYPE_SET(one) &&
            rng_unit(rng) < curve_exp(swap_gain(&draft, first, second))) {
            replace(&draft, first, two);
            replace(&draft, second, one);
        }
    }
}
