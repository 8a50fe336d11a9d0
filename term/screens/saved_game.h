/* A game on this machine, from its file to the screen and back. */
#ifndef JMC_TERM_SCREENS_SAVED_GAME_H
#define JMC_TERM_SCREENS_SAVED_GAME_H

#include "term/screens/library.h"
#include "term/screens/local_table.h"

typedef struct {
    Record record;
    char path[PATH_MAX]; /* empty if there is nowhere to save */
    FileLock lock;
    bool is_new;
    bool must_save; /* it is new, or has new players */
    bool path_was_given;
    Seating seating;
    bool seated;
    LocalTable local;
} SavedGame;

/* Locks the file, and loads it or starts a new game under the rules. With a NULL `path`, the game
 * is a new one in the library. Nothing is written yet. */
bool saved_game_open(SavedGame *game, const char *path, Rules rules, Error *error);

/* A seat that `seating` leaves NULL is filled as the record says. */
bool saved_game_seat(SavedGame *game, const Seating *seating, Error *error);

/* Plays it, and any rematches, on the open terminal. Returns false if a game could not be saved
 * where it belongs, and says what became of it. */
bool saved_game_play(SavedGame *game, Error *error);

/* Needed after saved_game_open, even if that failed. */
void saved_game_close(SavedGame *game);

/* Whether `jmc host` or `jmc join` must resume it. */
bool is_network_game(const Record *record);

#endif
