/* The preview's disc keeps named formations for as long as the program runs. */
#include "screen/machine.h"

static Formations file;
static bool written;

bool machine_read_formations(Formations *into)
{
    if (written) {
        *into = file;
    }
    return true;
}

SaveResult machine_write_formations(const Formations *from)
{
    file = *from;
    written = true;
    return SAVE_DONE;
}
