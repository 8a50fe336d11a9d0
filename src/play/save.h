/* A game saved on the BBC's disc, byte for byte. These layouts are frozen: they share no struct
 * with the rules, and every field is a byte or an array of bytes. docs/formats.md describes them.
 *
 * Version 1, which the 32K edition writes, is a Save. Version 2 is a Scoresheet (scoresheet.h),
 * which begins with one.
 */
#ifndef JMC_PLAY_SAVE_H
#define JMC_PLAY_SAVE_H

#include "core/position.h"

/* The files are SAVE1 to SAVE9. A file's load address is its SAVE_STAMP. */
#define SAVE_NAME_STEM "SAVE"
enum { SAVE_FIRST_SLOT = '1', SAVE_LAST_SLOT = '9' };

#define SAVE_MAGIC "JMC"
enum { SAVE_MAGIC_SIZE = 3, SAVE_POSITION_ONLY = 1, SAVE_WITH_MOVES = 2 };
enum { SAVED_CELLS = 64, SAVED_MEMORY = 68 };

/* Version 1 has only the first two. */
typedef uint8_t SaveKind;
enum { SAVE_TWO_PLAYERS, SAVE_BLUE_COMPUTER, SAVE_RED_COMPUTER, SAVE_NETWORK, SAVE_KIND_COUNT };

typedef struct {
    uint8_t board[SAVED_CELLS];
    uint8_t rules;
    uint8_t phase;
    uint8_t turn;
    uint8_t quiet;
    uint8_t last_from;
    uint8_t last_to;
    uint8_t last_outcome;
    uint8_t winner;
    uint8_t reason;
} SavedPosition;

typedef struct {
    char magic[SAVE_MAGIC_SIZE];
    uint8_t version;
    SaveKind kind;
    SavedPosition position;       /* in any phase; in the set-up, both armies are on the board */
    uint8_t memory[SAVED_MEMORY]; /* the easy player's, if the computer has a seat */
    uint8_t sum;                  /* of all the file's other bytes but the next */
    uint8_t sum_of_sums;
} Save;

FIXED(Save, save);

/* Tells one sealed save from another by the catalogue alone. */
#define SAVE_STAMP(save) ((uint16_t)((save)->sum | (uint16_t)(save)->sum_of_sums << 8))

void position_to_save(SavedPosition *saved, const Position *position);
void position_from_save(Position *position, const SavedPosition *saved);

/* Fills in the magic and the sums of a file of `length` bytes that begins with `head`. */
void save_seal(Save *head, uint16_t length);

#endif
