/* What the game screen sits at: a record, and a driver that carries out the player's actions.
 *
 * A driver embeds a Table as its first member, and changes the record as the game goes on. The
 * screen notices new moves and endings for itself, and sees the record only through table_look.
 */
#ifndef JMC_TERM_SCREENS_TABLE_H
#define JMC_TERM_SCREENS_TABLE_H

#include "record/record.h"

typedef enum {
    ACTION_READY, /* the side's formation, already in the record, is final */
    ACTION_MOVE,  /* a legal move, on the side's own turn */
    ACTION_RESIGN,
    ACTION_OFFER_DRAW,
    /* The screen asks for one of these two while the record says that the opponent offers. */
    ACTION_ACCEPT_DRAW,
    ACTION_DECLINE_DRAW,
    ACTION_HINT,
    ACTION_TAKE_BACK
} ActionKind;

typedef struct {
    ActionKind kind;
    Side side;
    Move move;
} Action;

/* What a table offers beyond moving and resigning. */
enum { OFFERS_DRAWS = 1, OFFERS_HINTS = 2, OFFERS_TAKE_BACK = 4, OFFERS_REMATCH = 8 };

/* When a driver next has work to do. Either may be -1, for never. */
typedef struct {
    int descriptor; /* once this can be read */
    int milliseconds;
} Wake;

typedef struct Table Table;

/* None of these may block. Each saves what it changes before it returns, so that no move is shown
 * before it is safe. `wake` and `work` may be NULL, and are called under help pages too. */
typedef struct {
    void (*act)(Table *table, Action action);
    Wake (*wake)(Table *table);
    void (*work)(Table *table);
} TableDriver;

enum { STATUS_SIZE = 512, NOTE_SIZE = 1024 };

struct Table {
    const TableDriver *driver;
    Record *record;
    const char *path; /* where table_save writes, or NULL */
    /* The side that this screen plays, which arranges until the record says that it is ready.
     * VIEWER_PUBLIC for a hot seat or a spectator. */
    Viewer player;
    bool hot_seat;
    unsigned offers;
    uint64_t seed; /* for shuffled formations */

    /* For the driver to write: translated text, or empty. */
    char status[STATUS_SIZE];  /* a line under the board: "Waiting for Blue..." */
    char note[NOTE_SIZE];      /* paragraphs for the panel: a join code, an audit's verdict */
    char trouble[STATUS_SIZE]; /* a warning that stays until it is cleared */
    Move hint;                 /* marked on the board unless `from` is NO_SQUARE */

    bool busy;    /* set by the screen while it is showing a move, or a page covers the board */
    bool unsaved; /* the last table_save failed */
};

/* All that the screen may know. */
typedef struct {
    History history;              /* `now` holds the result, once the game is over */
    PieceType guess[BOARD_CELLS]; /* the viewer's own, by the square that a piece started on */
} PlayerView;

void table_init(Table *table, const TableDriver *driver, Record *record, const char *path,
                Viewer player);

/* A failure becomes the table's `trouble`, and the game goes on. */
void table_save(Table *table);

/* The game after `ply` moves. */
void table_look(const Table *table, Viewer viewer, uint16_t ply, PlayerView *view);

#endif
