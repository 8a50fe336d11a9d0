#include "bbc/slots.h"

#include "bbc/handover.h"
#include "core/game.h"

#include <string.h>

uint16_t slot_stamp;

const char *slot_name(char slot)
{
    static char name[] = SAVE_NAME_STEM "0\r";

    name[sizeof SAVE_NAME_STEM - 1] = slot;
    return name;
}

/* Each edition writes one version, and the 32K one has no room to be told which. */
#ifdef FULL_EDITION
#define SAVED (&sheet->head)
#define SAVED_END ((const uint8_t *)sheet + length)
static uint16_t length;

static void seal(void)
{
    sheet->imported = 0;
    length = scoresheet_seal();
}
#else
#define SAVED save
#define SAVED_END (save + 1)

static void seal(void)
{
    position_to_save(&save->position, &game->truth);
    save->version = SAVE_POSITION_ONLY;
    save_seal(save, sizeof(Save));
}
#endif

static DiscError write_file(void)
{
    DiscError error;
    char slot = handover->slot;

    if (slot == NO_SLOT ||
        (disc_find(slot_name(slot)) == DISC_OK && disc_file.load.number != slot_stamp)) {
        for (slot = SAVE_FIRST_SLOT; disc_find(slot_name(slot)) == DISC_OK; ++slot) {
            if (slot == SAVE_LAST_SLOT) {
                return DISC_FULL;
            }
        }
    }
    disc_file.load.number = SAVE_STAMP(SAVED);
    disc_file.data.start = SAVED;
    disc_file.end = SAVED_END;
    error = disc_save(slot_name(slot));
    if (error == DISC_OK) {
        handover->slot = slot;
        slot_stamp = SAVE_STAMP(SAVED);
    }
    return error;
}

SaveResult save_result(DiscError error)
{
    if (error == DISC_OK) {
        return SAVE_DONE;
    }
    if (error == DISC_FULL || error == DISC_CATALOGUE_FULL) {
        return SAVE_DISC_FULL;
    }
    return error == DISC_READ_ONLY || error == DISC_FILE_LOCKED ? SAVE_PROTECTED : SAVE_FAILED;
}

SaveResult slot_save(void)
{
    seal();
    return save_result(write_file());
}

DiscError slot_error;

SlotContent slot_read(char slot)
{
    uint16_t size;

    slot_error = disc_find(slot_name(slot));
    if (slot_error == DISC_NOT_FOUND) {
        slot_error = DISC_OK;
        return SLOT_EMPTY;
    }
    size = disc_file.data.length;
    memset(sheet, 0, sizeof(Scoresheet));
    if (slot_error == DISC_OK) {
        /* OSFILE loads all of a file or none, so a long one must not be let in. */
        if (size > sizeof(Scoresheet) || disc_file.data_top != 0) {
            return SAVE_NOT_A_GAME;
        }
        disc_file.load.address = sheet;
        slot_error = disc_load(slot_name(slot));
    }
    return slot_error == DISC_OK ? scoresheet_check(size) : SLOT_UNREADABLE;
}
