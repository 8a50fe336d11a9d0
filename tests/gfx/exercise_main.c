/* Writes the screen memory of each frame in so many rounds of the exercise.
 *
 *     exercise ROUNDS [glide]
 */
#include "preview/preview.h"
#include "tests/gfx/exercise.h"

#include <stdio.h>
#include <stdlib.h>

Random rng[1];

static void write_frame(void *out)
{
    fwrite(preview_screen, 1, sizeof preview_screen, out);
}

int main(int argc, char **argv)
{
    preview_watch(write_frame, stdout);
    for (long rounds = argc >= 2 ? strtol(argv[1], NULL, 10) : 0; rounds > 0; --rounds) {
        if (argc > 2) {
            exercise_glide();
        } else {
            exercise();
        }
    }
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
