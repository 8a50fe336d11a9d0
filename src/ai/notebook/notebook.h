/* What each enemy piece can still be, worked out from one player's history alone.
 *
 * It is exact: a type is listed if and only if some whole army gives the piece that type and would
 * have produced the same history. docs/notebook.md lists what it takes into account.
 */
#ifndef JMC_AI_NOTEBOOK_H
#define JMC_AI_NOTEBOOK_H

#include "core/history.h"
#include "core/type_set.h"

typedef enum {
    CLUE_BRIDGE_END, /* it started on a bridge end */
    CLUE_BACK_RANK,  /* it started on the back rank, under no-back-flag */
    CLUE_OUR_HALF,   /* a starting position had it on our side of the river */
    CLUE_MOVED,      /* it made `move` */
    CLUE_BEAT,       /* it beat our piece `own` */
    CLUE_LOST_TO,    /* it lost to our piece `own` */
    CLUE_FELL_WITH,  /* it and our piece `own` were both removed */
    CLUE_IN_OUR_HQ,  /* it stood in our headquarters, and the game went on */
    CLUE_COUNTS,     /* other pieces must be all that an army has of these types */
    CLUE_FLAG,       /* these types do not fit any strength that the flag could have borrowed */
    CLUE_PLAYED_ON,  /* the game went on, so its side had a mover, a legal move or an officer */
    CLUE_ENDING      /* the way in which the game ended */
} ClueKind;

/* One reason why a piece cannot be some types. */
typedef struct {
    ClueKind kind;
    TypeSet ruled_out;   /* never empty, and never what an earlier clue had ruled out */
    uint16_t ply;        /* how many moves had been made when it was learnt; 0 at the start */
    Move move;           /* move number `ply`, for CLUE_MOVED and the three battles */
    bool attacked;       /* in a battle: it was the attacker */
    PieceType own;       /* in a battle: our piece */
    PieceType fought_as; /* the same as `own`, unless that is our flag with a friend behind it */
} Clue;

typedef struct {
    Square origin; /* where it started */
    Square square; /* where it stands, or NO_SQUARE once captured */
    TypeSet can_be;
    bool moved;
    PieceType best_beaten; /* the strongest that a piece of ours fought as and lost, or HIDDEN */
    /* If it is the flag, piece i must be one of if_flag[i], for the strength that i lent it. */
    TypeSet if_flag[ARMY_SIZE];
    uint8_t clue_count;
    Clue clues[TYPE_COUNT]; /* oldest first; together they rule out all but `can_be` */
} NotedPiece;

typedef struct {
    uint8_t count;
    NotedPiece pieces[ARMY_SIZE]; /* in the order of their origins */
    /* No army fits, so a referee has lied. What clashed was ignored: no `can_be` is empty. */
    bool contradicted;
} Notebook;

/* The history's viewer must be RED or BLUE. If the game is over, `now` must say so. */
void notebook_read(Notebook *notebook, const History *history);

/* The enemy piece that stands on a square, or NULL. */
const NotedPiece *notebook_at(const Notebook *notebook, Square square);

#endif
