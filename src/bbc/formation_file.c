/* The file of named formations. See screen/machine.h. */
#include "bbc/slots.h"

static const char name[] = FORMATIONS_FILE "\r";

bool machine_read_formations(Formations *into)
{
    DiscError error = disc_find(name);

    if (error != DISC_OK) {
        return error == DISC_NOT_FOUND;
    }
    /* OSFILE loads all of a file or none, so a long one must not be let in. */
    if (disc_file.data.length != sizeof(Formations) || disc_file.data_top != 0) {
        return false;
    }
    disc_file.load.address = into;
    return disc_load(name) == DISC_OK;
}

SaveResult machine_write_formations(const Formations *from)
{
    disc_file.load.number = 0;
    disc_file.data.start = from;
    disc_file.end = from + 1;
    return save_result(disc_save(name));
}
