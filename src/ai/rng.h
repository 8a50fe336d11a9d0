/* SplitMix64. The search draws millions of numbers, too many for the core's 8-bit generator. */
#ifndef JMC_AI_RNG_H
#define JMC_AI_RNG_H

#include "core/random.h"

typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += 0x9E3779B97F4A7C15U;
    return rng_mix(rng->state);
}

/* One of a seed's many independent generators. */
static inline Rng rng_stream(uint64_t seed, uint64_t index)
{
    return (Rng){rng_mix(rng_mix(seed) + index)};
}

/* From 0 to `limit` - 1. */
static inline uint32_t rng_below(Rng *rng, uint32_t limit)
{
    return (uint32_t)((rng_next(rng) >> 32) * limit >> 32);
}

/* At least 0 and below 1. */
static inline float rng_unit(Rng *rng)
{
    return (float)(rng_next(rng) >> 40) * 0x1p-24F;
}

/* The core's generator, as a BBC would have it from the seed's low four bytes. */
static inline Random rng_portable(uint64_t seed)
{
    return (Random){(uint8_t)seed, (uint8_t)(seed >> 8), (uint8_t)(seed >> 16),
                    (uint8_t)(seed >> 24)};
}

#endif
