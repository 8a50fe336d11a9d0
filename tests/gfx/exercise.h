/* Random calls to every primitive of gfx.h, which are the same on the host and on the 6502. */
#ifndef JMC_TESTS_GFX_EXERCISE_H
#define JMC_TESTS_GFX_EXERCISE_H

#include "core/random.h"

/* All zeros at first. On the 6502 it is the one that core/random.c keeps. */
extern Random rng[1];

/* Draws one more round over what is on the screen. */
void exercise(void);

/* A round that needs no art: a piece of noise glides over more noise. */
void exercise_glide(void);

#endif
