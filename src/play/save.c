#include "play/save.h"

#include <stddef.h>
#include <string.h>

FIXED_STORAGE(Save, save);

enum { DETAILS = sizeof(SavedPosition) - SAVED_CELLS };

/* Where a Position keeps each byte that follows the saved board. A table is the smallest way for a
 * 6502 to copy them. */
static const uint8_t detail_offsets[DETAILS] = {
    offsetof(Position, rules),
    offsetof(Position, phase),
    offsetof(Position, turn),
    offsetof(Position, quiet),
    offsetof(Position, last) + offsetof(Move, from),
    offsetof(Position, last) + offsetof(Move, to),
    offsetof(Position, last) + offsetof(Move, outcome),
    offsetof(Position, winner),
    offsetof(Position, reason),
};

static uint8_t offset_in_position(uint8_t saved_offset)
{
    return saved_offset < SAVED_CELLS ? (uint8_t)(offsetof(Position, board) + saved_offset)
                                      : detail_offsets[(uint8_t)(saved_offset - SAVED_CELLS)];
}

void position_to_save(register SavedPosition *saved, register const Position *position)
{
    uint8_t i;

    for (i = 0; i < (uint8_t)sizeof(SavedPosition); ++i) {
        uint8_t offset = offset_in_position(i);
        uint8_t byte = ((const uint8_t *)position)[offset];

        ((uint8_t *)saved)[i] = byte;
    }
}

void position_from_save(Position *position, const SavedPosition *saved)
{
    uint8_t i;

    for (i = 0; i < (uint8_t)sizeof(SavedPosition); ++i) {
        ((uint8_t *)position)[offset_in_position(i)] = ((const uint8_t *)saved)[i];
    }
}

void save_seal(register Save *head, uint16_t length)
{
    register const uint8_t *byte = (const uint8_t *)head;
    uint8_t sum = 0;
    uint8_t sum_of_sums = 0;
    uint8_t before_sums = offsetof(Save, sum);

    memcpy(head->magic, SAVE_MAGIC, SAVE_MAGIC_SIZE);
    for (length -= 2; length != 0; --length) {
        uint8_t value = *byte;

        sum += value;
        sum_of_sums = (uint8_t)(sum_of_sums + sum);
        ++byte;
        if (before_sums != 0 && --before_sums == 0) {
            byte += 2;
        }
    }
    head->sum = sum;
    head->sum_of_sums = sum_of_sums;
}
