/* A program of the full edition, for the emulator, that glides once for each key. */
#include "bbc/keys.h"
#include "exercise.h"
#include "screen/gfx.h"

int main(void)
{
    gfx_unblank();
    for (;;) {
        key_wait();
        exercise_glide();
    }
    return 0;
}
