/* A program for the emulator that runs one piece of drawing for each key. A test writes `view`. */
#include "bbc/keys.h"
#include "exercise.h"
#include "screen/screen.h"
#include "screen/two_players.h"

extern View view[1];
extern Seat seat[1];

int main(void)
{
    gfx_unblank();
    for (;;) {
        Input key = key_wait();

        if (key == '1') {
            exercise();
        } else if (key == '2') {
            two_players_show(WITH(view, ONLY(seat)));
        } else if (key == '3') {
            screen_move(ONLY(view));
        } else {
            two_players_draw(WITH(view, ONLY(seat)));
        }
    }
    return 0;
}
