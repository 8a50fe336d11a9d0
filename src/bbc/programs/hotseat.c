/* Menu entry 1: two players at one screen. */
#include "bbc/keys.h"
#include "bbc/session.h"
#include "bbc/slots.h"
#include "screen/two_players.h"

#include <string.h>

SaveResult machine_save(void)
{
    memset(save, 0, sizeof(Save));
    return slot_save();
}

void prepare(void)
{
    session_begin();
}

void main(void)
{
    Input key;

    for (;;) {
        two_players_open();
        key_flush();
        do {
            key = key_wait();
            session_seed();
        } while (two_players_key(key));
        session_leave();
    }
}
