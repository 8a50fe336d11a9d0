#include "ai/notebook/odds.h"

#include <math.h>
#include <stddef.h>

enum { ROUNDS = 40 };

/* Keeps a share from vanishing when a referee has lied, and no army fits. */
#define LEAST_WEIGHT 1e-6F

static float chance_among(const float *chances, TypeSet types)
{
    float sum = 0;

    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        sum += types & TYPE_SET(type) ? chances[type] : 0;
    }
    return sum;
}

/* A piece that has fought is the flag only if those behind it had the strength that it showed. */
static float flag_support(const Odds *odds, const Notebook *notebook, uint8_t piece)
{
    float support = 1;

    for (uint8_t other = 0; other < notebook->count; ++other) {
        TypeSet needed = notebook->pieces[piece].if_flag[other];

        support *= needed == ANY_TYPE ? 1 : chance_among(odds->of[other], needed);
    }
    return fmaxf(support, LEAST_WEIGHT);
}

/* Shares a piece out among its types, by their weights. */
static void share_out(Odds *odds, const Notebook *notebook, uint8_t piece, const float *weights)
{
    bool noted = piece < notebook->count;
    TypeSet can_be = noted ? notebook->pieces[piece].can_be : ANY_TYPE;
    float *chances = odds->of[piece];

    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        chances[type] = can_be & TYPE_SET(type) ? weights[type] : 0;
    }
    chances[FLAG] *= noted ? flag_support(odds, notebook, piece) : 1;

    float total = chance_among(chances, ANY_TYPE);

    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        chances[type] /= total;
    }
}

/* Sinkhorn scaling: each type's weight is corrected until its shares add up to its count in an
 * army. Pieces that a starting position left out take part, and can be anything. */
void odds_estimate(Odds *odds, const Notebook *notebook)
{
    float weights[TYPE_COUNT];

    *odds = (Odds){{{0}}};
    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        weights[type] = army_count[type];
    }
    for (int round = 0; round < ROUNDS; ++round) {
        float totals[TYPE_COUNT] = {0};

        for (uint8_t piece = 0; piece < ARMY_SIZE; ++piece) {
            share_out(odds, notebook, piece, weights);
            for (PieceType type = 0; type < TYPE_COUNT; ++type) {
                totals[type] += odds->of[piece][type];
            }
        }
        for (PieceType type = 0; type < TYPE_COUNT; ++type) {
            float weight = weights[type] * (float)army_count[type] / (totals[type] + LEAST_WEIGHT);

            weights[type] = fminf(fmaxf(weight, LEAST_WEIGHT), 1 / LEAST_WEIGHT);
        }
    }
}

PieceType odds_likeliest(const float *chances, TypeSet among)
{
    /* Equal chances differ by rounding. */
    const float margin = 1.001F;
    PieceType best = HIDDEN;

    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        if (among & TYPE_SET(type) && (best == HIDDEN || chances[type] > chances[best] * margin)) {
            best = type;
        }
    }
    return best;
}

float odds_of_attack(Rules rules, PieceType attacker, const float *defender, const float *behind,
                     Outcome outcome)
{
    TypeSet giving = 0;

    for (PieceType type = 0; type < TYPE_COUNT; ++type) {
        giving |= battle_outcome(rules, attacker, type) == outcome ? TYPE_SET(type) : 0;
    }
    if (behind == NULL || defender[FLAG] == 0) {
        return chance_among(defender, giving);
    }
    giving &= (TypeSet)~TYPE_SET(FLAG);
    return chance_among(defender, giving) +
           defender[FLAG] * chance_among(behind, giving) / fmaxf(1 - behind[FLAG], LEAST_WEIGHT);
}
