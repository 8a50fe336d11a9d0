/* The files that hold saved games. */
#ifndef JMC_BBC_SLOTS_H
#define JMC_BBC_SLOTS_H

#include "bbc/disc.h"
#include "play/scoresheet.h"
#include "screen/machine.h"

/* Good until the next call. */
const char *slot_name(char slot);

/* Where the menu leaves a game for prepare(): the end of the screen, which loading spares. */
extern Save resumed[1];

/* The SAVE_STAMP of the file that this game was last loaded from or saved to. */
extern uint16_t slot_stamp;

/* Writes `save`, or in the full edition `sheet`, with the game's position, to the game's slot. A
 * new game takes the first free one, and so does a game whose slot holds another, as it may on
 * another disc. */
SaveResult slot_save(void);

SaveResult save_result(DiscError error);

/* A SaveFault, or one of these. */
typedef uint8_t SlotContent;
enum { SLOT_EMPTY = SAVE_DAMAGED + 1, SLOT_UNREADABLE };

/* Why a slot was unreadable, or DISC_OK. */
extern DiscError slot_error;

/* Reads a slot into `sheet`, and checks it. */
SlotContent slot_read(char slot);

#endif
