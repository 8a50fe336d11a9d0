/* A game with its moves: version 2 of the disc's save, which the full edition also keeps up as it
 * plays. The file is these bytes, up to and including the MOVES_END. */
#ifndef JMC_PLAY_SCORESHEET_H
#define JMC_PLAY_SCORESHEET_H

#include "core/game.h"
#include "play/save.h"

enum { SHEET_NETWORK_SIZE = 32, SHEET_MOVES_SIZE = 1019 };
enum { VARIANT_23_PIECES };
enum { SHEET_EASY, SHEET_BBC, SHEET_LEVEL_COUNT };

/* A step to the next cell is one byte: its square, plus its Direction times 64. Any other move is
 * MOVE_LONG and then its two squares. Neither of these bytes names a square. */
enum { MOVE_LONG = 0xFE, MOVES_END = 0xFF };

typedef struct {
    Save head; /* the game as it stands, which is all that the 32K edition takes */
    uint8_t variant;
    uint8_t level;                       /* of the computer, if it has a seat */
    uint8_t seed;                        /* its own */
    uint8_t offer;                       /* the side that offers a draw, or NO_OFFER */
    uint8_t imported;                    /* 1 if a record elsewhere has all of these moves */
    uint8_t network[SHEET_NETWORK_SIZE]; /* what an Econet host needs in order to resume */
    uint8_t guesses[SAVED_CELLS];        /* the enemy's guess at the piece on each, or HIDDEN */
    uint8_t from_set_up;                 /* 1 if `start` is the two formations, and else 0 */
    SavedPosition start;
    uint8_t moves[SHEET_MOVES_SIZE];
} Scoresheet;

FIXED(Scoresheet, sheet);

/* Where the next move will be read or written. */
typedef struct {
    uint16_t at;
    Square from;
    Square to;
} Bookmark;

FIXED(Bookmark, bookmark);

/* Clears the sheet for a new game. */
void scoresheet_init(WITH(Scoresheet *sheet, SaveKind kind));

/* Forgets the moves, and starts from the game as it stands. */
void scoresheet_start(WITH(Scoresheet *sheet,
                           WITH(Bookmark *bookmark, WITH(const Game *game, bool from_set_up))));

/* Writes down the move that the game has just made. A full sheet starts again from there. */
void scoresheet_add(TAKES(Scoresheet *sheet, Bookmark *bookmark, const Game *game));

/* Reads a move into the bookmark, or returns false at the end, and stays there. */
bool scoresheet_next(TAKES(const Scoresheet *sheet, Bookmark *bookmark));

/* Takes the game as it stands, and returns the file's length. The bookmark must be at the end. */
uint16_t scoresheet_seal(TAKES(Scoresheet *sheet, Bookmark *bookmark, const Game *game));

typedef uint8_t SaveFault;
enum { SAVE_SOUND, SAVE_NOT_A_GAME, SAVE_TOO_NEW, SAVE_DAMAGED };

/* Judges a file of either version and of `length` bytes, of which the sheet holds as many as fit.
 * A sound one of version 1 gains a sheet with no moves. */
SaveFault scoresheet_check(WITH(Scoresheet *sheet, uint16_t length));

/* Whether a checked sheet's moves are legal, and lead to its head. It plays them in `game`. */
bool scoresheet_adds_up(TAKES(const Scoresheet *sheet, Bookmark *bookmark, Game *game));

#endif
