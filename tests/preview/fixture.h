/* A hot-seat game on the preview's screen, with a machine that a test can watch and steer. */
#ifndef JMC_TESTS_PREVIEW_FIXTURE_H
#define JMC_TESTS_PREVIEW_FIXTURE_H

#include "core/random.h"
#include "preview/preview.h"
#include "record/record.h"
#include "screen/machine.h"

typedef struct {
    Game game;
    View view;
    Seat seat;
    Random rng;

    int frames;         /* of animation, so far */
    int interrupt_at;   /* a key arrives in this frame, unless it is 0 */
    unsigned long film; /* a checksum of every frame and sound, in order */
    char sounds[8];     /* the first few, as digits */
    SaveResult disc;    /* what a save will come to */
    int saves;
} Fixture;

extern Fixture fixture;

/* Forgets everything, and opens a game on its first, public screen. */
void fixture_open(const Game *game);

/* A fixture in its set-up, or one with a record's game after `ply` moves. */
void fixture_deal(void);
void fixture_load(const char *text, uint16_t ply);

/* Presses each character. */
void fixture_type(const char *keys);

/* Takes the seat of the side to move, and makes a move. */
void fixture_move(Move move);

unsigned long screen_checksum(void);

/* Whether the screen is what drawing the fixture on a clear one gives. It does that drawing. */
bool screen_is_fresh(void);

/* Whether the words are anywhere on the screen, in white on any other colour. */
bool screen_says(const char *words);

#endif
