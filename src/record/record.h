/* A game from its start: the truth, with its moves. docs/formats.md describes it as text. */
#ifndef JMC_RECORD_RECORD_H
#define JMC_RECORD_RECORD_H

#include "base/error.h"
#include "core/game.h"
#include "core/history.h"

#include <stdio.h>

enum { RECORD_VERSION = 1, NAME_SIZE = 4096, NET_SETTINGS = 16 };

typedef enum {
    PLAYER_HUMAN,
    PLAYER_RANDOM,
    PLAYER_EASY,
    PLAYER_NORMAL,
    PLAYER_HARD,
    PLAYER_ENGINE, /* an outside program, which must be named again to resume */
    PLAYER_REMOTE, /* somebody across a network */
    PLAYER_KIND_COUNT
} PlayerKind;

const char *player_word(PlayerKind kind);
/* Any "cmd:..." is PLAYER_ENGINE. */
bool parse_player(const char *word, PlayerKind *kind);

/* What a network game needs in order to resume. Both are lower-case words. */
typedef struct {
    char key[24];
    char value[160];
} NetSetting;

typedef struct {
    char name[SIDE_COUNT][NAME_SIZE]; /* UTF-8 without control codes; may be empty */
    PlayerKind player[SIDE_COUNT];
    bool from_position;
    bool ready[SIDE_COUNT]; /* has finished its set-up */
    /* Each player's guesses at enemy pieces, by the square the piece started on; else HIDDEN. */
    PieceType guess[SIDE_COUNT][BOARD_CELLS];
    bool offers_draw[SIDE_COUNT];
    NetSetting net[NET_SETTINGS];

    /* Change these only through the functions below. */
    Game start;
    Game now;
    uint16_t plies;
    Move moves[MAX_PLIES];
} Record;

/* A new game in its set-up, with both armies in the first stock formation. */
void record_init(Record *record, Rules rules);
/* Makes it start from a position instead, which must be a possible one (record/position.h). */
void record_place(Record *record, const Position *position);

/* Gives a side a valid formation, finished or not. Play begins once both sides are ready. */
void record_deploy(Record *record, Side side, const PieceType *formation, bool ready);

/* Referees a move. Returns false, and changes nothing, if it is not legal. */
bool record_play(Record *record, Square from, Square to);
/* For the endings that players call: resignation, agreement and forfeit. */
void record_end(Record *record, Winner winner, Reason reason);
/* Takes back every move after the first `plies`, and any ending. */
void record_rewind(Record *record, uint16_t plies);

/* A network guest's record has an unknown army, all HIDDEN, and so no referee. It follows the
 * host's verdicts, and record_end takes any ending. */
void record_conceal(Record *record, Side side);
bool record_is_partial(const Record *record);
bool record_follow(Record *record, Move move);
/* Fills in the unknown army if every move, verdict and ending agrees with it. If not, it changes
 * nothing and says which did not. */
bool record_reveal(Record *record, const PieceType *formation, Error *error);

/* The game after `ply` moves, which must be no more than it has. */
void record_game_at(const Record *record, uint16_t ply, Game *game);
void record_view_at(const Record *record, uint16_t ply, Viewer viewer, View *view);
void record_history(const Record *record, uint16_t ply, Viewer viewer, History *history);
/* VIEWER_ALL for a finished game, and VIEWER_PUBLIC before then. */
Viewer record_default_viewer(const Record *record);

/* NULL if there is none. */
const char *record_net(const Record *record, const char *key);
bool record_set_net(Record *record, const char *key, const char *value);

/* "-" is standard input. `name` is what errors call the bytes. */
bool record_load(Record *record, const char *path, Error *error);
bool record_parse(Record *record, const char *name, const uint8_t *bytes, size_t size,
                  Error *error);

void record_print(FILE *out, const Record *record);
bool record_save(const Record *record, const char *path, Error *error);

#endif
