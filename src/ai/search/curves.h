/* Maths libraries round differently. These use only IEEE arithmetic, so that a seed and a node
 * count give the same game on every processor. They are good to five figures. */
#ifndef JMC_AI_SEARCH_CURVES_H
#define JMC_AI_SEARCH_CURVES_H

#include <stdint.h>
#include <string.h>

#ifdef __clang__
#pragma STDC FP_CONTRACT OFF /* as GCC has it, in standard C */
#endif

/* Beyond 60 either way, it stays at its value there. */
static inline float curve_exp(float x)
{
    float twos = (x < -60 ? -60 : x > 60 ? 60 : x) * 1.44269504F;
    int32_t exponent = (int32_t)(twos + 127.5F);
    float rest = (twos - (float)(exponent - 127)) * 0.69314718F;
    float power;

    exponent <<= 23;
    memcpy(&power, &exponent, sizeof power);
    return power *
           (1 + rest * (1 + rest * (0.5F + rest * (1 / 6.0F + rest * (1 / 24.0F + rest / 120)))));
}

/* For a positive number that is not denormal. */
static inline float curve_log(float x)
{
    const int32_t root_half = 0x3F3504F3;
    int32_t bits;
    int32_t twos;
    float ratio;
    float square;

    /* Takes out the power of two that leaves x nearest to 1. */
    memcpy(&bits, &x, sizeof bits);
    twos = (bits + (0x3F800000 - root_half)) / (1 << 23) - 127;
    bits -= twos * (1 << 23);
    memcpy(&x, &bits, sizeof x);
    ratio = (x - 1) / (x + 1);
    square = ratio * ratio;
    return (float)twos * 0.69314718F + 2 * ratio * (1 + square * (1 / 3.0F + square / 5));
}

static inline float curve_tanh(float x)
{
    return 1 - 2 / (curve_exp(2 * x) + 1);
}

/* Turns natural-log odds into shares that add up to 1. */
static inline void curve_softmax(float *values, unsigned count)
{
    float top = values[0];
    float total = 0;

    for (unsigned i = 1; i < count; ++i) {
        top = values[i] > top ? values[i] : top;
    }
    for (unsigned i = 0; i < count; ++i) {
        total += values[i] = curve_exp(values[i] - top);
    }
    for (unsigned i = 0; i < count; ++i) {
        values[i] /= total;
    }
}

#endif
