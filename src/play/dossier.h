/* What one player has learnt about each enemy piece, kept up move by move in about 200 bytes.
 *
 * It is the notebook's small counterpart, for the 6502: it never rules out the true type, but it
 * may keep one that only a search of whole armies would rule out.
 */
#ifndef JMC_PLAY_DOSSIER_H
#define JMC_PLAY_DOSSIER_H

#include "core/type_set.h"
#include "core/view.h"

/* Every battle removes a piece, so there are fewer than this. */
enum { MOST_BATTLES = SIDE_COUNT * ARMY_SIZE };

/* In `record`: TYPE_BITS hold the best of our pieces that it has beaten, or HIDDEN. */
enum { RECORD_MOVED = 0x80 };

/* In `battle`: TYPE_BITS hold our piece, and the bits above them its Outcome. */
enum { BATTLE_OUTCOME_SHIFT = 6 };

enum { NO_ENTRY = 0xFF };

typedef struct {
    Side owner;
    /* An entry for each enemy piece, in the order of the squares on which they started. Pieces
     * that a starting position lacked come last, as fallen pieces that can be anything. */
    Square square[ARMY_SIZE]; /* NO_SQUARE once it has fallen */
    TypeSet can_be[ARMY_SIZE];
    uint8_t record[ARMY_SIZE];
    PieceType guess[ARMY_SIZE]; /* the owner's own, or HIDDEN */
    /* The battles, oldest first. */
    uint8_t battles;
    uint8_t battle[MOST_BATTLES];
    Square battle_square[MOST_BATTLES];
} Dossier;

FIXED(Dossier, dossier);

/* Starts from the owner's view of the position before the first move. */
void dossier_open(TAKES(Dossier *dossier, const View *view));

/* Call it for every move of either side, with the owner's view from before the move. It borrows
 * one square of the view, and puts it back. */
void dossier_observe(WITH(Dossier *dossier,
                          WITH(View *view, Square from, Square to, Outcome outcome)));

/* The entry of the enemy piece on a square, or NO_ENTRY. */
uint8_t dossier_entry(WITH(const Dossier *dossier, Square square));

/* An entry's type if only one is left, or else HIDDEN. */
PieceType dossier_certain(WITH(const Dossier *dossier, uint8_t entry));

/* Changes an entry's guess to the next type that it can be, and after the last to none. */
void dossier_next_guess(WITH(Dossier *dossier, uint8_t entry));

/* The types that a piece of ours would beat by attacking them. */
TypeSet types_beaten_by(Rules rules, PieceType type);

#endif
